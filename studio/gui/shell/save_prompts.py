"""Ask the writer about unsaved text: on closing, after a crash, and when a file has two versions."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from studio.gui.dialogs.conflict import ConflictDialog
from studio.gui.dialogs.dialog import open_dialog
from studio.gui.shell.controllers import Controllers
from studio.project.editing.drafts import FileConflict
from studio.schema.text import Source

_MAX_LISTED = 12


class SavePrompts:
    def __init__(self, parent: QWidget, controllers: Controllers) -> None:
        self._parent = parent
        self._controllers = controllers
        self._saving = controllers.saving
        self._drafts = controllers.project.drafts
        self._dialogs: dict[str, ConflictDialog] = {}
        self._saving.failed.connect(self._show_failures)
        self._saving.conflicts_changed.connect(self._show_conflicts)

    def offer_recovery(self) -> None:
        c, journal = self._controllers, self._saving.journal
        if not (names := list(journal.left_unsaved())):
            return

        def restore() -> None:
            c.project.restore(journal, names, c.notifier.error)
            c.navigator.open(Source(next((name for name in names if self._drafts.text(name)), "")))

        text = f"The studio ended before these files were saved:\n{_listed(names)}"
        answers = {"Restore": restore, "Discard": journal.discard_left}
        # Closing the dialog must not be a way to lose the text.
        open_dialog(self._parent, "Unsaved text was found", text, answers).rejected.connect(restore)

    def describe_unsaved(self) -> str:
        """Commit pending edits, and return what closing now would lose, if anything."""
        self._controllers.edits.commit()
        parts = {
            "These files have unsaved changes:": sorted(self._drafts.unsaved),
            "Playtests or settings could not be written:": self._saving.retry_writes(),
        }
        return "\n\n".join(f"{heading}\n{_listed(lines)}" for heading, lines in parts.items() if lines)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if text := self.describe_unsaved():
            answers = {"Save": lambda: self._saving.save() and leave(), "Discard": leave, "Cancel": None}
            open_dialog(self._parent, "Save before closing?", text, answers)
        else:
            leave()

    def _show_failures(self, errors: list[str]) -> None:
        text = f"{_listed(errors)}\n\nYour text is still here. Save again once that is mended."
        open_dialog(self._parent, "Not saved", text, {"OK": None})

    def _show_conflicts(self) -> None:
        """Keep one dialog open for each conflict."""
        for name in self._dialogs.keys() - self._saving.conflicts.keys():
            self._dialogs.pop(name).accept()
        for name, conflict in self._saving.conflicts.items():
            if name in self._dialogs:
                self._dialogs[name].show_conflict(conflict)
            else:
                self._open_conflict(conflict)

    def _open_conflict(self, conflict: FileConflict) -> None:
        mine = self._drafts.text(conflict.name)
        dialog = ConflictDialog(self._parent, mine, conflict, self._saving.resolve)
        self._dialogs[conflict.name] = dialog
        dialog.rejected.connect(lambda: self._postpone(conflict.name))
        dialog.open()

    def _postpone(self, name: str) -> None:
        del self._dialogs[name]
        self._saving.postpone(name)


def _listed(lines: list[str]) -> str:
    more = [f"and {len(lines) - _MAX_LISTED} more"] * (len(lines) > _MAX_LISTED)
    return "\n".join([*lines[:_MAX_LISTED], *more])
