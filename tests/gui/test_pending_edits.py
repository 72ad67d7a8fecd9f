"""Half-typed text is committed before each command, and never by merely reading the case."""

import pytest
from PySide6.QtWidgets import QApplication

from studio.gui.docks.editor.text_view import TextView
from tests.gui.writer import BUTLER, CASE


def half_type(writer, tab):
    writer.press(tab)
    if tab == "Ctrl+1":
        writer.select("Personality", "1")
        writer.press("Return")
    writer.type("#half")


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_a_command_sees_what_was_half_typed(writer, tab):
    seen = []
    half_type(writer, tab)
    writer.controllers.commands.run(lambda: seen.append(writer.text(BUTLER)))
    assert "#half" in seen[0]


def test_a_menu_command_commits_even_if_it_leaves_the_keyboard_alone(writer):
    half_type(writer, "Ctrl+1")
    writer.action("Inspect the next turn").trigger()
    assert (writer.tree.open_control(), "#half" in writer.text(BUTLER)) == (None, True)


def test_reading_checking_and_journalling_leave_a_field_open(writer):
    half_type(writer, "Ctrl+1")
    writer.project.content()
    writer.project.check_soon()
    writer.problems()
    writer.controllers.saving.write_journal()
    assert writer.tree.open_control() is not None
    assert "#half" not in writer.text(BUTLER)
    assert "#half" in writer.controllers.edits.texts()[BUTLER]


def test_a_commit_that_breaks_keeps_its_text_and_lets_the_other_files_be_saved(writer, root, monkeypatch):
    juno = f"{CASE}/suspects/juno.yaml"
    writer.rewrite(juno, "Juno Farrow", "Juno Marrow")
    half_type(writer, "Ctrl+2")
    monkeypatch.setattr(TextView, "with_typed", lambda *_: 1 / 0)
    with writer.qtbot.captureExceptions() as caught:
        writer.action("Save").trigger()
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]
    assert "Marrow" in (root / juno).read_text(encoding="utf-8")
    assert "#half" in QApplication.clipboard().text()
