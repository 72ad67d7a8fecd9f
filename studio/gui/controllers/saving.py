"""Saving, following changes on disk, and offering back what a crash left unsaved."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QWidget

from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.conflict import ConflictDialog
from studio.gui.dialogs.dialog import open_dialog, tell
from studio.gui.widgets.editable_tree import EditableTree
from studio.project.editing.drafts import FileConflict
from studio.project.editing.recovery import Journal
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.text import Source

_JOURNAL_MS = 300
_SETTLE_MS = 200
_RETRY_MS = 5000
_NAMED_IN_DIALOG = 12


class SaveController(QObject):
    def __init__(self, window: QWidget, workspace: ProjectController, retry: Callable[[], list[str]]) -> None:
        """`retry` writes whatever else could not be saved earlier, and returns why any still cannot."""
        super().__init__(window)
        self._retry = retry
        self._window = window
        self._workspace = workspace
        self._drafts = workspace.drafts
        self._recovery = Journal(self._drafts)
        self._disputes: dict[str, ConflictDialog] = {}
        self._waiting: set[str] = set()
        self._is_discreet = False
        self._is_journal_behind = False
        self._watcher = QFileSystemWatcher(self)
        self._journal = QTimer(self, singleShot=True, interval=_JOURNAL_MS)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self.retry_timer = QTimer(self, interval=_RETRY_MS)
        self.retry_timer.timeout.connect(self._retry_quietly)
        self.retry_timer.start()
        self._journal.timeout.connect(self._keep_journal)
        self._settle.timeout.connect(self._follow_disk)
        self._watcher.fileChanged.connect(self._disk_changed)
        self._watcher.directoryChanged.connect(self._disk_changed)
        workspace.changed.connect(self._edited)
        workspace.typing.connect(self._edited)
        self._watch()

    def offer_unsaved(self) -> None:
        left = self._recovery.left_unsaved()
        if not left:
            return

        def restore() -> None:
            for name in left:
                self._workspace.attempt(partial(self._recovery.restore, name))
            self._workspace.changed.emit()
            self._workspace.open(Source(next((name for name in left if self._drafts.text(name)), "")))

        text = f"The studio ended before these files were saved:\n{_listed(list(left))}"
        answers = {"Restore": restore, "Discard": self._recovery.discard_left}
        # Closing the dialog must not be a way to lose the text.
        offer = open_dialog(self._window, "Unsaved text was found", text, answers)
        offer.rejected.connect(restore)

    def save(self) -> bool:
        """Save every changed file, so that references between them stay whole. True if all went well."""
        self._workspace.flushing.emit()
        errors: list[str] = []
        count = len(self._drafts.unsaved)
        for name in self._drafts.save_order():
            if self._drafts.text(name) is None and (errors or self._disputes):
                continue  # Its text may have moved to a file that could not be saved.
            try:
                self._drafts.save(name)
            except FileConflict as conflict:
                self._dispute(conflict, then_save=True)
            except StudioError as error:
                errors.append(str(error))
        try:
            self._drafts.renames.move_files(self._drafts.unsaved)  # Any that an earlier save could not move.
        except StudioError as error:
            errors.append(str(error))
        errors = list(dict.fromkeys([*errors, *self._retry()]))
        self._keep_journal()
        self._workspace.saved.emit()
        if errors:
            tell(
                self._window,
                "Not saved",
                f"{_listed(errors)}\n\nYour text is still here. Save again once that is mended.",
            )
        elif not self._drafts.unsaved:
            self._workspace.noted.emit(f"Saved {counted(count, 'file')}." if count else "Nothing to save.")
        return not (self._drafts.unsaved or errors)

    def at_risk(self) -> str:
        """What closing now would lose, if anything."""
        self._workspace.flushing.emit()
        parts = {
            "These files have unsaved changes:": sorted(self._drafts.unsaved),
            "Playtests or settings could not be written:": self._retry(),
        }
        return "\n\n".join(f"{heading}\n{_listed(lines)}" for heading, lines in parts.items() if lines)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if text := self.at_risk():
            answers = {"Save": lambda: self.save() and leave(), "Discard": leave, "Cancel": None}
            open_dialog(self._window, "Save before closing?", text, answers)
        else:
            leave()

    def be_discreet(self, is_discreet: bool) -> None:
        """A file's two versions could give the case away, so they wait until a player has left."""
        self._is_discreet = is_discreet
        if self._waiting:
            self._settle.start()

    def rescue(self) -> None:
        """Bring the journal up to date now. An open field stays open."""
        if not self._journal.signalsBlocked():
            self._workspace.typing_wanted.emit()
            self._keep_journal()

    def stop(self) -> None:
        """The user has saved or discarded everything."""
        for timer in (self._journal, self._settle, self.retry_timer):
            timer.stop()
        self._watcher.blockSignals(True)
        self._journal.blockSignals(True)
        self._recovery.close()
        with suppress(StudioError):  # Records are still found by an unchanged name.
            self._drafts.renames.log_outside()

    def _edited(self) -> None:
        if not self._journal.isActive():
            self._journal.start()

    def _keep_journal(self) -> None:
        half_typed: Mapping[str, str] = {}
        try:
            half_typed = self._workspace.half_typed()
        finally:  # An error in one field must not cost the other drafts their copy.
            self._is_journal_behind = not self._workspace.attempt(lambda: self._recovery.keep(half_typed))

    def _retry_quietly(self) -> None:
        """Once a full disk has room again, a crash must lose nothing."""
        self._retry()
        if self._is_journal_behind:
            with suppress(StudioError):
                self._recovery.keep(self._workspace.half_typed())
                self._is_journal_behind = False

    def _disk_changed(self) -> None:
        self._settle.start()

    def _follow_disk(self) -> None:
        conflicts: list[FileConflict] = []
        self._workspace.update(lambda: conflicts.extend(self._drafts.follow_disk(self._before_reload)))
        self._workspace.saved.emit()
        self._watch()
        # An open dialog follows the disk too, even back to the text that was edited.
        self._waiting |= {*self._disputes, *(conflict.name for conflict in conflicts)}
        while self._waiting and not self._is_discreet:
            with suppress(StudioError):  # Saving says why a file cannot be read.
                self._show_conflict(self._drafts.conflict(self._waiting.pop()))

    def _show_conflict(self, conflict: FileConflict) -> None:
        name, open_one = conflict.name, self._disputes.get(conflict.name)
        if name not in self._drafts.unsaved:
            if open_one:
                open_one.reject()
        elif open_one:
            open_one.show_conflict(conflict)
        elif conflict.theirs != self._drafts.saved.get(name):
            self._dispute(conflict, then_save=False)

    def _before_reload(self, names: set[str]) -> None:
        """Typing must be in the draft to count as a clash, but flushing closes a field mid-sentence."""
        editing = next(
            (tree for tree in self._window.findChildren(EditableTree) if tree.open_control()), None
        )
        if editing.depends_on(names) if editing else self._workspace.file in names:
            self._workspace.flushing.emit()

    def _watch(self) -> None:
        """An atomic save replaces the file, which ends the watch on it, so this is done after each change."""
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if missing := [path for path in self._drafts.paths_to_watch() if path not in watched]:
            self._watcher.addPaths(missing)

    def _dispute(self, conflict: FileConflict, then_save: bool) -> None:
        name = conflict.name
        if earlier := self._disputes.get(name):
            earlier.reject()

        def settle(shown: FileConflict, keep_mine: bool) -> None:
            copy = self._drafts.settle(shown, keep_mine)
            self._disputes.pop(name, None)
            self._workspace.changed.emit()
            if then_save:
                self.save()
            self._workspace.noted.emit(
                f"The other version is kept as {copy.name}, beside the file." if copy else ""
            )

        self._disputes[name] = dialog = ConflictDialog(
            self._window, self._drafts.text(name), conflict, settle
        )
        dialog.finished.connect(lambda: self._disputes.pop(name, None))
        dialog.open()


def _listed(lines: list[str]) -> str:
    more = [f"and {len(lines) - _NAMED_IN_DIALOG} more"] * (len(lines) > _NAMED_IN_DIALOG)
    return "\n".join([*lines[:_NAMED_IN_DIALOG], *more])
