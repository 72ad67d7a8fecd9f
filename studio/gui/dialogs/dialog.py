"""The base dialog and file pickers. None runs an event loop of its own, which would stall turns."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QWidget

from studio.gui.widgets.controls import Banner, button, label
from studio.gui.widgets.layout import vbox
from studio.schema.problems import StudioError

Body = QWidget | QLayout | None
Answers = Mapping[str, Callable[[], object] | None]
"""Buttons by their text. The first is the default, and one with no action only closes the dialog."""


class Dialog(QDialog):
    """A dialog that stays open, and says why, if an answer's action raises StudioError."""

    def __init__(self, parent: QWidget, title: str, text: str, answers: Answers, body: Body = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.error = Banner()
        self.text = label(text, wrap=True)
        self.buttons = {name: button(name, partial(self._answer, run)) for name, run in answers.items()}
        box = QDialogButtonBox()
        for name, choice in self.buttons.items():
            box.addButton(choice, box.ButtonRole.ActionRole if answers[name] else box.ButtonRole.RejectRole)
        parts = [part for part in (self.text, body, self.error, box) if part is not None]
        layout = vbox(*parts, stretch=body if isinstance(body, QWidget) else None, margin=12)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.text.setVisible(bool(text))
        default = next(iter(self.buttons.values()))
        default.setDefault(True)
        if body is None:
            default.setFocus()

    def _answer(self, run: Callable[[], object] | None) -> None:
        try:
            if run:
                run()
        except StudioError as error:
            self.error.show_message(str(error))
        else:
            self.done(QDialog.DialogCode.Accepted if run else QDialog.DialogCode.Rejected)


def open_dialog(parent: QWidget, title: str, text: str, answers: Answers, body: Body = None) -> Dialog:
    dialog = Dialog(parent, title, text, answers, body)
    if isinstance(body, QWidget):
        dialog.resize(860, 520)
    dialog.open()
    return dialog


def confirm(
    parent: QWidget, title: str, text: str, verb: str, run: Callable[[], object], body: Body = None
) -> Dialog:
    """Open a dialog with one action, whose button says `verb`, and Cancel."""
    return open_dialog(parent, title, text, {verb: run, "Cancel": None}, body)


def choose_file(parent: QWidget, title: str, kinds: str, use: Callable[[Path], object]) -> QFileDialog:
    # Given no folder, Qt starts in the one that was last visited.
    dialog = QFileDialog(parent, title, filter=kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _opened(dialog, use)


def choose_save_path(parent: QWidget, title: str, name: str, use: Callable[[Path], object]) -> QFileDialog:
    """Ask where to save a file of the same kind as the name that is suggested."""
    suffix = Path(name).suffix
    dialog = QFileDialog(parent, title, filter=f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    dialog.setDefaultSuffix(suffix)
    return _opened(dialog, use)


def choose_folder(parent: QWidget, title: str, use: Callable[[Path], object]) -> QFileDialog:
    return _opened(QFileDialog(parent, title, fileMode=QFileDialog.FileMode.Directory), use)


def _opened(dialog: QFileDialog, use: Callable[[Path], object]) -> QFileDialog:
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog
