"""Follow the renames in an open project, and log them when the files or a record are saved."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from studio.project.editing.rename_detection import case_files, detect_renames
from studio.project.kinds import case_of, is_project_file
from studio.project.loading.current_ids import CurrentIds, rename_chain
from studio.project.loading.project import Project
from studio.project.storage.atomic import explain_os_error
from studio.project.storage.folder import FEEDBACK_FOLDER, PLAYTESTS_FOLDER, case_folder, stamp_of
from studio.project.storage.rename_log import RENAMES_FILE, Rename, RenameKind, log_renames, read_renames
from studio.schema.problems import StudioError

_IDS = (RenameKind.CASE, RenameKind.SUSPECT, RenameKind.EVIDENCE)


class RenameTracker:
    """Detects renames as the project changes, logs them, and moves a renamed case's other files."""

    def __init__(self, root: Path, project: Callable[[], Project]) -> None:
        self._root = root
        self._project = project
        self._seen = project()
        self._cases = case_files(self._seen)
        self._log: list[Rename] = []
        self._log_stamp: object = None
        self._outside: list[Rename] = []
        """Renames made on disk by another program, and not logged yet."""
        self._edited: list[Rename] = []
        """Renames made in the drafts, and not logged yet."""
        self._logged_unsaved: list[Rename] = []
        self._moves: list[Rename] = []
        """Logged renames of cases whose other files are still in the old folder."""
        self._ids = CurrentIds(self._seen, [])

    @property
    def ids(self) -> CurrentIds:
        self.note_edits()
        renames = [*self._logged(), *self._outside, *self._edited]
        if self._ids.project is not self._seen or self._ids.renames != renames:
            self._ids = CurrentIds(self._seen, renames)
        return self._ids

    def note_edits(self) -> None:
        self._edited += self._detect()

    def note_reload(self) -> None:
        """Note the renames found on rereading the disk, unless whoever made them has logged them."""
        for found in self._detect():
            alike = [one for one in (*self._logged(), *self._outside) if one.what is found.what]
            if rename_chain(found.old, [one for one in alike if not one.unsaved])[-1] != found.new:
                self._outside.append(found)

    def case_in(self, folder: str) -> str:
        """The case that the files in a folder belong to, given the renames that have not moved them yet."""
        return rename_chain(folder, self._unmoved())[-1]

    def folder_of(self, case: str) -> str:
        return rename_chain(case, [_reversed(one) for one in reversed(self._unmoved())])[-1]

    def log(self) -> None:
        """Write all pending renames to the log. Call it when the drafts are saved."""
        self.note_edits()
        self.log_outside()
        edited = _joined(self._edited)
        self._write(edited)
        self._moves += [one for one in edited if one.what is RenameKind.CASE]
        self._edited, self._logged_unsaved = [], []

    def log_outside(self) -> None:
        self._write(_joined(self._outside))
        self._outside = []

    def log_unsaved(self) -> None:
        """Log the way back from the drafts' ids, for a record saved with them in case they are discarded."""
        self.note_edits()
        edited = [one for one in _joined(self._edited) if one.what in _IDS]
        with suppress(StudioError):  # Saving the record meets the same error, and the next one tries again.
            self.log_outside()
            if edited != self._logged_unsaved:
                self._write([_reversed(one).model_copy(update={"unsaved": True}) for one in reversed(edited)])
                self._logged_unsaved = edited

    def move_files(self, unsaved: Collection[str]) -> None:
        """Move a renamed case's other files, once its own are all saved."""
        while self._moves and {self._moves[0].old, self._moves[0].new}.isdisjoint(map(case_of, unsaved)):
            _move_other_files(self._root, self._moves[0].old, self._moves[0].new)
            del self._moves[0]

    def _unmoved(self) -> list[Rename]:
        self.note_edits()
        return [*self._moves, *(one for one in self._edited if one.what is RenameKind.CASE)]

    def _detect(self) -> list[Rename]:
        if self._project() is self._seen:
            return []
        self._seen = self._project()
        renames, self._cases = detect_renames(self._cases, self._seen)
        return renames

    def _logged(self) -> list[Rename]:
        if (stamp := stamp_of(self._root / RENAMES_FILE)) != self._log_stamp:
            self._log, self._log_stamp = read_renames(self._root), stamp
        return self._log

    def _write(self, renames: Sequence[Rename]) -> None:
        # A new name or title alone matters only if records already exist.
        if renames and (any(one.what in _IDS for one in renames) or self._has_records()):
            log_renames(self._root, renames)

    def _has_records(self) -> bool:
        return (self._root / FEEDBACK_FOLDER).is_dir() or any(self._root.glob(f"cases/*/{PLAYTESTS_FOLDER}"))


def _reversed(rename: Rename) -> Rename:
    return rename.model_copy(update={"old": rename.new, "new": rename.old})


def _joined(renames: Sequence[Rename]) -> list[Rename]:
    """Merge consecutive renames: the keystrokes of a name make one, and one that was undone makes none."""
    joined: list[Rename] = []
    for one in renames:
        if joined and (joined[-1].what, joined[-1].case, joined[-1].new) == (one.what, one.case, one.old):
            one = one.model_copy(update={"old": joined.pop().old})
        if one.old != one.new:
            joined.append(one)
    return joined


def _move_other_files(root: Path, old: str, new: str) -> None:
    """Move a renamed case's playtests, images and the like. A file whose name is taken gets a number."""
    source, target = case_folder(root, old), case_folder(root, new)
    for directory, subfolders, files in os.walk(source, topdown=False):
        folder = Path(directory)
        for path in (folder / name for name in (*files, *subfolders)):
            name = path.relative_to(root).as_posix()
            is_own = is_project_file(name) and "/." not in name
            if not is_own and (path.is_symlink() or path.is_file()):
                _move(path, target / path.relative_to(source))
        with suppress(OSError):  # A new case may have taken the old id.
            folder.rmdir()


def _move(path: Path, target: Path) -> None:
    numbered = (target.with_stem(f"{target.stem}-{number}") for number in count(2))
    with explain_os_error(f"move {path} to {target.parent}"):
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(next(free for free in chain([target], numbered) if not os.path.lexists(free)))
