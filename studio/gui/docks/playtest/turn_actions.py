"""What can be done to a played turn: play it again, change it, go back before it, or mark it."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.new_topic import open_topic_dialog
from studio.gui.dialogs.turn import compare_prompts, open_reply_dialog
from studio.gui.docks.lab.marking import Marker
from studio.gui.docks.playtest.transcript import TurnAction
from studio.playtest.events import Reason
from studio.playtest.replay import ReplayedTurn


class TurnActions:
    def __init__(
        self, pane: QWidget, workspace: ProjectController, desk: PlaytestController, question_box: QWidget
    ) -> None:
        self._pane = pane
        self._workspace = workspace
        self._desk = desk
        self._question_box = question_box
        self.marker = Marker(workspace)

    def do(self, action: TurnAction, row: ReplayedTurn) -> None:
        workspace, desk = self._workspace, self._desk
        match action:
            case TurnAction.REROLL:
                self._ask_again(row, replace(row.question, reply=None), Reason.REROLLED)
            case TurnAction.EDIT:
                workspace.content().suspect(row.suspect)  # Refused now, before anything is typed.
                open_reply_dialog(
                    self._pane, row, lambda reply: desk.edit_reply(workspace.content(), row, reply)
                )
            case TurnAction.GO_BACK:
                desk.stop(row.suspect)
                self._question_box.setFocus()
                desk.go_to(row.entry.parent)
                workspace.noted.emit("The turns from there on are kept in Branches.")
            case TurnAction.REGENERATE:
                desk.regenerate(workspace.content(), row)
            case TurnAction.COMPARE_PROMPTS:
                compare_prompts(self._pane, row)
            case TurnAction.GOOD | TurnAction.BAD:
                self.marker.toggle(desk.session.branch, row, action is TurnAction.GOOD)

    def correct(self, row: ReplayedTurn | None, question: Question) -> None:
        self._workspace.flushing.emit()
        if row:
            self._workspace.attempt(lambda: self._ask_again(row, question, Reason.CORRECTED))

    def make_topic(self, row: ReplayedTurn | None, turn: Turn) -> None:
        def made() -> None:
            # The replay hears the question afresh, unless its topic is pinned. A model is not asked unbidden.
            model_set, question = self._desk.model_set, turn.context.question
            if question.topic is not None and model_set.actor.authored and not model_set.judge:
                self.correct(row, replace(question, topic=None))

        self._workspace.attempt(lambda: open_topic_dialog(self._pane, self._workspace, turn, made))

    def _ask_again(self, row: ReplayedTurn, question: Question, reason: Reason) -> None:
        self._desk.ask_again(self._workspace.content(), row, question, reason)
        self._question_box.setFocus()
