"""The banners above the editor: why something was refused, and that an unexpected error has happened."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from studio.gui.controllers.project import ProjectController
from studio.gui.widgets.controls import Banner, button

_ON_CLIPBOARD = "What you typed is on the clipboard."


class Alerts(QObject):
    """A dialog would take the keyboard, and so close the field that is being typed in."""

    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self.refusal = Banner(button("Dismiss", self._clear_refusal))
        self.mishap = Banner(button("Dismiss", lambda: self.mishap.show_message("")))
        workspace.changed.connect(self._clear_refusal)
        workspace.opened.connect(self._clear_refusal)
        workspace.refused.connect(self.refusal.show_message)
        workspace.mislaid.connect(self._keep_on_clipboard)

    def tell_of_mishap(self, whereabouts: str, is_new: bool) -> None:
        """Dismissing the banner repaints the window, so an error in painting would bring it straight back."""
        if is_new:
            self.mishap.show_message(
                "The studio met an unexpected error. Your text is still here: save it, and start the studio "
                f"again if anything looks wrong. {whereabouts}"
            )
        elif self.mishap.isHidden():
            self._workspace.noted.emit(f"The same unexpected error happened again. {whereabouts}")

    def _clear_refusal(self) -> None:
        self.refusal.show_message("")

    def _keep_on_clipboard(self, typed: str) -> None:
        if typed:
            QGuiApplication.clipboard().setText(typed)
            message = self.refusal.message.text().removesuffix(_ON_CLIPBOARD)
            self.refusal.show_message(f"{message.rstrip()} {_ON_CLIPBOARD}".lstrip())
