"""A playtest's file: added to turn by turn, read as far as it is whole, and never written over."""

import asyncio
import json
import os
from pathlib import Path

import pytest

from studio.playtest import files
from studio.playtest.files import PlaytestFile, summary_of
from studio.playtest.format import EntryCodec
from studio.playtest.listing import open_latest, playtests_of
from studio.playtest.playtest import Playtest
from studio.project.editing.drafts import Drafts
from studio.schema.ports import no_models
from studio.schema.problems import StudioError
from studio.support.calls import Call, record
from tests.builders import WHERE, Interview, ScriptedActor, new_speech, speech
from tests.full_disk import full_disk
from tests.playtest.playing import busy_project

FORMAT_1 = Path(__file__).with_name("format-1.jsonl")


class PaidActor(ScriptedActor):
    async def reply(self, request, on_draft):
        record(Call("small", 0.5, 900, 60))
        return await super().reply(request, on_draft)


def resume(file, actor=None):
    interview = Interview(busy_project().content("mill"), actor=actor)
    interview.playtest = Playtest(file.tree)
    interview.playtest.on_change = file.save
    return interview


@pytest.fixture
def file(tmp_path):
    """With three turns."""
    file = PlaytestFile.new(tmp_path, busy_project().content("mill"))
    interview = resume(file, PaidActor("TODO", new_speech))
    for words in (WHERE, "어디?", "Well?"):
        interview.ask(words)
    return file


def questions(file):
    return [replayed.question.words for replayed in Playtest(file.tree).branch.turns()]


def test_a_turn_is_saved_with_its_inputs_prompts_attempts_and_calls(file, tmp_path):
    header, first, second, _ = map(json.loads, file.path.read_text(encoding="utf-8").splitlines())
    turn = first["event"]
    assert (file.path.parent, header["format"]) == (tmp_path / "cases/mill/playtests", 1)
    assert (turn["question"]["words"], [one["reply"] for one in turn["attempts"]]) == (
        WHERE,
        ["TODO", speech()],
    )
    assert "You grind corn" in turn["attempts"][0]["prompt"]["system"]
    assert (
        turn["cost"]["calls"]
        == [{"model": "small", "seconds": 0.5, "prompt_tokens": 900, "reply_tokens": 60}] * 2
    )
    assert second["event"]["attempts"][0]["prompt"]["system"] is None


def test_nothing_is_written_until_a_question_is_asked(tmp_path):
    file = PlaytestFile.new(tmp_path, busy_project().content("mill"))
    resume(file).playtest.restart("ada")
    assert list(tmp_path.iterdir()) == []


def test_a_kill_at_any_byte_leaves_the_last_whole_turn(file):
    whole = file.path.read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for size in [*range(ends[0], len(whole), 97), *(end + step for end in ends[1:] for step in (-1, 0, 1))]:
        file.path.write_bytes(whole[:size])
        opened = PlaytestFile.open(file.path)
        assert len(questions(opened)) == sum(end <= size for end in ends[1:])
        assert bool(opened.damage) == (size not in ends and size - 1 not in ends)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: b"<<<<<<< HEAD",
        lambda line: b"\0" * len(line),
        lambda line: b"[]",
        lambda line: b"[" * 100_000,
        lambda line: b'{"tip": 99}',
        lambda line: line.replace("어디".encode(), "어디".encode("cp949")),
        lambda line: line.replace(b'"parent": 1', b'"parent": 2'),
        lambda line: line.replace(b'"shown": 0', b'"shown": 7'),
        lambda line: line.replace(b'"COOPERATIVE"', b'"CHEERFUL"'),
        lambda line: line.replace(b'"repeats": [0, 0]', b'"repeats": "x"'),
    ],
)
def test_a_damaged_file_opens_up_to_the_damage_and_goes_on_in_a_copy(file, spoil):
    lines = file.path.read_bytes().split(b"\n")
    damaged = b"\n".join([*lines[:2], spoil(lines[2]), *lines[3:]])
    file.path.write_bytes(damaged)
    opened = PlaytestFile.open(file.path)
    assert (questions(opened), "damaged at line 3" in opened.damage) == ([WHERE], True)
    resume(opened).ask("Again?")
    assert (file.path.read_bytes(), opened.damage) == (damaged, "")
    assert questions(PlaytestFile.open(opened.path)) == [WHERE, "Again?"]


def test_a_file_that_git_gave_a_bom_and_crlf_opens_whole(file):
    file.path.write_bytes(b"\xef\xbb\xbf" + file.path.read_bytes().replace(b"\n", b"\r\n"))
    opened = PlaytestFile.open(file.path)
    assert (opened.tree.entries, opened.damage) == (file.tree.entries, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}\n{"new": 1}\n', "format 2, which is newer"),
        ("", "first line is damaged"),
        ("[1]", "first line"),
    ],
)
def test_a_newer_or_unknown_file_is_refused_untouched(tmp_path, text, cause):
    path = tmp_path / "odd.jsonl"
    path.write_text(text)
    with pytest.raises(StudioError, match=f"odd.jsonl.*{cause}"):
        PlaytestFile.open(path)
    assert (path.read_text(), cause in summary_of(path).first_question) == (text, True)


