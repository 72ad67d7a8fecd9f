"""Lists of places in the project, each of which opens its field: problems, and what a search found."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem, QWidget

from studio.gui import markup
from studio.gui.theme import ink
from studio.gui.widgets import down, label
from studio.gui.workspace import Workspace
from studio.gui.wrapped_tree import WrappedTree
from studio.project.editing.renaming import Definition, found_again, usages_of
from studio.project.editing.searching import search
from studio.project.loader import Project
from studio.schema.problems import tally
from studio.schema.text import Source

_MOST_SHOWN = 300


class Entry(NamedTuple):
    source: Source
    text: str
    tag: str = ""
    colour: str = "muted"


class PlaceList(WrappedTree):
    def __init__(self, workspace: Workspace, name: str, headers: Sequence[str]) -> None:
        super().__init__(name, headers, wrapped=(1,))
        self._workspace = workspace
        self.entries: Sequence[Entry] = ()
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(1, self.header().ResizeMode.Stretch)
        self.setColumnWidth(0, 380)
        self.setColumnWidth(2, 200)
        self.setTextElideMode(self.textElideMode().ElideLeft)
        self.itemClicked.connect(self._open)
        self.itemActivated.connect(self._open)

    def show_entries(self, entries: Sequence[Entry]) -> str:
        """Returns a note if some had to be left out."""
        self.entries = entries[:_MOST_SHOWN]
        keys = [(entry.source.file, entry.source.path, entry.text) for entry in self.entries]
        for item, entry in zip(self.items_for(keys), self.entries, strict=True):
            for column, text in enumerate((str(entry.source), entry.text, entry.tag)):
                item.setText(column, str(text))
            item.setToolTip(0, markup.tooltip(entry.source))
            item.setForeground(2, ink(entry.colour))
        return f" The first {_MOST_SHOWN} are shown." * (len(entries) > _MOST_SHOWN)

    def _open(self, item: QTreeWidgetItem) -> None:
        self._workspace.open(self.entries[self.indexOfTopLevelItem(item)].source)


class ProblemsPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.list = PlaceList(workspace, "Problems", ("Where", "What is wrong", "Code"))
        self.summary = label("Checking…")
        self.setLayout(down(self.summary, self.list, margin=3))
        self.setFocusProxy(self.list)
        workspace.checked.connect(self.refresh)

    def refresh(self) -> None:
        problems = self._workspace.problems
        entries = [Entry(p.source, p.message, f"{p.severity}: {p.code}", p.severity) for p in problems]
        self.summary.setText(f"{tally(problems)}.{self.list.show_entries(entries)}")


class SearchPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.box = QLineEdit(placeholderText="Search every file of the project")
        self.box.setAccessibleName("Search the project")
        self.list = PlaceList(workspace, "Results", ("Where", "Text", "Field"))
        self.summary = label()
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._catch_up = QTimer(self, singleShot=True, interval=0)
        self._searched: Project | None = None
        """What the results were found in."""
        self._subject: tuple[Project, Definition] | None = None
        """Whose usages are shown, and the project that last had it."""
        self.setLayout(down(self.box, self.summary, self.list, margin=3))
        self.setFocusProxy(self.box)
        self._pause.timeout.connect(self._search)
        self.box.textEdited.connect(lambda: self._pause.start())
        self.box.returnPressed.connect(self._search)
        self._catch_up.timeout.connect(self._refresh)
        workspace.checked.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Only results in view follow edits. A dock behind another's tab is "visible", but is not painted."""
        super().paintEvent(event)
        if self._searched not in (None, self._workspace.project) and not self._workspace.is_checking:
            self._catch_up.start()

    def show_usages(self, defined: Definition) -> None:
        self._pause.stop()
        self._searched = self._workspace.project
        self._subject = self._searched, defined
        found = usages_of(self._workspace.project, defined)
        cut = self.list.show_entries([_entry(usage.name.source, usage.name) for usage in found])
        self.box.clear()
        self.summary.setText(f"“{defined.name}” is used in {len(found)} place{'s' * (len(found) != 1)}.{cut}")

    def _refresh(self) -> None:
        if self._subject is None or self._pause.isActive():
            self._search()
            return
        before, defined = self._subject
        self._searched = self._workspace.project
        if found := found_again(before, self._searched, defined):
            self.show_usages(found)
        else:
            self.list.show_entries([])
            self.summary.setText(f"“{defined.name}” is no longer there.")

    def _search(self) -> None:
        self._pause.stop()
        self._searched, self._subject = self._workspace.project, None
        hits = list(islice(search(self._workspace.project, self.box.text()), _MOST_SHOWN + 1))
        cut = self.list.show_entries([_entry(hit.source, hit.text[:400]) for hit in hits])
        self.summary.setText(cut.strip() or f"{len(hits)} found.")


def _entry(source: Source, text: str) -> Entry:
    return Entry(source, text, " › ".join(step for step in source.path if isinstance(step, str)))
