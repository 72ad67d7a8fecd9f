"""The tree of a file's fields. One tree serves every kind of file, because the schema drives it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QDropEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from studio.gui.controllers import Navigator, Notifier, ProjectController
from studio.gui.docks.editor.row_drawing import KOREAN, LABEL, VALUE, RowLook, draw_row, look_of
from studio.gui.widgets.field_controls import Control, control_for
from studio.gui.widgets.form_tree import FormTree
from studio.gui.widgets.wrapped_tree import Index
from studio.project.editing import row_edits
from studio.project.editing.entry_ids import with_id_made
from studio.project.editing.outline import Cell, Outline, Row, RowRole, item_cells
from studio.project.editing.renaming import definition_at, rename
from studio.project.editing.row_order import RowOrder
from studio.project.yaml_text.edits import Value
from studio.schema.phrasing import counted
from studio.schema.problems import Problem
from studio.schema.shapes import ValueKind
from studio.schema.text import FieldPath, Source, is_prefix

_ROW = Qt.ItemDataRole.UserRole
_OPEN_AT_FIRST = 12
"""A top-level block with more entries than this starts closed."""


@dataclass
class _Held:
    """What an item stands for. It changes in place, since Qt redraws an item whose data is set."""

    row: Row
    look: RowLook | None = None


class FieldTree(FormTree):
    dropped = Signal(object)
    """Carries the row that the current one was dragged onto."""

    redraws_few_rows = True

    def __init__(self, project: ProjectController, navigator: Navigator, notifier: Notifier) -> None:
        super().__init__("Fields", ("Field", "Value", "Korean"), wrapped=(VALUE, KOREAN))
        self._project = project
        self._navigator = navigator
        self._notifier = notifier
        self._file = ""
        self._locked = False
        self._outline: Outline | None = None
        self._order = RowOrder()
        self._expanded: dict[str, set[FieldPath]] = {}
        self._problems: list[Problem] = []
        self.setRootIsDecorated(True)
        self.setIndentation(14)
        self.setExpandsOnDoubleClick(False)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.setColumnHidden(KOREAN, True)
        self.itemExpanded.connect(self._toggled)
        self.itemCollapsed.connect(self._toggled)
        self.clicked.connect(self._clicked)
        self.doubleClicked.connect(self._double_clicked)
        self.currentItemChanged.connect(self._select_field)

    def refresh(self) -> None:
        file = self._project.snapshot.file(self._navigator.file)
        if self._file != self._navigator.file:
            self._file = self._navigator.file
            self._order = RowOrder()
            self.clear()
            self.verticalScrollBar().setValue(0)
        self._problems = [problem for problem in self._project.problems if problem.source.file == self._file]
        self._locked = bool(self._project.drafts.why_locked(self._file))
        # A locked file has no More fields row, so nothing may be kept under one.
        order = None if self._locked else self._order
        self._outline = Outline(file, partial(self._project.names, self._file), order) if file else None
        rows = self._outline.children(self._outline.root) if self._outline else []
        if self._file not in self._expanded:
            self._expanded[self._file] = {row.key for row in rows if _starts_open(row)}
        with self.keeping_scroll():
            self._draw(self.invisibleRootItem(), rows)

    def show_korean(self, shown: bool) -> None:
        self.setColumnHidden(KOREAN, not shown)
        self.headerItem().setText(VALUE, "English" if shown else "Value")
        self._fit_columns()

    def row(self, item: QTreeWidgetItem | None = None) -> Row | None:
        item = item or self.currentItem()
        held = item.data(LABEL, _ROW) if item else None
        return held.row if isinstance(held, _Held) else None

    def cell(self, row: Row, column: int | None = None) -> Cell | None:
        return row.korean if (self.currentColumn() if column is None else column) == KOREAN else row.cell

    def reveal(self, path: FieldPath) -> bool:
        """Select the deepest row on the way to a place in the file. False if none lies on the way."""
        found, column = None, VALUE
        parent = self.invisibleRootItem()
        while step := next(self._on_the_way(parent, path), None):
            found, column = step
            row = self.row(found)
            if row is None or path in (row.path, row.cell.path):
                break
            found.setExpanded(not row.is_leaf or found.isExpanded())
            parent = found
        if found:
            self.setCurrentItem(found, VALUE if self.isColumnHidden(column) else column)
            self.keep_in_view()
        return found is not None

    def activate(self) -> None:
        row, item = self.row(), self.currentItem()
        if row is None or item is None:
            return
        if row.role is RowRole.ADD and self.adds_block(item):
            self._add_block(row)
        elif row.is_leaf and item.isExpanded():
            self.setCurrentItem(item.child(0) or item, max(self.currentColumn(), VALUE))
            super().activate()
        elif row.is_leaf or row.role is RowRole.ADD:
            self.setCurrentItem(item, max(self.currentColumn(), VALUE))
            super().activate()
        elif row.role is RowRole.FIELD and row.shape.kind is ValueKind.LIST and self._is_empty(row):
            item.setExpanded(True)
            self.setCurrentItem(item.child(0) or item, max(self.currentColumn(), VALUE))
            self.activate()
        else:
            item.setExpanded(not item.isExpanded())
            self.show_children(item)

    def takes_typing(self, item: QTreeWidgetItem) -> bool:
        row = self.row(item)
        if row is None or self._locked:
            return False
        is_list = row.role is RowRole.FIELD and row.shape.kind is ValueKind.LIST
        return row.is_leaf or row.role is RowRole.ADD or (is_list and self._is_empty(row))

    def adds_block(self, item: QTreeWidgetItem) -> bool:
        row = self.row(item)
        return (
            row is not None
            and row.shape.kind is ValueKind.LIST
            and bool(row.shape.item and row.shape.item.record)
        )

    def control(self, parent: QWidget, index: Index) -> Control | None:
        row = self.row(self.itemFromIndex(index))
        cell = self.cell(row, index.column()) if row and index.column() != LABEL else None
        if row is None or cell is None or self._locked:
            return None
        shape, node = row.shape, cell.node
        if row.role is RowRole.ADD:
            shape, node = shape.key or (shape.item or shape).described_as(shape), None
        if shape.kind in (ValueKind.LIST, ValueKind.TABLE, ValueKind.RECORD) or row.role is RowRole.MORE:
            return None
        names = self._project.names(self._file, shape.target, cell.path) if shape.target else ()
        return control_for(parent, shape, node, names)

    def commit(self, index: Index, value: Value) -> None:
        row, project = self.row(self.itemFromIndex(index)), self._project
        cell = self.cell(row, index.column()) if row else None
        if row is None or cell is None:
            return
        defined = definition_at(project.snapshot, self._file, cell.path) if cell.is_written else None
        if defined and defined.path == cell.path and value:
            self._rename(rename(project.snapshot, defined, str(value)), defined.name)
            return
        label = f"Edit {row.label}" if row.role is RowRole.FIELD else "Edit list"
        text = row_edits.fill(project.drafts.text(self._file) or "", row, cell, value)
        entry, column = self._entry_titled_by(self.itemFromIndex(index)), index.column()
        self._order.hold(row.key, emptied=value == "")
        texts = with_id_made(project.snapshot, self._file, text, entry) if entry else {self._file: text}
        project.change(label, texts)
        if row.role is RowRole.ADD:
            self._select_row(row.key, self.invisibleRootItem(), column)
        # A list goes on taking items, but a first question leads to its answer. A removed item's
        # place is taken by the next row.
        is_first_title = entry is not None and not cell.node
        self.stays = (row.role is RowRole.ADD and not is_first_title) or (
            row.role is RowRole.ITEM and not value
        )
        self._select_field()

    def texts_with(self, index: Index, value: Value) -> dict[str, str]:
        row = self.row(self.itemFromIndex(index))
        cell = self.cell(row, index.column()) if row else None
        text = self._project.drafts.text(self._file) or ""
        return {self._file: row_edits.fill(text, row, cell, value)} if row and cell else {}

    def depends_on(self, names: set[str]) -> bool:
        item, row = self.currentItem(), self.row()
        while item and row and not row.cell.is_written and (item := item.parent()):
            above = self.row(item)
            shape = (above.full_shape or above.shape) if above else None
            if shape and shape.key and shape.key.target:
                return True  # Its unused rows are names from other files.
        return self._file in names

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Bring a row's children into view when a press on its arrow opens it."""
        point = event.position().toPoint()
        was_shut = not self.isExpanded(self.indexAt(point).siblingAtColumn(LABEL))
        super().mousePressEvent(event)
        if was_shut and (item := self.itemAt(point)):
            self.show_children(item)

    def dropEvent(self, event: QDropEvent) -> None:
        # The file is edited and the tree redrawn, so Qt must not move any item itself.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        target = self.itemAt(event.position().toPoint())
        if event.source() is self and target and (row := self.row(target)):
            self.dropped.emit(row)

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        # The arrow keeps its dark colour on a selected row, so the highlight must stop short of it.
        painter.fillRect(rect, self.palette().base())
        super().drawBranches(painter, rect, index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        width = self.viewport().width()
        labels = min(max(width // 3, 140), 260)
        self.setColumnWidth(LABEL, labels)
        self.setColumnWidth(VALUE, (width - labels) // (1 if self.isColumnHidden(KOREAN) else 2))

    def _rename(self, texts: dict[str, str | None], old: str) -> None:
        self._project.change(f"Rename {old}", texts)
        if self._project.snapshot.file(self._file) is None:
            self._navigator.open(Source(next(iter(texts)), 1, ("name",)))
        self._notifier.status(f"Renamed “{old}” in {counted(len(texts), 'file')}.")

    def _entry_titled_by(self, item: QTreeWidgetItem) -> Row | None:
        """The topic, secret or other entry whose question, fact or name this row holds."""
        key = row.key if (row := self.row(item)) else ()
        while above := item.parent():
            item, entry = above, self.row(above)
            if entry and entry.role is RowRole.ITEM and entry.shape.main_keys:
                return entry if key[len(entry.key)] == entry.shape.main_keys[0] else None
        return None

    def _is_empty(self, row: Row) -> bool:
        children = self._outline.children(row) if self._outline and not self._locked else []
        return [child.role for child in children] == [RowRole.ADD]

    def _add_block(self, row: Row) -> None:
        add = partial(self._project.edit, self._file, "Add", lambda text: row_edits.add(text, row, row.cell))
        if self._notifier.attempt(add):
            self.reveal((*row.cell.path, len(item_cells(row.cell))))
            if added := self.currentItem():
                added.setExpanded(True)
                for child, inner in self._rows(added):
                    child.setExpanded(inner.role is RowRole.MORE)  # A new block has all its fields to come.
                self.show_children(added)
                main = row.shape.item.main_keys[:1] if row.shape.item else ()
                first = (child for child, inner in self._rows(added) if inner.key[-1] in main)
                self.setCurrentItem(next(first, added.child(0) or added), VALUE)
                self.activate()

    def _select_row(self, key: FieldPath, parent: QTreeWidgetItem, column: int) -> None:
        for item, row in self._rows(parent):
            if row.key == key:
                self.setCurrentItem(item, column)
            elif any(is_prefix(one.key, key) for one in row.more or [row]):
                item.setExpanded(True)
                self._select_row(key, item, column)

    def _on_the_way(self, parent: QTreeWidgetItem, path: FieldPath) -> Iterator[tuple[QTreeWidgetItem, int]]:
        for item, row in self._rows(parent):
            if row.role in (RowRole.FIELD, RowRole.ITEM):
                if row.korean and is_prefix(row.korean.path, path):
                    yield item, KOREAN
                elif is_prefix(row.path, path):
                    yield item, VALUE
            elif any(is_prefix(one.path, path) for one in row.more):
                item.setExpanded(True)
                yield from self._on_the_way(item, path)

    def _rows(self, parent: QTreeWidgetItem) -> list[tuple[QTreeWidgetItem, Row]]:
        children = (parent.child(index) for index in range(parent.childCount()))
        return [(item, row) for item in children if item and (row := self.row(item))]

    def _draw(self, parent: QTreeWidgetItem, rows: list[Row]) -> None:
        if self._locked:
            rows = [row for row in rows if row.role in (RowRole.FIELD, RowRole.ITEM)]
        for item, row in zip(self.items(len(rows), parent), rows, strict=True):
            self._draw_row(item, row)

    def _draw_row(self, item: QTreeWidgetItem, row: Row) -> None:
        if not (held := item.data(LABEL, _ROW)):
            item.setData(LABEL, _ROW, held := _Held(row))
        held.row = row
        has_children = self._outline is not None and self._outline.has_children(row)
        expanded = has_children and row.key in self._expanded[self._file]
        if expanded or item.childCount():
            self._draw(item, self._outline.children(row) if self._outline and expanded else [])
        if item.isExpanded() != expanded:
            item.setExpanded(expanded)
        # An edit changes few rows, and telling Qt about all the others is most of the cost of redrawing.
        if (look := look_of(row, has_children, expanded, self._problems)) != held.look:
            held.look = look
            draw_row(item, look)

    def _toggled(self, item: QTreeWidgetItem) -> None:
        row, expanded = self.row(item), self._expanded[self._file]
        if row and item.isExpanded() != (row.key in expanded):
            expanded ^= {row.key}
            self._draw_row(item, row)

    def _clicked(self, index: QModelIndex) -> None:
        row = self.row(self.itemFromIndex(index))
        if row and row.role in (RowRole.ADD, RowRole.MORE) and not self.open_control():
            self.activate()

    def _double_clicked(self, index: QModelIndex) -> None:
        row = self.row(self.itemFromIndex(index))
        if row and row.role in (RowRole.FIELD, RowRole.ITEM) and (index.column() == LABEL or not row.is_leaf):
            self.activate()

    def _select_field(self) -> None:
        if (row := self.row()) and row.role in (RowRole.FIELD, RowRole.ITEM):
            cell = (self.cell(row) if row.in_pair else None) or Cell(row.path, row.cell.node)
            self._navigator.select(Source(self._file, cell.node.line if cell.node else 1, cell.path))


def _starts_open(row: Row) -> bool:
    """Whether a row starts expanded. An empty list does, or nothing would show how to add to it."""
    node = row.cell.node
    if node is None or row.key == ("aliases",):
        return False
    return len(node.children) <= _OPEN_AT_FIRST if node.children else row.shape.kind is ValueKind.LIST
