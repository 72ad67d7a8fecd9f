"""Put the player view in place of everything else in the window, and bring the studio back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QAction

if TYPE_CHECKING:
    from studio.gui.player.pane import PlayerPane
    from studio.gui.window import Window


class PlayerMode:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.pane: PlayerPane | None = None
        self._layout: QByteArray | None = None
        self._disabled: list[QAction] = []

    @property
    def is_on(self) -> bool:
        return self._layout is not None

    def enter(self) -> None:
        """The library, the editor and every dock could give the killer away, and so could their keys."""
        from studio.gui.player.pane import PlayerPane

        window = self._window
        window.workspace.flushing.emit()
        window.workspace.content()
        if self.pane is None:
            self.pane = PlayerPane(window.workspace, window.desk, self.leave)
            window.middle.addWidget(self.pane)
        self._layout = window.saveState()
        for part in (*window.docks.values(), window.menuBar(), window.statusBar()):
            part.hide()
        self._disabled = [
            a for a in window.actions() if a.isEnabled() and a is not window.menus.actions["Quit"]
        ]
        for action in self._disabled:
            action.setEnabled(False)
        window.middle.setCurrentWidget(self.pane)
        self.pane.refresh()
        self.pane.suspect.setCurrentIndex(max(self.pane.suspect.findData(window.playtest.suspect.value), 0))
        self.pane.setFocus()

    def leave(self) -> None:
        if self._layout is None:
            return
        window, layout, self._layout = self._window, self._layout, None
        window.middle.setCurrentIndex(0)
        for bar in (window.menuBar(), window.statusBar()):
            bar.show()
        for action in self._disabled:
            action.setEnabled(True)
        window.restoreState(layout)
        window.playtest.refresh()
