"""Stand in for a dock's pane until it is first shown, so that it costs the studio's start nothing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from studio.gui.widgets.controls import vbox


class LazyPane(QWidget):
    """The pane is a widget with `refresh` and `set_in_view`."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make
        self.pane: Any = None

    def set_in_view(self, in_view: bool) -> None:
        if in_view and self.pane is None:
            self.pane = self._make()
            self.setLayout(vbox(self.pane))
            self.setFocusProxy(self.pane)
            self.pane.show()
        if self.pane:
            self.pane.set_in_view(in_view)

    def refresh(self) -> None:
        if self.pane:
            self.pane.refresh()
