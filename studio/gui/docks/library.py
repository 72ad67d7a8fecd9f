"""The project's files, by case and by kind, with the shipped ones that fill in for them."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from studio.gui.controllers.project import ProjectController
from studio.gui.widgets import markup
from studio.gui.widgets.theme import ink
from studio.gui.widgets.wrapped_tree import Index
from studio.project.kinds import SHIPPED, FileKind, case_of, is_shipped, is_superseded, kind_of
from studio.project.skills import shipped_files
from studio.project.storage import shipped_skills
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

Shelf = tuple[str, str]
"""A case's id, or nothing for the skills, and a group within it."""


class Library(QTreeWidget):
    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self._shelved: dict[str, Shelf] = {}
        self._items: dict[str, QTreeWidgetItem] = {}
        self._shelves: dict[Shelf, QTreeWidgetItem] = {}
        self._marked: set[str] = set()
        self._stock: object = None
        self._names: object = None
        self.setAccessibleName("Library")
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setUniformRowHeights(True)
        self.currentItemChanged.connect(self._chose)
        self.itemClicked.connect(self._chose)
        workspace.changed.connect(self._edited)
        for signal in (workspace.checked, workspace.saved):
            signal.connect(self.refresh)
        workspace.opened.connect(self._select)

    def item_for(self, name: str) -> QTreeWidgetItem:
        return self._items[name]

    @property
    def is_on_heading(self) -> bool:
        item = self.currentItem()
        return item is not None and not item.data(0, _FILE)

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        # The arrow keeps its dark ink on a selected row, so the highlight must stop short of it.
        painter.fillRect(rect, self.palette().base())
        super().drawBranches(painter, rect, index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif (item := self.currentItem()) and self.is_on_heading:
            item.setExpanded(not item.isExpanded())
        else:
            self._workspace.entered.emit()

    def refresh(self) -> None:
        workspace = self._workspace
        project = workspace.project
        gone = workspace.drafts.unsaved.difference(project.files)
        stock = ({name: file.kind for name, file in project.files.items()}, gone, project.unreadable)
        self._names = project.files.keys()
        with QSignalBlocker(self):
            if stock != self._stock:
                self._stock = stock
                self._shelve(dict(self._files()))
            self._mark()

    def _edited(self) -> None:
        """Taking stock of thousands of files can wait for the check, unless one has come or gone."""
        if self._workspace.project.files.keys() == self._names:
            self._mark()
        else:
            self.refresh()
        if not self.hasFocus():
            self._select()  # An edit in the script opens the file that it changed.

    def _files(self) -> Iterator[tuple[str, Shelf]]:
        project, drafts = self._workspace.project, self._workspace.drafts
        for file in project.files.values():
            yield file.name, (file.case or "", _group(file.kind))
        own = {(file.kind, file.stem.removesuffix("-base")) for file in project.files_of(None)}
        for file in shipped_files():
            if (file.kind, file.stem) not in own:
                yield file.name, ("", _group(file.kind))
        gone = (name for name in drafts.unsaved if name not in project.files)
        for name in (*gone, *(problem.source.file for problem in project.unreadable)):
            yield name, self._shelved.get(name) or (case_of(name) or "", _group(kind_of(name, None)))

    def _shelve(self, shelved: dict[str, Shelf]) -> None:
        expanded = {shelf: item.isExpanded() for shelf, item in self._shelves.items()}
        self._shelved, self._items, self._shelves = shelved, {}, {}
        self.clear()
        for name in sorted(
            shelved,
            key=lambda n: (not shelved[n][0], shelved[n][0], _ORDER.index(shelved[n][1]), file_stem(n)),
        ):
            self._items[name] = item = QTreeWidgetItem(self._shelf(shelved[name]), [_title(name)])
            item.setData(0, _FILE, name)
            item.setToolTip(0, markup.tooltip(name.removeprefix(SHIPPED)))
        for (case, group), item in self._shelves.items():
            at_first = case in ("", self._workspace.case_id) and group in ("", *_OPEN_AT_FIRST)
            item.setExpanded(expanded.get((case, group), at_first))
        self._select()

    def _shelf(self, shelf: Shelf) -> QTreeWidgetItem:
        if shelf not in self._shelves:
            case, group = shelf
            item = QTreeWidgetItem(
                self._shelf((case, "")) if group else self.invisibleRootItem(), [group or case or "Skills"]
            )
            font = self.font()
            font.setBold(not group)
            item.setFont(0, font)
            self._shelves[shelf] = item
        return self._shelves[shelf]

    def _mark(self) -> None:
        """Only files that have a mark, or had one, are touched."""
        workspace = self._workspace
        worst = {problem.source.file: problem for problem in reversed(workspace.problems)}
        marked = {*worst, *workspace.drafts.unsaved, *shipped_skills()}
        for name in (marked | self._marked) & self._items.keys():
            sign, colour = "", "muted" if is_shipped(name) else ""
            if name in worst:
                sign, colour = "✖ " if worst[name].is_error else "▲ ", worst[name].severity.value
            self._items[name].setText(0, f"{sign}{_title(name)}{self._suffix(name)}")
            self._items[name].setData(0, Qt.ItemDataRole.ForegroundRole, ink(colour) if colour else None)
        self._marked = marked

    def _suffix(self, name: str) -> str:
        if name in self._workspace.drafts.unsaved:
            return " •" if name in self._workspace.project.files else " (deleted)"
        return " (shipped)" * is_shipped(name)

    def _select(self) -> None:
        if item := self._items.get(self._workspace.file):
            with QSignalBlocker(self):
                self.setCurrentItem(item)

    def _chose(self, item: QTreeWidgetItem | None) -> None:
        name = item.data(0, _FILE) if item else None
        if name and name != self._workspace.file:
            self._workspace.open(Source(name))


def _group(kind: FileKind | None) -> str:
    return _OTHER if kind is None else "" if kind is FileKind.CASE else _GROUPS.get(kind, _SETTINGS)


def _title(name: str) -> str:
    return file_stem(name) + " (original)" * is_superseded(name)
