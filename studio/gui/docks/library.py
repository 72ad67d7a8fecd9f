"""The project's files under their names, by case and by kind, with the shipped ones that fill in for them."""

from collections.abc import Iterable, Iterator, Mapping

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from studio.gui.controllers import Navigator, ProjectController
from studio.gui.widgets import markup
from studio.gui.widgets.icons import icon, status_icon
from studio.gui.widgets.portraits import portrait
from studio.gui.widgets.theme import font_of
from studio.gui.widgets.wrapped_tree import Index, set_cell
from studio.project.kinds import SHIPPED, FileKind, case_of, is_shipped, is_superseded, kind_of
from studio.project.loading.skills import shipped_files
from studio.project.storage.shipped import shipped_skills
from studio.schema.phrasing import from_id
from studio.schema.records import file_stem
from studio.schema.text import Source

_FILE, _FACE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_GROUPS = {
    FileKind.SUSPECT: ("Suspects", "people"),
    FileKind.ARCHETYPE: ("Archetypes", "archetype"),
    FileKind.VOICE: ("Voices", "archetype"),
    FileKind.EMOTION: ("Emotions", "emotion"),
    FileKind.TACTIC: ("Tactics", "tactic"),
    FileKind.MEMORY: ("Memories", "memory"),
    FileKind.PLAN: ("Plans", "plan"),
    FileKind.SCENE: ("Crowd scenes", "people"),
    FileKind.QUESTION_SET: ("Question sets", "question"),
    FileKind.PROFILE: ("Crowd profiles", "people"),
}
_SUSPECTS, _SETTINGS, _OTHER = "Suspects", "Rules and checks", "Other files"
_ICONS = {"": "case", **dict(_GROUPS.values()), _SETTINGS: "settings", _OTHER: "file"}
_ORDER = tuple(_ICONS)
_ICON = 18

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
        self._case_id = ""
        self._listing: object = None
        self._names: object = None
        self._listed: Mapping[str, object] = {}
        self.setAccessibleName("Library")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHeaderHidden(True)
        self.setIndentation(13)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setExpandsOnDoubleClick(False)
        self.setUniformRowHeights(True)
        self.currentItemChanged.connect(self._open_item)
        self.itemClicked.connect(self._click_item)
        project.changed.connect(self._edited)
        project.pictures_changed.connect(self._forget_portraits)
        for signal in (project.checked, project.saved, project.pictures_changed):
            signal.connect(self.refresh)
        navigator.location_changed.connect(self._select)

    @property
    def is_on_heading(self) -> bool:
        item = self.currentItem()
        return item is not None and not item.data(0, _FILE)

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        # The arrow keeps its dark colour on a selected row, so the highlight must stop short of it.
        painter.fillRect(rect, self.palette().window())
        super().drawBranches(painter, rect, index)

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().drawRow(painter, option, index)
        if severity := index.data(Qt.ItemDataRole.AccessibleDescriptionRole):
            area = QRect(option.rect)
            area.setLeft(self.viewport().width() - area.height())
            painter.fillRect(area, self.palette().window())
            status_icon(severity).paint(painter, area.adjusted(3, 3, -3, -3))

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
            self._mark(everything=True)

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
            # A case's own file is the row that all else of the case lies under.
            case, group = sections[name]
            is_head = case and not group and not self._section(sections[name]).data(0, _FILE)
            parent = self._section(sections[name])
            self._items[name] = item = parent if is_head else QTreeWidgetItem(parent)
            item.setText(0, self._title(name))
            item.setData(0, _FILE, name)
            item.setToolTip(0, markup.tooltip(name.removeprefix(SHIPPED)))
        for (case, group), item in self._section_items.items():
            at_first = case in ("", self._project.case_id) and group in ("", _SUSPECTS)
            item.setExpanded(expanded.get((case, group), at_first))
        self._select()

    def _section(self, section: Section) -> QTreeWidgetItem:
        if section not in self._section_items:
            case, group = section
            parent = self._section((case, "")) if group else self.invisibleRootItem()
            self._section_items[section] = item = QTreeWidgetItem(
                parent, [group or from_id(case) or "Skills"]
            )
            item.setFont(0, font_of(self, bold=not group))
            item.setIcon(0, icon(_ICONS[group] if group or case else "model"))
        return self._section_items[section]

    def _mark(self, everything: bool = False) -> None:
        """Mark problems and unsaved edits: on the changed files, or on all that have a mark or had one."""
        project = self._project
        worst = {problem.source.file: problem for problem in reversed(project.problems)}
        changed = set(self._retitled())
        marked = {*worst, *project.drafts.unsaved, *shipped_skills()}
        touched = changed | (marked | self._marked if everything else marked ^ self._marked)
        for name in touched & self._items.keys():
            severity = worst[name].severity.value if name in worst else ""
            item, text = self._items[name], self._title(name) + self._suffix(name)
            set_cell(item, 0, text, severity or "muted" * is_shipped(name), tip=name.removeprefix(SHIPPED))
            item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, severity)
        self._marked = marked
        is_other_case, self._case_id = project.case_id != self._case_id, project.case_id
        in_play = (file.name for file in project.snapshot.files_of(project.case_id))
        self._show_portraits(self._sections if everything or is_other_case else {*changed, *in_play})

    def _retitled(self) -> Iterator[str]:
        """The files whose texts have changed since they were listed, as they may have on disk."""
        files, before = self._project.snapshot.files, self._listed
        self._listed = files
        return (name for name, file in files.items() if before.get(name, file) is not file)

    def _show_portraits(self, names: Iterable[str]) -> None:
        """Draw the portraits of the case in play. Other cases are not read, so they get monograms."""
        project, content = self._project, self._project.find_content()
        pictures = {one.file: one.picture() for one in content.suspects.values()} if content else {}
        for name in names:
            if name in self._sections and self._sections[name][1] == _SUSPECTS:
                face = (
                    self._title(name),
                    project.picture_path(pictures.get(name, "")),
                    self.devicePixelRatioF(),
                )
                if self._items[name].data(0, _FACE) != str(face):
                    self._items[name].setData(0, _FACE, str(face))
                    drawn = QIcon(pixmap := portrait(face[0], face[1], _ICON, face[2]))
                    drawn.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt would tint it.
                    self._items[name].setIcon(0, drawn)

    def _forget_portraits(self) -> None:
        for item in self._items.values():
            item.setData(0, _FACE, None)

    def _title(self, name: str) -> str:
        file = self._project.snapshot.file(name)
        return (file.title if file else from_id(file_stem(name))) + " (original)" * is_superseded(name)

    def _suffix(self, name: str) -> str:
        if name in self._project.drafts.unsaved:
            return " •" if name in self._project.snapshot.files else " (deleted)"
        return ""

    def _select(self) -> None:
        if item := self._items.get(self._navigator.file):
            with QSignalBlocker(self):
                self.setCurrentItem(item)
                item.setExpanded(item.isExpanded() or not self.hasFocus())

    def _click_item(self, item: QTreeWidgetItem) -> None:
        # A heading has nothing else to do, and a case is opened to see what is in it.
        item.setExpanded(not (self.is_on_heading and item.isExpanded()))
        self._open_item(item)

    def _open_item(self, item: QTreeWidgetItem | None) -> None:
        name = item.data(0, _FILE) if item else None
        if name and name != self._navigator.file:
            self._navigator.open(Source(name))


def _group(kind: FileKind | None) -> str:
    return _OTHER if kind is None else "" if kind is FileKind.CASE else _GROUPS.get(kind, (_SETTINGS,))[0]


def _rank(section: Section) -> tuple[bool, str, int]:
    case, group = section
    return not case, case, _ORDER.index(group)
