"""Tell what was renamed in an open project, follow those renames, and log them when the files are saved."""

import os
import shutil
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from studio.project.kinds import FileKind, case_of, is_project_file
from studio.project.loading.current_ids import CurrentIds, rename_chain
from studio.project.loading.pictures import picture_names
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.storage.atomic import explain_os_error
from studio.project.storage.folder import (
    FEEDBACK_FOLDER,
    PLAYTESTS_FOLDER,
    case_folder,
    is_picture_file,
    stamp_of,
)
from studio.project.storage.pictures import FolderPictures
from studio.project.storage.rename_log import RENAMES_FILE, Rename, RenameKind, log_renames, read_renames
from studio.schema.cases import Case, Suspect
from studio.schema.problems import StudioError
from studio.schema.terms import Language

# As in git, one thing is another renamed if they have half their parts in common.
_MIN_SIMILARITY = 0.5

_Named = TypeVar("_Named")


@dataclass
class CaseFiles:
    folder: Sequence[ProjectFile] = field(compare=False)
    case: ProjectFile | None
    suspects: dict[str, ProjectFile]


def case_files(project: Project, before: Mapping[str, CaseFiles]) -> dict[str, CaseFiles]:
    """Each case's own file and suspects. Those of a folder that has not changed are taken from `before`."""
    cases = {}
    for case in project.case_ids:
        folder, files = project.files_of(case), before.get(case)
        if not (files and files.folder is folder):
            own = next((file for file in reversed(folder) if file.kind is FileKind.CASE), None)
            files = CaseFiles(folder, own, {one.stem: one for one in folder if one.kind is FileKind.SUSPECT})
        if files.case or files.suspects:
            cases[case] = files
    return cases


def detect_renames(
    before: Mapping[str, CaseFiles], project: Project
) -> tuple[list[Rename], dict[str, CaseFiles]]:
    """The renames, and the files to compare with next. A half-typed file keeps its last whole version."""
    after = case_files(project, before)
    moved = _pairs(before, after, lambda files: _lines(files.case, *files.suspects.values()))
    renames = [Rename(what=RenameKind.CASE, old=old, new=new) for new, old in moved.items()]
    for key, files in after.items():
        if (earlier := before.get(moved.get(key, key))) and earlier != files:
            language = project.partial_content(key).language
            found = [*_in_case_file(earlier, files, language), *_in_suspects(earlier, files, language)]
            renames += [
                Rename(what=what, case=key, old=old, new=new) for what, old, new in found if old != new
            ]
    return renames, after


def _in_case_file(
    before: CaseFiles, after: CaseFiles, language: Language
) -> Iterator[tuple[RenameKind, str, str]]:
    old, new = (_whole_case(files.case, language) for files in (before, after))
    if new is None:
        after.case = before.case
    elif old is not None:
        if old.title and new.title:
            yield RenameKind.TITLE, str(old.title), str(new.title)
        was, now = (
            {
                str(item.id): {place, ("name", item.name), ("description", item.description)}
                for place, item in enumerate(case.evidence)
            }
            for case in (old, new)
        )
        yield from ((RenameKind.EVIDENCE, first, second) for second, first in _pairs(was, now, set).items())


def _in_suspects(
    before: CaseFiles, after: CaseFiles, language: Language
) -> Iterator[tuple[RenameKind, str, str]]:
    moved = _pairs(before.suspects, after.suspects, _lines)
    yield from ((RenameKind.SUSPECT, old, new) for new, old in moved.items())
    for key, file in after.suspects.items():
        earlier = before.suspects.get(moved.get(key, key))
        if earlier and earlier is not file and (old_name := _name(earlier, language)):
            if new_name := _name(file, language):
                yield RenameKind.NAME, old_name, new_name
            elif key not in moved:
                after.suspects[key] = earlier


def _whole_case(file: ProjectFile | None, language: Language) -> Case | None:
    """The case, or None while it has errors or an id that is being typed is blank or equals another."""
    case = file.parsed(language).document if file else None
    if not isinstance(case, Case):
        return None
    return case if len({item.id for item in case.evidence if item.id}) == len(case.evidence) else None


def _name(file: ProjectFile, language: Language) -> str:
    suspect = file.parsed(language).document
    return str(suspect.name) if isinstance(suspect, Suspect) else ""


def _lines(*files: ProjectFile | None) -> set[str]:
    return {line.strip() for file in files if file for line in file.text.splitlines()} - {""}


def _pairs(
    before: Mapping[str, _Named], after: Mapping[str, _Named], parts_of: Callable[[_Named], Set[Hashable]]
) -> dict[str, str]:
    """Map each new id to the most similar id that is gone, if any is similar enough."""
    gone = {old: parts_of(before[old]) for old in before.keys() - after.keys()}
    added = {new: parts_of(after[new]) for new in after.keys() - before.keys()}
    similarity = [
        (len(was & now) / max(len(was), len(now), 1), new, old)
        for old, was in gone.items()
        for new, now in added.items()
    ]
    pairs: dict[str, str] = {}
    for shared, new, old in sorted(similarity, reverse=True):
        if shared >= _MIN_SIMILARITY and new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs


_IDS = (RenameKind.CASE, RenameKind.SUSPECT, RenameKind.EVIDENCE)


class RenameTracker:
    """Detects renames as the project changes, logs them, and moves a renamed case's other files."""

    def __init__(self, root: Path, project: Callable[[], Project]) -> None:
        self._root = root
        self._project = project
        self._seen = project()
        self._cases = case_files(self._seen, {})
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
            old, new = self._moves[0].old, self._moves[0].new
            _move_other_files(self._root, old, new, self._pictures_of_new_case(old))
            del self._moves[0]

    def _pictures_of_new_case(self, case: str) -> set[Path]:
        """The pictures of a case that has taken a renamed one's id, and so has shared its folder."""
        found: set[Path] = set()
        later = [*self._moves[1:], *(one for one in self._edited if one.what is RenameKind.CASE)]
        owner = rename_chain(case, later)[-1]
        if owner in self._project().case_ids and self.folder_of(owner) == case:
            for name in picture_names(self._project().partial_content(owner)):
                with suppress(StudioError):
                    found.add(FolderPictures(self._root).find(case, name))
        return found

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


def _move_other_files(root: Path, old: str, new: str, still_used: Collection[Path]) -> None:
    """Move a renamed case's playtests, pictures and the like. Those that are still used there are copied."""
    source, target = case_folder(root, old), case_folder(root, new)
    for directory, subfolders, files in os.walk(source, topdown=False):
        folder = Path(directory)
        for path in (folder / name for name in (*files, *subfolders)):
            name = path.relative_to(root).as_posix()
            is_own = is_project_file(name) and "/." not in name
            if not is_own and (path.is_symlink() or path.is_file()):
                _move(path, target / path.relative_to(source), path in still_used)
        with suppress(OSError):  # A new case may have taken the old id.
            folder.rmdir()


def _move(path: Path, target: Path, is_still_used: bool) -> None:
    """Replace nothing. Of two files of one name, one gets a number, but never a picture that fields name."""
    numbered = (target.with_stem(f"{target.stem}-{number}") for number in count(2))
    with explain_os_error(f"move {path} to {target.parent}"):
        target.parent.mkdir(parents=True, exist_ok=True)
        free = next(one for one in chain([target], numbered) if not os.path.lexists(one))
        if free != target and is_picture_file(path.name):
            target.rename(free)
            free = target
        if is_still_used:
            shutil.copyfile(path, free, follow_symlinks=False)
        else:
            path.rename(free)
