"""Show both versions of a file that was changed here and on disk, and ask which to keep."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from studio.gui.dialogs.dialog import Dialog
from studio.gui.widgets.diff_view import DiffView
from studio.project.editing.drafts import FileConflict


class ConflictDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        mine: str | None,
        conflict: FileConflict,
        resolve: Callable[[FileConflict, bool], None],
    ) -> None:
        self.diff = DiffView()
        self._mine = mine
        self._shown = conflict
        answers = {
            "Keep yours": lambda: resolve(self._shown, True),
            "Take the one on disk": lambda: resolve(self._shown, False),
            "Decide later": None,
        }
        text = f"{conflict} You have edited it too. The version that you leave is kept as a .bak file."
        super().__init__(parent, "Two versions of a file", text, answers, self.diff)
        self.resize(860, 520)
        self._compare()

    def show_conflict(self, conflict: FileConflict) -> None:
        if conflict.theirs != self._shown.theirs:
            self._shown = conflict
            self._compare()
            self.error.show_message("It has changed on disk again. This is what is there now.", "accent")

    def _compare(self) -> None:
        theirs = self._shown.theirs
        titles = ("Yours", "Deleted on disk" if theirs is None else "On disk")
        self.diff.compare(titles, (self._mine or "").splitlines(), (theirs or "").splitlines())
