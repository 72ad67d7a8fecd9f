"""The journal gives back what a crash left, and windows on one project keep out of each other's."""

import subprocess
import sys

import pytest

from studio.project.editing.drafts import Drafts, FileConflict
from studio.project.editing.recovery import Journal
from studio.schema.problems import StudioError
from tests.full_disk import full_disk
from tests.project.small_case import ADA, BEN, FILES, write

WINDOW = """
import sys
from pathlib import Path
from studio.project.editing.drafts import Drafts
from studio.project.editing.recovery import Journal
drafts = Drafts(Path(sys.argv[1]))
drafts.change("Type", {sys.argv[2]: "name: Typed"})
Journal(drafts).keep({})
print("kept", flush=True)
input()
"""


@pytest.fixture
def start(tmp_path):
    write(tmp_path)
    journals = []

    def start(texts=None):
        drafts = Drafts(tmp_path)
        journals.append(Journal(drafts))
        if texts:
            drafts.change("Type", texts)
            journals[-1].keep({})
        return drafts, journals[-1]

    yield start
    for journal in journals:
        journal.close()


@pytest.fixture
def crash(studio_home):
    def crash(*journals):
        left = {path: path.read_bytes() for path in studio_home.glob("unsaved/*.json")}
        for journal in journals:
            journal.close()
        for path, stored in left.items():
            path.write_bytes(stored)

    return crash


def offered(journal):
    return {name: draft.text for name, draft in journal.left_unsaved().items()}


def test_the_text_of_another_process_is_offered_only_once_it_has_died(start, tmp_path):
    command = [sys.executable, "-c", WINDOW, str(tmp_path), BEN]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline().strip() == b"kept"
            _, journal = start({ADA: "name: Mine"})
            assert offered(journal) == {}
            journal.close()
        finally:
            other.kill()
    assert offered(start()[1]) == {BEN: "name: Typed"}


def test_two_crashed_drafts_of_one_file_are_offered_in_turn(start, crash):
    crash(start({BEN: "name: One"})[1], start({BEN: "name: Two"})[1])
    assert [offered(start()[1]) for _ in range(3)] == [{BEN: "name: One"}, {BEN: "name: Two"}, {}]


def test_a_journal_that_the_files_have_caught_up_with_hides_no_other(start, crash, tmp_path):
    crash(start({BEN: "name: One"})[1], start({ADA: "name: Two"})[1])
    write(tmp_path, {BEN: "name: One"})
    assert offered(start()[1]) == {ADA: "name: Two"}


@pytest.mark.parametrize("text", [None, "", "\ufeffname: 벤\r\n", "name: half \ud83d"])
def test_any_draft_comes_back_as_it_was(start, crash, text):
    crash(start({BEN: text, "cases/mill/plans/new.yaml": "title: New"})[1])
    drafts, journal = start()
    for name in offered(journal):
        journal.restore(name)
    assert {name: drafts.text(name) for name in drafts.unsaved} == {
        BEN: text,
        "cases/mill/plans/new.yaml": "title: New",
    }


@pytest.mark.parametrize("text", ["name: Mine", FILES[BEN]])
def test_a_restored_draft_does_not_overwrite_a_file_that_has_moved_on(start, crash, tmp_path, text):
    _, killed = start()
    killed.keep({BEN: text})
    crash(killed)
    write(tmp_path, {BEN: "name: Theirs"})
    drafts, journal = start()
    journal.restore(*offered(journal))
    assert drafts.unsaved == {BEN}
    with pytest.raises(FileConflict):
        drafts.save(BEN)


def test_text_stays_on_offer_until_it_is_restored_or_discarded(start, crash, tmp_path):
    crash(start({BEN: "name: Mine"})[1])
    write(tmp_path, {BEN: f"format: 99\n{FILES[BEN]}"})
    _, journal = start({ADA: "name: Discarded"})
    with pytest.raises(StudioError, match="newer"):
        journal.restore(BEN)
    journal.close()

    _, journal = start()
    assert offered(journal) == {BEN: "name: Mine"}
    journal.discard_left()
    crash(journal)
    assert offered(start()[1]) == {}


def test_each_damaged_journal_is_set_aside(start, crash, studio_home):
    for damaged in (b'{"format": 2}', b"\xff{"):
        crash(start({BEN: "name: Mine"})[1])
        next(studio_home.glob("unsaved/*-1.lock")).with_suffix(".json").write_bytes(damaged)
        with pytest.raises(StudioError, match="It is kept in"):
            start()[1].left_unsaved()
    assert {path.read_bytes() for path in studio_home.glob("unsaved/*.json")} == {b'{"format": 2}', b"\xff{"}


def test_a_home_that_cannot_be_written_gives_a_message(start, studio_home):
    (studio_home / "unsaved").write_bytes(b"")
    with pytest.raises(StudioError, match="Cannot keep unsaved text"):
        start({BEN: "name: Mine"})


def test_neither_a_full_disk_nor_an_empty_journal_hides_the_last_whole_one(start, crash, studio_home):
    drafts, journal = start({BEN: "name: Mine"})
    drafts.change("Type", {BEN: "name: Mine, and more"})
    with full_disk(room=10), pytest.raises(StudioError, match="No space"):
        journal.keep({})
    crash(journal)
    (whole,) = studio_home.glob("unsaved/*.json")
    whole.with_name(whole.name.replace("-1.", "-0.")).touch()
    assert offered(start()[1]) == {BEN: "name: Mine"}