def test_a_file_past_the_limit_is_refused(file, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    with pytest.raises(StudioError, match="larger than the limit"):
        PlaytestFile.open(file.path)


def test_two_windows_on_one_playtest_each_keep_their_turns(file):
    other = PlaytestFile.open(file.path)
    resume(file).ask("Mine?")
    resume(other).ask("Yours?")
    assert [questions(PlaytestFile.open(one.path))[3:] for one in (file, other)] == [["Mine?"], ["Yours?"]]


def test_turns_that_could_not_be_saved_are_saved_with_the_next(tmp_path):
    (tmp_path / "cases").write_text("A file is in the way.")
    file = PlaytestFile.new(tmp_path, busy_project().content("mill"))
    interview = resume(file)
    with pytest.raises(StudioError, match=r"Cannot save .*playtests"):
        interview.ask("One?")
    (tmp_path / "cases").unlink()
    interview.ask("Two?")
    assert questions(PlaytestFile.open(file.path)) == ["One?", "Two?"]


@pytest.mark.parametrize("room", [0, 100])
def test_a_full_disk_leaves_the_file_whole_and_the_turns_follow_when_there_is_room(file, room):
    before, interview = file.path.read_bytes(), resume(file)
    for words in ("Four?", "Five?"):
        with full_disk(room), pytest.raises(StudioError, match="No space"):
            interview.ask(words)
    assert (list(file.path.parent.iterdir()), file.path.read_bytes()) == ([file.path], before)
    file.save()
    assert list(file.path.parent.iterdir()) == [file.path]
    assert PlaytestFile.open(file.path).tree.entries == file.tree.entries


def test_a_new_playtest_on_a_full_disk_leaves_no_file(tmp_path):
    file = PlaytestFile.new(tmp_path, busy_project().content("mill"))
    with full_disk(room=100), pytest.raises(StudioError, match="No space"):
        resume(file).ask("One?")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_case_lists_its_playtests_latest_first_and_those_of_its_old_name(file, tmp_path):
    left = tmp_path / "cases/old-mill/playtests/a.jsonl"
    left.parent.mkdir(parents=True)
    left.write_bytes(file.path.read_bytes())
    os.utime(left, (0, 0))
    file.path.with_name("empty.jsonl").touch()
    (tmp_path / "cases/mill/case.yaml").write_text(f"title: {file.header.title}")
    assert playtests_of(Drafts(tmp_path), "mill") == [file.path, left]
    (tmp_path / "cases/old-mill/case.yaml").write_text("title: Another")
    assert playtests_of(Drafts(tmp_path), "mill") == [file.path]
    assert summary_of(left).first_question == f"Ada Moss: {WHERE}"


def test_no_copy_that_was_cut_short_hides_the_whole_playtest(file):
    whole, copy = file.path.read_bytes(), file.path.with_name("copy.jsonl")
    ends = [place + 1 for place, byte in enumerate(whole) if byte == ord("\n")]
    for size in {*ends[:-1], *(end - 9 for end in ends)}:
        copy.write_bytes(whole[:size])
        assert open_latest([copy, file.path])[0].path == file.path


def test_a_later_copy_that_went_another_way_is_the_latest(file):
    file.path.with_name("copy.jsonl").write_bytes(b"".join(file.path.read_bytes().splitlines(True)[:2]))
    copy = PlaytestFile.open(file.path.with_name("copy.jsonl"))
    resume(copy).ask("Something else?")
    assert open_latest([copy.path, file.path])[0].path == copy.path


def test_entries_are_written_with_the_keys_and_shapes_of_format_1():
    codec, stored = EntryCodec(), map(json.loads, FORMAT_1.read_bytes().splitlines())
    written = [json.loads(codec.write(entry)) for entry in PlaytestFile.open(FORMAT_1).tree.log]
    assert written == [record for record in stored if "event" in record]


def test_a_file_of_format_1_opens_whole_and_plays():
    """The file is never to be written again: every later release must open it as it is."""
    file = PlaytestFile.open(FORMAT_1)
    playtest = Playtest(file.tree)
    asyncio.run(playtest.replay(busy_project().content("mill"), no_models))
    replayed_turns = playtest.branch.turns()
    assert (file.damage, len(file.tree.entries), file.tree.tip) == ("", 17, 17)
    assert [replayed.turn.after.meter.value for replayed in replayed_turns] == [17, 19.5, 3, 24, 61.25, 65.75]
    # The judged turn is a stock reply that has since been reworded, so only what was saved has the verdict.
    assert ["· judged ·" in replayed.saved.outcome.verdict for replayed in replayed_turns].count(True) == 1
    assert [len(replayed.saved.attempts[0].prompt.history) for replayed in replayed_turns] == [
        0,
        1,
        0,
        2,
        3,
        4,
    ]
    assert (replayed_turns[1].saved.cost.prompt_tokens, playtest.branch.accusation.speaker) == (
        900,
        "Ada Moss",
    )
