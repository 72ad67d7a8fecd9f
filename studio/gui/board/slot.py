"""Stand in for the board until it is first shown, so that it costs the studio's start nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.gui.playtest.desk import Desk
from studio.gui.widgets import down
from studio.gui.workspace import Workspace

if TYPE_CHECKING:
    from studio.gui.board.pane import BoardPane


class BoardSlot(QWidget):
    turn_opened = Signal(str, int)

    def __init__(self, workspace: Workspace, desk: Desk) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self.pane: BoardPane | None = None

    def set_in_view(self, in_view: bool) -> None:
        if in_view and self.pane is None:
            from studio.gui.board.pane import BoardPane

            self.pane = BoardPane(self._workspace, self._desk)
            self.pane.turn_opened.connect(self.turn_opened)
            self.setLayout(down(self.pane))
            self.setFocusProxy(self.pane)
            self.pane.show()
        if self.pane:
            self.pane.set_in_view(in_view)

    def refresh(self) -> None:
        if self.pane:
            self.pane.refresh()
