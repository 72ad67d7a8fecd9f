"""What can be done to a played turn: play it again, change it, go back before it, or mark it."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.gui.lab.marking import Marker
from studio.gui.playtest.desk import Desk
from studio.gui.playtest.new_topic import offer_topic
from studio.gui.playtest.transcript import Deed
from studio.gui.playtest.turn_dialogs import compare_prompts, offer_edit
from studio.gui.workspace import Workspace
from studio.playtest.saved.events import Reason
from studio.playtest.saved.replay import Replayed


class Deeds:
    def __init__(self, pane: QWidget, workspace: Workspace, desk: Desk, question_box: QWidget) -> None:
        self._pane = pane
        self._workspace = workspace
        self._desk = desk
        self._question_box = question_box
        self.marker = Marker(workspace)

    def do(self, deed: Deed, row: Replayed) -> None:
        workspace, desk = self._workspace, self._desk
        match deed:
            case Deed.REROLL:
                self._ask_again(row, replace(row.question, reply=None), Reason.REROLLED)
            case Deed.EDIT:
                workspace.content().suspect(row.suspect)  # Refused now, before anything is typed.
                offer_edit(self._pane, row, lambda reply: desk.edit_reply(workspace.content(), row, reply))
            case Deed.GO_BACK:
                desk.stop(row.suspect)
                self._question_box.setFocus()
                desk.go_to(row.entry.parent)
                workspace.noted.emit("The turns from there on are kept in Branches.")
            case Deed.REGENERATE:
                desk.regenerate(workspace.content(), row)
            case Deed.COMPARE_PROMPTS:
                compare_prompts(self._pane, row)
            case Deed.GOOD | Deed.BAD:
                self.marker.toggle(desk.table.line, row, deed is Deed.GOOD)

    def correct(self, row: Replayed | None, question: Question) -> None:
        self._workspace.flushing.emit()
        if row:
            self._workspace.attempt(lambda: self._ask_again(row, question, Reason.CORRECTED))

    def make_topic(self, row: Replayed | None, turn: Turn) -> None:
        def made() -> None:
            # The replay hears the question afresh, unless its topic is pinned. A model is not asked unbidden.
            troupe, question = self._desk.troupe, turn.moment.question
            if question.topic is not None and troupe.actor.authored and not troupe.judge:
                self.correct(row, replace(question, topic=None))

        self._workspace.attempt(lambda: offer_topic(self._pane, self._workspace, turn, made))

    def _ask_again(self, row: Replayed, question: Question, reason: Reason) -> None:
        self._desk.ask_again(self._workspace.content(), row, question, reason)
        self._question_box.setFocus()
