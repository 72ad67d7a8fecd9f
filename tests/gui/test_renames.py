"""Playtests, batches, ratings and marks follow what changes both its id and its name."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from studio.cli.main import main
from tests.gui.probes import is_busy
from tests.gui.writer import CASE

WHERE, KNIFE = "Where were you last night?", "Tell me about the knife."
ELEANOR, CASE_FILE = f"{CASE}/suspects/eleanor.yaml", f"{CASE}/case.yaml"
STARS = {"Believability_2": True, "Consistency_3": True, "Naturalness_2": True, "Engagement_1": True}


@pytest.fixture
def command(root, capsys):
    def command(name, *words):
        capsys.readouterr()
        before = [name, str(root)] if name != "evaluate" else [name, "--project", str(root)]
        with ThreadPoolExecutor() as apart:  # The window's event loop is running in this thread.
            assert apart.submit(main, [*before, *map(str, words), "--json", "--models", "off"]).result() == 0
        return json.loads(capsys.readouterr().out)

    return command


@pytest.fixture
def shown(writer):
    """A piece of evidence that the detective holds from the start."""
    return writer.playtests.session.branch.playthrough.available(writer.project.content())[0]


@pytest.fixture
def played(writer, command, shown, tmp_path):
    """A window in which Eleanor has been questioned, marked and rated, and has played a batch."""
    writer.playtest.pending.evidence = [shown.id]
    writer.ask(WHERE)
    writer.menu("Mark the reply bad")
    rate(writer)
    (tmp_path / "asked.json").write_text(json.dumps([{"question": WHERE, "evidence": shown.id}]))
    command("simulate", "--suspect", "eleanor", "--questions", tmp_path / "asked.json", "--runs", 2)
    return writer


def rate(writer):
    writer.menu("Rate the conversation")
    writer.answer("Save", **STARS)


def rename(writer, file, new):
    writer.open(file)
    writer.menu("Rename")
    writer.answer("Rename", New_name=new)
    writer.wait_for_replay()


def rename_case(writer, shown):
    rename(writer, CASE_FILE, "manor")
    writer.fill("Title", value="The Manor")
    return "manor", "eleanor"


def rename_suspect(writer, shown):
    writer.open(ELEANOR)
    writer.fill("Name", value="Nora Vale")
    rename(writer, ELEANOR, "nora")
    return "lantern-house", "nora"


def rename_evidence(writer, shown):
    writer.open(CASE_FILE)
    writer.fill("Evidence", shown.id, "Id", value="exhibit")
    writer.fill("Evidence", "exhibit", "Name", value="Exhibit A")
    return "lantern-house", "eleanor"


def rename_all(writer, shown):
    for change in (rename_evidence, rename_suspect, rename_case):
        change(writer, shown)
    return "manor", "nora"


def reopened(writer, start, root):
    writer.window.leave()
    again = start(root)
    again.wait_for_replay()
    return again


def assert_in_window(writer, suspect, turns=1):
    writer.wait_for_replay()
    assert [(row.suspect, row.fault) for row in writer.playtest.rows] == [(suspect, "")] * turns
    assert "● bad" in writer.transcript
    writer.menu("Lab")
    lab, content = writer.panes.lab.pane, writer.project.content()
    lab.setCurrentWidget(lab.feedback)
    assert [(who.case, who.suspect, bool(who.file)) for who in lab.feedback.summary.by_suspect] == [
        (content.id, suspect, True)
    ]
    lab.batches.list_batches()
    writer.qtbot.waitUntil(lambda: not is_busy(lab.batches), timeout=30_000)
    assert content.suspects[suspect].name in lab.batches.report.toPlainText()


def assert_at_terminal(command, root, case, suspect):
    rated = [(one["case"], one["suspect"], one["known"]) for one in command("feedback")["suspects"]]
    assert rated == [(case, suspect, True)]
    assert command("simulate", "--compare-to", "last")["pairs"] == 2
    assert command("evaluate", "replies", root / "feedback/marks.jsonl")["stand_ins"] == []


@pytest.mark.parametrize("change", [rename_case, rename_suspect, rename_evidence, rename_all])
def test_everything_follows_a_new_id_and_name(played, start, root, command, shown, change):
    case, suspect = change(played, shown)
    assert_in_window(played, suspect)
    played.ask(KNIFE)
    played.press("Ctrl+S")
    played.ask("Well?")
    assert_in_window(reopened(played, start, root), suspect, turns=3)
    assert_at_terminal(command, root, case, suspect)
    assert [path.name for path in (root / "cases").iterdir()] == [case]
    assert len(list(root.glob("cases/*/playtests/*"))) == 1


@pytest.mark.parametrize("change", [rename_case, rename_suspect])
@pytest.mark.parametrize("ending", ["discarded", "undone", "saved and undone"])
def test_what_is_played_under_a_new_id_follows_when_that_is_taken_back(
    played, start, root, command, shown, change, ending
):
    change(played, shown)
    played.ask(KNIFE)
    rate(played)
    if ending == "saved and undone":
        played.press("Ctrl+S")
    if ending != "discarded":
        for action in ("Undo", "Undo", "Save"):
            played.menu(action)
        assert_in_window(played, "eleanor", turns=2)
    assert_in_window(reopened(played, start, root), "eleanor", turns=2)
    assert_at_terminal(command, root, "lantern-house", "eleanor")
    assert command("feedback")["ratings"] == 1
    assert [path.name for path in (root / "cases").iterdir()] == ["lantern-house"]


def test_a_newcomer_with_the_old_id_does_not_take_over_the_playtest(played, start, root, shown):
    rename_suspect(played, shown)
    played.project.change("New", {ELEANOR: "name: Eleanor Rigby\narchetype: loyal-butler\n"})
    played.pick(played.playtest.suspect, "Eleanor Rigby")
    played.ask(KNIFE)
    played.press("Ctrl+S")
    again = reopened(played, start, root)
    assert [(row.suspect, row.fault) for row in again.playtests.session.branch.turns()] == [
        ("nora", ""),
        ("eleanor", ""),
    ]


def test_a_rename_made_by_another_program_is_followed_too(played, start, root):
    (root / CASE).rename(root / "cases/manor")
    for old, new, before, after in (
        ("case.yaml", "case.yaml", "title: ", "title: Beyond "),
        ("suspects/eleanor.yaml", "suspects/nora.yaml", "name: Eleanor Price", "name: Nora Vale"),
    ):
        path = (root / "cases/manor" / old).rename(root / "cases/manor" / new)
        path.write_text(path.read_text("utf-8").replace(before, after, 1), "utf-8")
    played.qtbot.waitUntil(lambda: played.project.case_id == "manor")
    assert_in_window(played, "nora")
    assert_in_window(reopened(played, start, root), "nora")
