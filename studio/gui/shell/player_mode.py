"""Put the player view in place of everything else in the window, and bring the studio back."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from studio.gui.dialogs.dialog import open_dialog

if TYPE_CHECKING:
    from studio.gui.docks.player.pane import PlayerPane
    from studio.gui.shell.window import MainWindow
    from studio.playtest.session import PendingTurn

_ALREADY_PLAYED = (
    "The player will see all that has been said in the open playtest, which may give the case away. "
    "A new game leaves it under Playtest ▸ Open a playtest."
)


class PlayerMode:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self.pane: PlayerPane | None = None
        self._undo: ExitStack | None = None
        self._refusal = ""

    @property
    def is_on(self) -> bool:
        return self._undo is not None

    def enter(self) -> None:
        window = self._window
        window.workspace.flushing.emit()
        window.workspace.content()
        window.playtests.stop_playing()
        session = window.desk.session
        if session.branch.entries or any(pending.task for pending in session.pending_turns.values()):
            answers = {"New game": self._begin_anew, "Go on with this one": self._go_on, "Cancel": None}
            open_dialog(window, "Player view", _ALREADY_PLAYED, answers)
        else:
            self._show("")

    def leave(self) -> None:
        if self._undo and self.pane:
            undo, self._undo = self._undo, None
            undo.close()
            playtest = self._window.playtest
            playtest.suspect.set_quietly(self.pane.suspect.value)
            playtest.show_latest()
            playtest.question.setFocus()

    def _begin_anew(self) -> None:
        for pending in self._window.desk.session.pending_turns.values():
            # It would come back only once it had been stopped, which is in front of the player.
            if pending.asked and not pending.redo_label:
                pending.restore_question(pending.asked.words, pending.asked.evidence)
            pending.asked = None
        self._window.desk.begin_anew()
        self._show("")

    def _go_on(self) -> None:
        self._show(self._window.playtest.suspect.value)

    def _show(self, suspect: str) -> None:
        from studio.gui.docks.player.pane import PlayerPane

        window = self._window
        if self.pane is None:
            self.pane = PlayerPane(window.workspace, window.desk, self.leave)
            window.middle.addWidget(self.pane)
        self._undo = undo = ExitStack()
        self._hide_studio(undo)
        self._hold_messages(undo)
        for pending in window.desk.session.pending_turns.values():
            _put_aside(pending, undo)
        window.middle.setCurrentWidget(self.pane)
        undo.callback(window.middle.setCurrentIndex, 0)
        self.pane.refresh()
        self.pane.suspect.setCurrentIndex(max(self.pane.suspect.findData(suspect), 0))
        self.pane.setFocus()

    def _hide_studio(self, undo: ExitStack) -> None:
        """The library, the editor and every dock could give the killer away, and so could their keys."""
        window = self._window
        undo.callback(window.restoreState, window.saveState())
        undo.callback(window.layouts.want_editor, window.centre.isVisible())
        window.layouts.show_editor()
        for dock in window.docks.values():
            dock.hide()
        for bar in (window.menuBar(), window.statusBar()):
            bar.hide()
            undo.callback(bar.show)
        for action in window.actions():
            if action.isEnabled() and action is not window.menus.actions["Quit"]:
                action.setEnabled(False)
                undo.callback(action.setEnabled, True)

    def _hold_messages(self, undo: ExitStack) -> None:
        """Work that is still under way must not bring up a dock, or a refusal that quotes the case."""
        window = self._window
        refused, banner = window.workspace.refused, window.refusal
        window.playtests.blockSignals(True)
        undo.callback(window.playtests.blockSignals, False)
        window.safekeeping.be_discreet(True)
        undo.callback(window.safekeeping.be_discreet, False)
        self._refusal = banner.message.text()
        banner.show_message("")
        undo.callback(lambda: banner.show_message(self._refusal))
        refused.disconnect(banner.show_message)
        undo.callback(refused.connect, banner.show_message)
        refused.connect(self._hold)
        undo.callback(refused.disconnect, self._hold)

    def _hold(self, refusal: str) -> None:
        self._refusal = refusal


def _put_aside(pending: PendingTurn, undo: ExitStack) -> None:
    """What the writer had begun to ask is not the player's to see."""
    typed, evidence, error = pending.typed, pending.evidence, pending.error
    pending.typed, pending.evidence, pending.error = "", [], ""

    def bring_back() -> None:
        pending.restore_question(typed, evidence)
        pending.error = pending.error or error

    undo.callback(bring_back)
