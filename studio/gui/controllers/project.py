"""The open project: its drafts, the case in play, and its problems."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Signal

from studio.analysis.checks import review_steps
from studio.gui.controllers.warming import has_patterns, warm_language
from studio.gui.tasks import timer
from studio.language.text import has_hangul
from studio.project.checks import sorted_problems
from studio.project.editing.drafts import Drafts, FileConflict
from studio.project.editing.recovery import Journal
from studio.project.kinds import FileKind
from studio.project.loading.current_ids import CurrentIds
from studio.project.loading.project import Project
from studio.project.loading.references import known_names, owner_at
from studio.project.loading.skills import parse_file
from studio.project.storage.outputs import refuse_overwriting
from studio.project.storage.pictures import add_picture_file
from studio.schema.content import Content
from studio.schema.problems import Problem, StudioError
from studio.schema.records import Document
from studio.schema.reference_types import ReferenceKind
from studio.schema.terms import Language
from studio.schema.text import FieldPath
from studio.support.gc_pause import gc_paused

_CHECK_DELAY_MS = 150
_CHECK_SLICE_SECONDS = 0.01
_WAIT_MS = 10


class ProjectController(QObject):
    changed = Signal()
    """The texts have changed, or another case is in play."""
    saved = Signal()
    """The files on disk may have changed."""
    checked = Signal()
    warmed = Signal()
    """The dictionary of the case in play is loaded, so composing a prompt will not wait for it."""
    pictures_changed = Signal()
    """A picture's file has been added, changed or removed."""

    def __init__(self, drafts: Drafts) -> None:
        super().__init__()
        self.drafts = drafts
        self.inputs: dict[Path, str] = {}
        """Other files that have been read, each with what it holds. No export may replace one."""
        self.problems: list[Problem] = []
        self._case_id = ""
        self._checking: Iterator[Iterable[Problem] | None] | None = None
        self._found: list[Problem] = []
        self._warming: dict[Language, Thread] = {}
        self._check_timer = timer(self, self._run_check_slice)
        self.changed.connect(self.check_soon)
        self.pictures_changed.connect(self.check_soon)

    @property
    def snapshot(self) -> Project:
        """The files with their unsaved edits. Each edit makes a new one."""
        return self.drafts.project

    @property
    def ids(self) -> CurrentIds:
        return self.drafts.renames.ids

    @property
    def case_id(self) -> str:
        cases = self.snapshot.case_ids
        case = self._case_id if self._case_id in ("", *cases) else self.ids.case(self._case_id)
        return case if case in cases else next(iter(cases), "")

    @property
    def is_checking(self) -> bool:
        return self._check_timer.isActive()

    @property
    def missing_kind(self) -> FileKind | None:
        """The kind of file that a new project needs next before it can be played."""
        if not self.case_id:
            return FileKind.CASE
        kinds = {file.kind for file in self.snapshot.files_of(self.case_id)}
        return None if FileKind.SUSPECT in kinds else FileKind.SUSPECT

    def content(self) -> Content:
        """Return the case in play. Raises StudioError, with what to do, if it cannot be played."""
        if not self.case_id:
            raise StudioError("There is no case yet. Choose File ▸ New ▸ Case.")
        content = self.snapshot.content(self.case_id)
        if not content.suspects and content.broken_suspects:
            raise StudioError(
                "No suspect can be played until their file's errors are mended. See View ▸ Problems."
            )
        if not content.suspects:
            raise StudioError("This case has no suspect yet. Choose File ▸ New ▸ Suspect.")
        return content

    def find_content(self) -> Content | None:
        return self.snapshot.find_content(self.case_id) if self.case_id else None

    def document(self, name: str) -> Document | None:
        """Return a file in the language of the case in play, unless it is gone or has errors."""
        file, content = self.snapshot.file(name), self.find_content()
        return parse_file(file, content.language if content else Language.ENGLISH).document if file else None

    def picture_path(self, name: str, case_id: str = "") -> Path | None:
        """Return the file to draw for an `image` field of a case, by default the one in play."""
        return self.drafts.pictures.path(case_id or self.case_id, name)

    def add_pictures(self, pictures: Mapping[str, bytes]) -> None:
        """Write an import's pictures, by their names within the project. They have no drafts to wait in."""
        for name, data in pictures.items():
            add_picture_file(self.drafts.root, self.drafts.root / name, data)

    def choose_case(self, case_id: str) -> None:
        before, self._case_id = self.case_id, case_id
        if case_id != before:
            self.changed.emit()

    def change(self, label: str, texts: Mapping[str, str | None], run: object = None) -> None:
        with self._changing():
            self.drafts.change(label, texts, run)

    def edit(self, name: str, label: str, edit: Callable[[str], str], run: object = None) -> None:
        """Change one file's text. Consecutive edits with the same `run` are undone together."""
        self.change(label, {name: edit(self.drafts.text(name) or "")}, run)

    def undo(self, name: str) -> None:
        with self._changing():
            self.drafts.undo(name)

    def redo(self, name: str) -> None:
        with self._changing():
            self.drafts.redo(name)

    def save(self, has_conflicts: bool) -> list[StudioError]:
        """Write every changed file, so that references between them stay whole, and return the failures."""
        errors: list[StudioError] = []
        for name in self.drafts.save_order():
            if self.drafts.text(name) is None and (errors or has_conflicts):
                continue  # Its text may have moved to a file that could not be saved.
            try:
                self.drafts.save(name)
            except StudioError as error:
                errors.append(error)
        try:
            self.drafts.renames.move_files(self.drafts.unsaved)  # Any that an earlier save could not move.
        except StudioError as error:
            errors.append(error)
        self.saved.emit()
        return errors

    def reload_changed(self, before_reload: Callable[[set[str]], object]) -> list[FileConflict]:
        with self._changing():
            conflicts = self.drafts.reload_changed(before_reload)
        if self.drafts.notice_pictures():
            self.pictures_changed.emit()
        self.saved.emit()
        return conflicts

    def resolve(self, conflict: FileConflict, keep_mine: bool) -> Path | None:
        """Choose one version of a file, and return where the other is kept."""
        copy = self.drafts.resolve_conflict(conflict, keep_mine)
        self.changed.emit()
        return copy

    def restore(self, journal: Journal, names: Iterable[str], on_error: Callable[[str], None]) -> None:
        for name in names:
            try:
                journal.restore(name)
            except StudioError as error:
                on_error(str(error))
        self.changed.emit()

    def names(self, name: str, target: ReferenceKind, path: FieldPath) -> Collection[str]:
        """Return what a reference at this place in a file may name."""
        content = self.find_content()
        skills = content.skills if content else self.snapshot.skills(Language.ENGLISH)
        return known_names(target, skills, content, owner_at(self.document(name), path, content))

    def refuse_overwriting(self, path: Path) -> None:
        refuse_overwriting(path, [self.drafts.root], self.inputs)

    async def until_warm(self) -> None:
        while not self._is_warm():  # noqa: ASYNC110 (threads set no event of this loop)
            await asyncio.sleep(_WAIT_MS / 1000)

    def stop(self) -> None:
        self._check_timer.stop()

    def check_soon(self) -> None:
        self._checking = None
        self._check_timer.start(_CHECK_DELAY_MS)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = self.snapshot
        yield
        if self.snapshot is not before:
            self.changed.emit()

    def _run_check_slice(self) -> None:
        """Run one slice of the check, which is slow in a large project. An edit starts it again."""
        if self._checking is None:
            if not self._is_warm() or any(thread.is_alive() for thread in self._warming.values()):
                self._check_timer.start(_CHECK_DELAY_MS)
                return
            self._checking, self._found = review_steps(self.snapshot, has_patterns), []
        deadline = time.perf_counter() + _CHECK_SLICE_SECONDS
        with gc_paused():
            for found in self._checking:
                self._found += found or ()
                if found is None or time.perf_counter() > deadline:
                    self._check_timer.start(_WAIT_MS if found is None else 0)
                    return
        self.problems = sorted_problems(self._found)
        self.checked.emit()

    def _is_warm(self) -> bool:
        """Start loading the dictionaries that the checks need, and say if the case in play has its own."""
        cases = (file for case in self.snapshot.case_ids for file in self.snapshot.files_of(case))
        content = self.find_content()
        has_korean = any(has_hangul(file.text) for file in cases if file.kind is FileKind.CASE)
        for language in Language if has_korean else (Language.ENGLISH,):
            if language not in self._warming:
                self._warming[language] = warm_language(language, content)
        needed = self._warming.get(content.language if content else Language.ENGLISH)
        if needed and needed.is_alive():
            return False
        self.warmed.emit()
        return True
