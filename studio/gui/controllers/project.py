"""The open project as the docks share it: its drafts, its problems, and what is being looked at."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from studio.analysis.checks import review_steps
from studio.language.text import has_hangul, load_dictionary
from studio.project.bulk import loading
from studio.project.checks import in_order
from studio.project.current_ids import CurrentIds
from studio.project.editing.drafts import Drafts
from studio.project.kinds import FileKind, case_of
from studio.project.loader import Project
from studio.project.names import known_names
from studio.project.outputs import refuse_overwriting
from studio.project.skills import read
from studio.project.usages import owner_at
from studio.schema.content import Content
from studio.schema.problems import Problem, StudioError
from studio.schema.records import ReferenceKind
from studio.schema.terms import Language
from studio.schema.text import FieldPath, Source

_CHECK_DELAY_MS = 150
_CHECK_SLICE_SECONDS = 0.015


class ProjectController(QObject):
    changed = Signal()
    """The texts, or the case in play."""
    saved = Signal()
    checked = Signal()
    opened = Signal(object)
    """A Source to show in the editor."""
    entered = Signal()
    file_wanted = Signal(str)
    """An entry of File ▸ New."""
    field_selected = Signal(object)
    flushing = Signal()
    """Whatever is half typed must be committed now."""
    typing = Signal()
    typing_wanted = Signal()
    """Boxes that type straight into a draft must not wait for a pause."""
    refused = Signal(str)
    mislaid = Signal(str)
    """What was typed for an edit that has just been refused."""
    noted = Signal(str)

    def __init__(self, root: Path) -> None:
        super().__init__()
        with loading():
            self.drafts = Drafts(root)
        self.file = ""
        self.inputs: dict[Path, str] = {}
        """Other files that have been read, each with what it holds. No export may replace one."""
        self.problems: list[Problem] = []
        self.half_typed: Callable[[], Mapping[str, str]] = dict
        """Files as they would be if the field being edited were committed."""
        self._case_id = ""
        self._checking: Iterator[Iterable[Problem]] | None = None
        self._found: list[Problem] = []
        self._warming: dict[Language, Thread] = {}
        self._check_timer = QTimer(self, singleShot=True)
        self._check_timer.timeout.connect(self._check_a_while)
        self.changed.connect(self.check_soon)

    @property
    def snapshot(self) -> Project:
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

    def content(self) -> Content:
        """The case in play. Raises StudioError, with what to do, if it cannot be played."""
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

    def choose_case(self, case_id: str) -> None:
        before, self._case_id = self.case_id, case_id
        if case_id != before:
            self.changed.emit()

    def open(self, source: Source) -> None:
        if source.file:
            self.flushing.emit()
            self.file = source.file
            self.choose_case(case_of(source.file) or self.case_id)
            self.opened.emit(source)

    def work_on(self, name: str) -> None:
        """Open a file and give the editor the keyboard."""
        self.open(Source(name))
        self.entered.emit()

    def change(self, label: str, texts: Mapping[str, str | None], run: object = None) -> None:
        self.update(lambda: self.drafts.change(label, texts, run))

    def edit(self, name: str, label: str, edit: Callable[[str], str], run: object = None) -> bool:
        """Change one file's text. If that is refused, say why and return False."""
        return self.attempt(lambda: self.change(label, {name: edit(self.drafts.text(name) or "")}, run))

    def undo(self) -> None:
        self._travel(self.drafts.undo)

    def redo(self) -> None:
        self._travel(self.drafts.redo)

    def update(self, change: Callable[[], object]) -> None:
        """Do something to the drafts, and tell the docks if it changed the project."""
        before = self.snapshot
        change()
        if self.snapshot is not before:
            self.changed.emit()

    def attempt(self, run: Callable[[], object]) -> bool:
        try:
            run()
        except StudioError as error:
            self.refused.emit(str(error))
            return False
        return True

    def names(self, target: ReferenceKind, path: FieldPath) -> Collection[str]:
        """What a reference at this place in the open file may name."""
        content = self.find_content()
        skills = content.skills if content else self.snapshot.skills(Language.ENGLISH)
        file = self.snapshot.file(self.file)
        document = read(file, content.language if content else Language.ENGLISH).document if file else None
        return known_names(target, skills, content, owner_at(document, path, content))

    def refuse_overwriting(self, path: Path) -> None:
        refuse_overwriting(path, [self.drafts.root], self.inputs)

    def stop(self) -> None:
        self._check_timer.stop()

    def _travel(self, step: Callable[[str], None]) -> None:
        self.flushing.emit()
        before = self.snapshot.files
        self.attempt(lambda: self.update(lambda: step(self.file)))
        # Undoing a rename takes the open file away and brings back the old one.
        returned = [name for name in self.snapshot.files if name not in before]
        if returned and self.snapshot.file(self.file) is None:
            self.open(Source(returned[0]))

    def check_soon(self) -> None:
        self._checking = None
        self._check_timer.start(_CHECK_DELAY_MS)

    def _check_a_while(self) -> None:
        """A large project takes long to check, so it is done in slices, and dropped when an edit comes."""
        if self._checking is None:
            if not self._dictionaries_are_loaded():
                self._check_timer.start(_CHECK_DELAY_MS)
                return
            self._checking, self._found = review_steps(self.snapshot), []
        deadline = time.perf_counter() + _CHECK_SLICE_SECONDS
        with loading():
            for found in self._checking:
                self._found += found
                if time.perf_counter() > deadline:
                    self._check_timer.start(0)
                    return
        self.problems = in_order(self._found)
        self.checked.emit()

    def _dictionaries_are_loaded(self) -> bool:
        """Some checks need them, and each takes a while, so they load in the background."""
        cases = (file for case in self.snapshot.case_ids for file in self.snapshot.files_of(case))
        has_korean = any(has_hangul(file.text) for file in cases if file.kind is FileKind.CASE)
        for language in Language if has_korean else (Language.ENGLISH,):
            if language not in self._warming:
                self._warming[language] = Thread(target=_warm, args=(language,), daemon=True)
                self._warming[language].start()
        return not any(thread.is_alive() for thread in self._warming.values())


def _warm(language: Language) -> None:
    # The studio may end meanwhile. If not, the first check meets the same fault, and shows it.
    with suppress(StudioError):
        load_dictionary(language)
