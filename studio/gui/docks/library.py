"""The project's files, by case and by kind, with the shipped ones that fill in for them."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from studio.gui.controllers import Navigator, ProjectController
from studio.gui.widgets import markup
from studio.gui.widgets.theme import font_of
from studio.gui.widgets.wrapped_tree import Index, set_cell
from studio.project.kinds import SHIPPED, FileKind, case_of, is_shipped, is_superseded, kind_of
from studio.project.loading.skills import shipped_files
from studio.project.storage.shipped import shipped_skills
from studio.schema.records import file_stem
from studio.schema.text import Source

_FILE = Qt.ItemDataRole.UserRole
_GROUPS = {
    FileKind.SUSPECT: "Suspects",
    FileKind.ARCHETYPE: "Archetypes",
    FileKind.VOICE: "Voices",
    FileKind.EMOTION: "Emotions",
    FileKind.TACTIC: "Tactics",
    FileKind.MEMORY: "Memories",
    FileKind.PLAN: "Plans",
    FileKind.SCENE: "Crowd scenes",
    FileKind.QUESTION_SET: "Question sets",
    FileKind.PROFILE: "Crowd profiles",
}
_SETTINGS = "Rules and checks"
_OTHER = "Other files"
_ORDER = ("", *_GROUPS.values(), _SETTINGS, _OTHER)
_OPEN_AT_FIRST = ("Suspects", "Archetypes")

Section = tuple[str, str]
"""A case's id, or nothing for the skills, and a group within it."""


class Library(QTreeWidget):
    file_entered = Signal()
    """Enter was pressed on a file."""

    def __init__(self, project: ProjectController, navigator: Navigator) -> None:
        super().__init__()
        self._project = project
        self._navigator = navigator
        self._sections: dict[str, Section] = {}
        self._items: dict[str, QTreeWidgetItem] = {}
        self._section_items: dict[Section, QTreeWidgetItem] = {}
        self._marked: set[str] = set()
        self._listing: object = None
        self._names: object = None
        self.setAccessibleName("Library")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setUniformRowHeights(True)
        self.currentItemChanged.connect(self._open_item)
        self.itemClicked.connect(self._open_item)
        project.changed.connect(self._edited)
        for signal in (project.checked, project.saved):
            signal.connect(self.refresh)
        navigator.location_changed.connect(self._select)

    @property
    def is_on_heading(self) -> bool:
        item = self.currentItem()
        return item is not None and not item.data(0, _FILE)

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        # The arrow keeps its dark colour on a selected row, so the highlight must stop short of it.
        painter.fillRect(rect, self.palette().base())
        super().drawBranches(painter, rect, index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif (item := self.currentItem()) and self.is_on_heading:
            item.setExpanded(not item.isExpanded())
        else:
            self.file_entered.emit()

    def refresh(self) -> None:
        project = self._project
        snapshot = project.snapshot
        gone = project.drafts.unsaved.difference(snapshot.files)
        listing = ({name: file.kind for name, file in snapshot.files.items()}, gone, snapshot.unreadable)
        self._names = snapshot.files.keys()
        with QSignalBlocker(self):
            if listing != self._listing:
                self._listing = listing
                self._rebuild(dict(self._files()))
            self._mark()

    def _edited(self) -> None:
        # Listing thousands of files can wait for the check, unless one has come or gone.
        if self._project.snapshot.files.keys() == self._names:
            self._mark()
        else:
            self.refresh()
        if not self.hasFocus():
            self._select()  # An edit in the script opens the file that it changed.

    def _files(self) -> Iterator[tuple[str, Section]]:
        snapshot, drafts = self._project.snapshot, self._project.drafts
        for file in snapshot.files.values():
            yield file.name, (file.case or "", _group(file.kind))
        own = {(file.kind, file.stem.removesuffix("-base")) for file in snapshot.files_of(None)}
        for file in shipped_files():
            if (file.kind, file.stem) not in own:
                yield file.name, ("", _group(file.kind))
        gone = (name for name in drafts.unsaved if name not in snapshot.files)
        for name in (*gone, *(problem.source.file for problem in snapshot.unreadable)):
            yield name, self._sections.get(name) or (case_of(name) or "", _group(kind_of(name, None)))

    def _rebuild(self, sections: dict[str, Section]) -> None:
        expanded = {section: item.isExpanded() for section, item in self._section_items.items()}
        self._sections, self._items, self._section_items = sections, {}, {}
        self.clear()
        for name in sorted(sections, key=lambda name: (_rank(sections[name]), file_stem(name))):
            self._items[name] = item = QTreeWidgetItem(self._section(sections[name]), [_title(name)])
            item.setData(0, _FILE, name)
            item.setToolTip(0, markup.tooltip(name.removeprefix(SHIPPED)))
        for (case, group), item in self._section_items.items():
            at_first = case in ("", self._project.case_id) and group in ("", *_OPEN_AT_FIRST)
            item.setExpanded(expanded.get((case, group), at_first))
        self._select()

    def _section(self, section: Section) -> QTreeWidgetItem:
        if section not in self._section_items:
            case, group = section
            parent = self._section((case, "")) if group else self.invisibleRootItem()
            self._section_items[section] = item = QTreeWidgetItem(parent, [group or case or "Skills"])
            item.setFont(0, font_of(self, bold=not group))
        return self._section_items[section]

    def _mark(self) -> None:
        """Mark problems and unsaved edits. Only files that have a mark, or had one, are touched."""
        project = self._project
        worst = {problem.source.file: problem for problem in reversed(project.problems)}
        marked = {*worst, *project.drafts.unsaved, *shipped_skills()}
        for name in (marked | self._marked) & self._items.keys():
            sign, colour = "", "muted" if is_shipped(name) else ""
            if name in worst:
                sign, colour = "✖ " if worst[name].is_error else "▲ ", worst[name].severity.value
            text = f"{sign}{_title(name)}{self._suffix(name)}"
            set_cell(self._items[name], 0, text, colour, tip=name.removeprefix(SHIPPED))
        self._marked = marked

    def _suffix(self, name: str) -> str:
        if name in self._project.drafts.unsaved:
            return " •" if name in self._project.snapshot.files else " (deleted)"
        return " (shipped)" * is_shipped(name)

    def _select(self) -> None:
        if item := self._items.get(self._navigator.file):
            with QSignalBlocker(self):
                self.setCurrentItem(item)

    def _open_item(self, item: QTreeWidgetItem | None) -> None:
        name = item.data(0, _FILE) if item else None
        if name and name != self._navigator.file:
            self._navigator.open(Source(name))


def _group(kind: FileKind | None) -> str:
    return _OTHER if kind is None else "" if kind is FileKind.CASE else _GROUPS.get(kind, _SETTINGS)


def _rank(section: Section) -> tuple[bool, str, int]:
    case, group = section
    return not case, case, _ORDER.index(group)


def _title(name: str) -> str:
    return file_stem(name) + " (original)" * is_superseded(name)
