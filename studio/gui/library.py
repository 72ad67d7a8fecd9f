"""The project's files, by case and by kind, with the shipped ones that fill in for them."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from studio.gui import markup
from studio.gui.theme import ink
from studio.gui.workspace import Workspace
from studio.project.kinds import SHIPPED, Kind, case_of, is_shipped, kind_of
from studio.project.skills import shipped_files
from studio.schema.records import file_stem
from studio.schema.text import Source

_FILE = Qt.ItemDataRole.UserRole
_GROUPS = {
    Kind.SUSPECT: "Suspects",
    Kind.ARCHETYPE: "Archetypes",
    Kind.VOICE: "Voices",
    Kind.EMOTION: "Emotions",
    Kind.TACTIC: "Tactics",
    Kind.MEMORY: "Memories",
    Kind.PLAN: "Plans",
}
_SETTINGS = "Rules and checks"
_OTHER = "Other files"
_ORDER = ("", *_GROUPS.values(), _SETTINGS, _OTHER)
_OPEN_AT_FIRST = ("Suspects", "Archetypes")

Shelf = tuple[str, str]
"""A case's id, or nothing for the skills, and a group within it."""


class Library(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shelved: dict[str, Shelf] = {}
        self._items: dict[str, QTreeWidgetItem] = {}
        self._shelves: dict[Shelf, QTreeWidgetItem] = {}
        self._marks: dict[str, tuple[str, str]] = {}
        self.setAccessibleName("Library")
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setUniformRowHeights(True)
        self.currentItemChanged.connect(self._chose)
        self.itemClicked.connect(self._chose)
        for signal in (workspace.changed, workspace.checked, workspace.saved):
            signal.connect(self.refresh)
        workspace.opened.connect(self._select)

    def item_for(self, name: str) -> QTreeWidgetItem:
        return self._items[name]

    def refresh(self) -> None:
        shelved = dict(self._files())
        with QSignalBlocker(self):
            if shelved != self._shelved:
                self._shelve(shelved)
            self._mark()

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
        self._shelved, self._items, self._shelves, self._marks = shelved, {}, {}, {}
        self.clear()
        for name in sorted(
            shelved,
            key=lambda n: (not shelved[n][0], shelved[n][0], _ORDER.index(shelved[n][1]), file_stem(n)),
        ):
            self._items[name] = item = QTreeWidgetItem(self._shelf(shelved[name]), [_title(name)])
            item.setData(0, _FILE, name)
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
        workspace = self._workspace
        worst = {problem.source.file: problem for problem in reversed(workspace.problems)}
        for name, item in self._items.items():
            sign, colour = "", "muted" if is_shipped(name) else "text"
            if name in worst:
                sign, colour = "✖ " if worst[name].is_error else "▲ ", worst[name].severity.value
            unsaved = name in workspace.drafts.unsaved
            suffix = (
                " (shipped)"
                if is_shipped(name)
                else ""
                if not unsaved
                else " •"
                if name in workspace.project.files
                else " (deleted)"
            )
            mark = (f"{sign}{_title(name)}{suffix}", colour)
            if self._marks.get(name) != mark:
                self._marks[name] = mark
                item.setText(0, mark[0])
                item.setData(0, Qt.ItemDataRole.ForegroundRole, None if colour == "text" else ink(colour))
                item.setToolTip(0, markup.tooltip(name.removeprefix(SHIPPED)))

    def recolour(self) -> None:
        self._marks = {}
        self.refresh()

    def _select(self) -> None:
        if item := self._items.get(self._workspace.file):
            with QSignalBlocker(self):
                self.setCurrentItem(item)

    def _chose(self, item: QTreeWidgetItem | None) -> None:
        name = item.data(0, _FILE) if item else None
        if name and name != self._workspace.file:
            self._workspace.open(Source(name))


def _group(kind: Kind | None) -> str:
    return _OTHER if kind is None else "" if kind is Kind.CASE else _GROUPS.get(kind, _SETTINGS)


def _title(name: str) -> str:
    return file_stem(name) + " (original)" * (PurePosixPath(name).parent.name == "legacy")
