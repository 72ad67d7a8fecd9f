"""A button that asks for the file that a new project lacks before it can be played."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from studio.project.kinds import FileKind


class NextStepButton(QPushButton):
    file_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self._kind: FileKind | None = None
        self.clicked.connect(lambda: self.file_requested.emit(self._kind))

    def show_for(self, kind: FileKind | None) -> None:
        self._kind = kind
        self.setText(f"New {kind or ''}…")
        self.setVisible(kind is not None)
