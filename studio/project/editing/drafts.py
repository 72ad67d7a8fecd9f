"""An open project: the texts on disk, the texts being edited, and their undo history.

A step that spans files sits in each of their histories, which Qt's undo stack cannot do.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from studio.project.editing.rename_tracker import RenameTracker
from studio.project.kinds import is_project_file, is_shipped
from studio.project.loading.project import Project
from studio.project.storage.atomic import explain_os_error, write_text
from studio.project.storage.folder import (
    FileError,
    Stamp,
    read_project,
    read_text,
    search,
    stamp_of,
)
from studio.project.storage.pictures import FolderPictures
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc
from studio.support.file_moves import move_into_place

Texts = dict[str, str | None]
"""Files by name. None is a file that does not exist."""


@dataclass(eq=False)
class UndoStep:
    label: str
    before: Texts
    after: Texts
    merge_key: object = None
    """Consecutive steps with the same key, such as the keystrokes of a phrase, merge into one."""


class History:
    """Undo and redo, file by file. A step that changed several files is undone in all of them at once."""

    def __init__(self) -> None:
        self._done: dict[str, list[UndoStep]] = defaultdict(list)
        self._undone: dict[str, list[UndoStep]] = defaultdict(list)

    def push(self, step: UndoStep) -> None:
        for name in step.after:
            for abandoned in self._undone.pop(name, ()):
                self._forget_redo(abandoned)
        last, *others = {self.to_undo(name) for name in step.after}
        has_same_key = last is not None and step.merge_key is not None and last.merge_key is step.merge_key
        if last and has_same_key and not others and last.after.keys() == step.after.keys():
            last.after = step.after
        else:
            for name in step.after:
                self._done[name].append(step)

    def to_undo(self, name: str) -> UndoStep | None:
        return next(reversed(self._done.get(name, ())), None)

    def to_redo(self, name: str) -> UndoStep | None:
        return next(reversed(self._undone.get(name, ())), None)

    def undo(self, name: str) -> Texts:
        step = self._shift(name, self._done, self._undone, "Undo")
        return step.before if step else {}

    def redo(self, name: str) -> Texts:
        step = self._shift(name, self._undone, self._done, "Redo")
        return step.after if step else {}

    def _forget_redo(self, step: UndoStep) -> None:
        """Drop a step from the redo stacks of all its files, along with the steps that built on it."""
        for name in step.after:
            waiting = self._undone.get(name, [])
            if step in waiting:
                later = waiting[: waiting.index(step)]
                del waiting[: len(later) + 1]
                for dependent in later:
                    self._forget_redo(dependent)

    @staticmethod
    def _shift(
        name: str, source: dict[str, list[UndoStep]], to: dict[str, list[UndoStep]], verb: str
    ) -> UndoStep | None:
        if not source.get(name):
            return None
        step = source[name][-1]
        for other in step.after:
            if source[other][-1] is not step:
                raise StudioError(f"“{step.label}” also changed {other}. {verb} the other edits there first.")
        for other in step.after:
            to[other].append(source[other].pop())
        step.merge_key = None
        return step


class FileConflict(StudioError):
    """A file was changed both here and on disk."""

    def __init__(self, name: str, theirs: str | None) -> None:
        super().__init__(f"{name} was changed outside the studio.")
        self.name = name
        self.theirs = theirs


class Drafts:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._listing = search(root)
        self._stamps = self._stamp_files(self._listing.files)
        self._picture_stamps = self._stamp_files(self._listing.pictures)
        texts = read_project(root)
        self.saved = texts.by_name
        """The text that each draft started from."""
        self.pictures = FolderPictures(root, lambda case: self.renames.folder_of(case))
        """They follow unsaved renames, and so are only for the thread that edits."""
        self.project = Project.from_texts(texts.by_name, texts.unreadable, self.pictures)
        self.history = History()
        self.renames: RenameTracker = RenameTracker(root, lambda: self.project)
        self.unsaved: set[str] = set()
        self._conflicted: set[str] = set()
        """Files that changed on disk under an edit. Undoing the edit does not make them match the disk."""

    def text(self, name: str) -> str | None:
        file = self.project.file(name)
        return file.text if file else None

    def why_locked(self, name: str) -> str:
        """The reason that a file cannot be edited, or "" if it can."""
        file = self.project.file(name)
        if is_shipped(name):
            return "This file came with the studio and is read-only."
        if file and file.is_newer:
            return "This file is from a newer Sleuth Studio, so it is left untouched."
        return next((one.message for one in self.project.unreadable if one.source.file == name), "")

    def change(self, label: str, texts: Mapping[str, str | None], merge_key: object = None) -> None:
        self.renames.note_edits()
        self._change(label, texts, merge_key)

    def undo(self, name: str) -> None:
        self.renames.note_edits()
        self._apply(self.history.undo(name))

    def redo(self, name: str) -> None:
        self.renames.note_edits()
        self._apply(self.history.redo(name))

    def save(self, name: str) -> None:
        """Write a file. Raises FileConflict, and writes nothing, if the one on disk is not the one edited."""
        if name not in self.unsaved and self.text(name) is None:
            return  # Its file has been respelt, and deleting it now would take the new one.
        self._respell(name)
        text, theirs = self.text(name), self._on_disk(name)
        if theirs not in (self.saved.get(name), text):
            self._conflicted.add(name)
            raise FileConflict(name, theirs)
        self.renames.log()
        if text is None:
            self._delete(name)
        elif text != theirs:
            write_text(self.root / name, text)
        self._conflicted.discard(name)
        self._rebase(name, text)
        self.renames.move_files(self.unsaved)

    def save_order(self) -> list[str]:
        """The unsaved files, with deletions last, so that a renamed file is never in neither place."""
        return sorted(self.unsaved, key=lambda name: (self.text(name) is None, name))

    def reload_changed(self, warn: Callable[[set[str]], object] | None = None) -> list[FileConflict]:
        """Reload the clean files that changed on disk, and return the conflicts with unsaved edits.

        `warn` is first called with the files that have another text there, and may still edit them.
        """
        self._listing = search(self.root)
        stamps, before = self._stamp_files(self._listing.files), self._stamps
        self._stamps = stamps
        found: dict[str, str | None] = {}
        problems = {}
        for name in sorted(name for name in stamps | before if stamps.get(name) != before.get(name)):
            try:
                found[name] = self._on_disk(name)
            except FileError as error:
                found[name], problems[name] = None, error.problem
        if warn and (changed := {name for name, theirs in found.items() if theirs != self.saved.get(name)}):
            warn(changed)
        conflicts, reloaded, unreadable = [], {}, []
        for name, theirs in found.items():
            if name in problems:
                if name in self.unsaved:
                    continue  # It is not gone, and saving says what is wrong with it.
                unreadable.append(problems[name])
            self._conflicted.discard(name)
            if name not in self.unsaved or theirs == self.text(name):
                reloaded[name] = theirs
            elif theirs != self.saved.get(name):
                self._conflicted.add(name)
                conflicts.append(FileConflict(name, theirs))
        self._reload(reloaded)
        if unreadable:
            unreadable = [*self.project.unreadable, *unreadable]
            self.project = Project(self.project.files.values(), unreadable, pictures=self.pictures)
        return conflicts

    def notice_pictures(self) -> bool:
        """Whether a picture has been added, changed or removed since the last call, as of the last reload."""
        before, self._picture_stamps = self._picture_stamps, self._stamp_files(self._listing.pictures)
        return self._picture_stamps != before

    def paths_to_watch(self) -> set[str]:
        """The files last seen on disk, and every folder in which another could appear."""
        files = (f"{self.root}/{name}" for name in (*self._stamps, *self._picture_stamps))
        return {str(self.root), *self._listing.folders, *files}

    def other_files(self, folder: str) -> list[str]:
        """What a folder holds besides the project's files, such as images. Hidden files are left out."""
        top = self.root / folder
        names = (path.relative_to(top).as_posix() for path in top.rglob("*") if not path.is_dir())
        return sorted(
            name for name in names if "/." not in f"/{name}" and not is_project_file(f"{folder}/{name}")
        )

    def conflict(self, name: str) -> FileConflict:
        """A file's conflict with what is on disk now."""
        return FileConflict(name, self._on_disk(name))

    def resolve_conflict(self, shown: FileConflict, keep_mine: bool) -> Path | None:
        """Choose one version. The other is kept in a file beside it, whose path is returned.

        The disk may have changed since it was shown. Keeping mine never replaces a text that was not seen.
        """
        name = shown.name
        conflict = self.conflict(name)
        if keep_mine and conflict.theirs not in (shown.theirs, self.saved.get(name)):
            conflict = shown
        discarded, whose = (conflict.theirs, "theirs") if keep_mine else (self.text(name), "mine")
        copies = (self.root / f"{name}.{whose}-{number}.bak" for number in count(1))
        copy = next(path for path in copies if not path.exists())
        if discarded is not None:
            write_text(copy, discarded)
        self._conflicted.discard(name)
        if keep_mine:
            self._rebase(name, conflict.theirs)
        else:
            self._reload({name: conflict.theirs})
        return None if discarded is None else copy

    def restore(self, name: str, base: str | None, text: str | None) -> None:
        """Bring back a draft. If the file has moved on from its base, saving it is a conflict."""
        # Renames are noted only after the last file, since one takes two: the old and the new.
        self._change("Restore unsaved text", {name: text})
        if base != self.saved.get(name):
            self._conflicted.add(name)
        self._rebase(name, base)

    def _change(self, label: str, texts: Mapping[str, str | None], merge_key: object = None) -> None:
        after = {name: text for name, text in texts.items() if text != self.text(name)}
        for name in after:
            # Someone typing a higher format number must still be able to take it back.
            if name not in self.unsaved and (reason := self.why_locked(name)):
                raise StudioError(reason)
        if after:
            self.history.push(UndoStep(label, {name: self.text(name) for name in after}, after, merge_key))
            self._apply(after)

    def _reload(self, texts: Mapping[str, str | None]) -> None:
        broken = {problem.source.file for problem in self.project.unreadable}
        changed = {name: text for name, text in texts.items() if text != self.text(name) or name in broken}
        for name, text in changed.items():
            if self.history.to_undo(name) or self.history.to_redo(name):
                self.history.push(UndoStep("Reload from disk", {name: self.text(name)}, {name: text}))
        self.renames.note_edits()
        self._apply(changed)
        self.renames.note_reload()
        for name, text in texts.items():
            self._rebase(name, text)

    def _apply(self, texts: Mapping[str, str | None]) -> None:
        if texts:
            self.project = self.project.edited(texts)
        for name in texts:
            self._rebase(name, self.saved.get(name))

    def _rebase(self, name: str, base: str | None) -> None:
        if base is None:
            self.saved.pop(name, None)
        else:
            self.saved[name] = base
        if self.text(name) == base and name not in self._conflicted:
            self.unsaved.discard(name)
        else:
            self.unsaved.add(name)

    def _on_disk(self, name: str) -> str | None:
        return read_text(self.root / name, name) if (self.root / name).exists() else None

    def _respell(self, name: str) -> None:
        """Rename a file that is to be deleted if `name` is the same file, as on Windows and Macs."""
        path, folded = self.root / name, to_nfc(name).casefold()
        twins = (old for old in self.unsaved if old != name and to_nfc(old).casefold() == folded)
        old = next((old for old in twins if self.text(old) is None), None)
        with explain_os_error(f"rename {old}"):
            if old and path.exists() and (self.root / old).exists() and path.samefile(self.root / old):
                move_into_place(self.root / old, path)
                self._rebase(name, self.saved.get(old))
                self._rebase(old, None)

    def _delete(self, name: str) -> None:
        with explain_os_error(f"delete {name}"):
            (self.root / name).unlink(missing_ok=True)

    def _stamp_files(self, names: Iterable[str]) -> dict[str, Stamp]:
        return {name: stamp for name in names if (stamp := stamp_of(f"{self.root}/{name}"))}
