"""Open a file by typing a little of its name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from studio.gui.controllers import Navigator, ProjectController
from studio.gui.dialogs.dialog import Dialog
from studio.gui.widgets.controls import named
from studio.gui.widgets.layout import vbox
from studio.project.kinds import SHIPPED
from studio.project.loading.skills import shipped_files
from studio.schema.records import file_stem
from studio.schema.text import Source, to_nfc

_MAX_SHOWN = 100


class QuickOpenDialog(Dialog):
    def __init__(self, parent: QWidget, project: ProjectController, navigator: Navigator) -> None:
        self.box = named("File name", QLineEdit(placeholderText="Part of a file's name"))
        self.list = named("Matching files", QListWidget())
        answers = {"Open": self._open, "Cancel": None}
        super().__init__(parent, "Go to file", "", answers, vbox(self.box, self.list))
        self._navigator = navigator
        own = project.snapshot.files
        shipped = (file.name for file in shipped_files() if file.name.removeprefix(SHIPPED) not in own)
        self._names = [*own, *shipped]
        self.box.textChanged.connect(self._filter)
        self.list.itemDoubleClicked.connect(self.buttons["Open"].click)
        self.resize(560, 360)
        self._filter()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.box.hasFocus():
            row = self.list.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.list.setCurrentRow(row % max(self.list.count(), 1))
        else:
            super().keyPressEvent(event)

    def _filter(self) -> None:
        words = self.box.text().casefold().split()
        found = [name for name in self._names if all(word in to_nfc(name).casefold() for word in words)]
        found.sort(key=lambda name: (not all(word in file_stem(name).casefold() for word in words), name))
        self.list.clear()
        self.list.addItems(found[:_MAX_SHOWN])
        self.list.setCurrentRow(0)

    def _open(self) -> None:
        if item := self.list.currentItem():
            self._navigator.open(Source(item.text()), focus=True)
