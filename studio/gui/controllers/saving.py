"""Save, follow changes on disk, and keep a journal of unsaved text in case of a crash."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.pending_edits import PendingEdits
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.tasks import timer
from studio.project.editing.drafts import FileConflict
from studio.project.editing.recovery import Journal
from studio.project.storage.preferences import Preferences, save_preferences
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError

_JOURNAL_MS = 300
_RELOAD_MS = 200
_RETRY_MS = 5000


class SaveController(QObject):
    conflicts_changed = Signal()
    failed = Signal(list)
    """Carries the reasons why a save was not whole."""

    def __init__(
        self,
        project: ProjectController,
        edits: PendingEdits,
        playtests: PlaytestController,
        preferences: Preferences,
        notifier: Notifier,
    ) -> None:
        super().__init__()
        self._project = project
        self._edits = edits
        self._playtests = playtests
        self._preferences = preferences
        self._notifier = notifier
        self._drafts = project.drafts
        self.journal = Journal(self._drafts)
        self.conflicts: dict[str, FileConflict] = {}
        """The files whose two versions the writer is being asked about."""
        self.other_writes: list[Callable[[], list[str]]] = []
        """Each writes what it has not yet, and returns why it could not."""
        self._blocking_save: set[str] = set()
        self._held_back: set[str] = set()
        self._is_journal_behind = False
        self._watcher = QFileSystemWatcher(self)
        self._journal_timer = timer(self, self.write_journal, _JOURNAL_MS)
        self._reload_timer = timer(self, self._follow_disk, _RELOAD_MS)
        self.retry_timer = timer(self, self._retry_quietly, _RETRY_MS, repeats=True)
        self.retry_timer.start()
        self._watcher.fileChanged.connect(self._reload_soon)
        self._watcher.directoryChanged.connect(self._reload_soon)
        project.changed.connect(self._write_journal_soon)
        edits.changed.connect(self._write_journal_soon)
        notifier.released.connect(self._release_conflicts)
        self._watch()

    def save(self) -> bool:
        """Save everything, and return whether all went well."""
        count, errors = len(self._drafts.unsaved), []
        for error in self._project.save(has_conflicts=bool(self.conflicts)):
            if isinstance(error, FileConflict):
                self.conflicts[error.name] = error
                self._blocking_save.add(error.name)
            else:
                errors.append(str(error))
        errors = list(dict.fromkeys([*errors, *self.retry_writes()]))
        self.write_journal()
        self.conflicts_changed.emit()
        if errors:
            self.failed.emit(errors)
        elif not self._drafts.unsaved:
            self._notifier.status(f"Saved {counted(count, 'file')}." if count else "Nothing to save.")
        return not (self._drafts.unsaved or errors)

    def save_preferences(self) -> None:
        try:
            save_preferences(self._preferences)
        except StudioError as error:
            self._notifier.error(f"{error} Settings are not saved until that is mended.")

    def retry_writes(self) -> list[str]:
        """Write the playtests, notes and profiles that are not written yet. Returns why any still fail."""
        errors = [*self._playtests.retry_saving(), *(one for write in self.other_writes for one in write())]
        if self._preferences.profiles != self._preferences.base.profiles:
            try:
                save_preferences(self._preferences)
            except StudioError as error:
                errors.append(str(error))
        return errors

    def resolve(self, conflict: FileConflict, keep_mine: bool) -> None:
        """Choose one version, and go on with the save that met the conflict, if there was one."""
        copy, was_saving = self._project.resolve(conflict, keep_mine), conflict.name in self._blocking_save
        self.postpone(conflict.name)
        if was_saving:
            self.save()
        self._notifier.status(f"The other version is kept as {copy.name}, beside the file." if copy else "")

    def postpone(self, name: str) -> None:
        """Stop asking about a conflict. The next save meets it again."""
        self.conflicts.pop(name, None)
        self._blocking_save.discard(name)
        self.conflicts_changed.emit()

    def write_journal(self) -> None:
        """Bring the journal up to date now. An open field stays open."""
        if self._journal_timer.signalsBlocked():
            return  # The journal is closed.
        pending: Mapping[str, str] = {}
        try:
            pending = self._edits.texts()
        finally:  # An error in one field must not cost the other drafts their copy.
            self._is_journal_behind = not self._notifier.attempt(lambda: self.journal.keep(pending))

    def stop(self) -> None:
        """Close the journal, once the user has saved or discarded everything."""
        for running in (self._journal_timer, self._reload_timer, self.retry_timer):
            running.stop()
        self._watcher.blockSignals(True)
        self._journal_timer.blockSignals(True)
        self.journal.close()
        with suppress(StudioError):  # Records are still found by an unchanged name.
            self._drafts.renames.log_outside()

    def _write_journal_soon(self) -> None:
        if not self._journal_timer.isActive():
            self._journal_timer.start()

    def _retry_quietly(self) -> None:
        # Once a full disk has room again, a crash must lose nothing.
        self.retry_writes()
        if self._is_journal_behind:
            with suppress(StudioError):
                self.journal.keep(self._edits.texts())
                self._is_journal_behind = False

    def _reload_soon(self) -> None:
        self._reload_timer.start()

    def _release_conflicts(self) -> None:
        if self._held_back:
            self._reload_soon()

    def _follow_disk(self) -> None:
        # Typing must be in the draft to count as a conflict.
        found = self._project.reload_changed(before_reload=self._edits.commit)
        folders = len(self._watcher.directories())
        self._watch()
        if len(self._watcher.directories()) > folders:
            self._reload_soon()  # A new folder may have been filled since the search, with nobody watching.
        # One that is being asked about follows the disk too, even back to the text that was edited.
        self._held_back |= {*self.conflicts, *(conflict.name for conflict in found)}
        # A file's two versions could give the case away, so they wait until a player has left.
        while self._held_back and not self._notifier.is_held:
            with suppress(StudioError):  # Saving says why a file cannot be read.
                self._update_conflict(self._drafts.conflict(self._held_back.pop()))

    def _update_conflict(self, conflict: FileConflict) -> None:
        name = conflict.name
        if name not in self._drafts.unsaved:
            self.postpone(name)
        elif name in self.conflicts or conflict.theirs != self._drafts.saved.get(name):
            self.conflicts[name] = conflict
            self.conflicts_changed.emit()

    def _watch(self) -> None:
        # An atomic save replaces the file, which ends the watch on it, so this is done after each change.
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if missing := [path for path in self._drafts.paths_to_watch() if path not in watched]:
            self._watcher.addPaths(missing)
