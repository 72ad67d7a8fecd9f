"""The dialogs about one turn: editing its reply, and comparing its prompt with the one that was sent."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from studio.gui.dialogs.dialog import Dialog, confirm, open_dialog
from studio.gui.widgets.controls import named
from studio.gui.widgets.diff_view import DiffView
from studio.playtest.events import SavedPrompt
from studio.playtest.replay import ReplayedTurn
from studio.schema.problems import StudioError


def open_reply_dialog(parent: QWidget, row: ReplayedTurn, use: Callable[[str], None]) -> Dialog:
    box = named("Reply", QPlainTextEdit(row.outcome.reply))
    box.setTabChangesFocus(True)

    def commit() -> None:
        if not (reply := box.toPlainText().strip()):
            raise StudioError("A reply cannot be empty.")
        if reply != row.outcome.reply:
            use(reply)

    text = "The new reply goes on a new branch, with the later turns. It is checked, but no model is asked."
    dialog = confirm(parent, f"Edit reply {row.outcome.number}", text, "Use this reply", commit, box)
    dialog.resize(560, 280)
    return dialog


def compare_prompts(parent: QWidget, row: ReplayedTurn) -> Dialog:
    view = DiffView()
    view.compare(("As it was played", "With the files as they are"), *map(_lines, row.prompts))
    return open_dialog(parent, f"The prompt of turn {row.outcome.number}", "", {"Close": None}, view)


def _lines(prompt: SavedPrompt) -> list[str]:
    history = [said for exchange in prompt.history for said in exchange]
    return [line for text in (prompt.system, *history, prompt.latest) for line in text.splitlines() if line]
