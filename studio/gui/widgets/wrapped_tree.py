"""A tree or list whose rows grow to fit their wrapped text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from studio.gui.widgets import markup
from studio.gui.widgets.theme import colour_of

Index = QModelIndex | QPersistentModelIndex

ONE_LINE = Qt.ItemDataRole.UserRole + 1
"""True for a cell that is cut short where others wrap."""

_PADDING = QSize(10, 5)
_MAX_LINES = 40
_NO_WRAP = ~QStyleOptionViewItem.ViewItemFeature.WrapText


class WrappedTree(QTreeWidget):
    row_chosen = Signal(int)
    """Carries the number of the top-level row that was clicked or activated."""

    redraws_few_rows = False
    """Whether it skips unchanged rows. Qt then measures and paints just the others, each as it is set."""

    def __init__(self, name: str, headers: Sequence[str], wrapped: Sequence[int]) -> None:
        super().__init__()
        self.wrapped = wrapped
        self.hint = ""
        """What to do next, which is shown while there are no rows."""
        self._keys: Sequence[object] = ()
        self.setAccessibleName(name)
        self.setHeaderLabels(list(headers))
        self.setWordWrap(True)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that comes and goes would rewrap the text, and so come and go again.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegate(WrappingDelegate(self))
        self.header().setSectionsMovable(False)
        self.header().sectionResized.connect(self._rewrap)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(self._choose_row)

    def stretch_column(self, column: int) -> None:
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(column, self.header().ResizeMode.Stretch)

    def items(self, count: int, parent: QTreeWidgetItem | None = None) -> list[QTreeWidgetItem]:
        """Return exactly this many rows. Those that exist are reused, which keeps the scroll position."""
        parent = parent or self.invisibleRootItem()
        if parent.childCount() != count or not self.redraws_few_rows:
            while parent.childCount() > count:
                parent.takeChild(parent.childCount() - 1)
            parent.addChildren([QTreeWidgetItem() for _ in range(count - parent.childCount())])
            self.scheduleDelayedItemsLayout()
        return [child for index in range(count) if (child := parent.child(index))]

    def items_for(self, keys: Sequence[object]) -> list[QTreeWidgetItem]:
        """Return a row for each key. The selection stays with its key, and goes when that does."""
        row = self.currentIndex().row()
        chosen = self._keys[row] if self.selectedItems() and 0 <= row < len(self._keys) else None
        self._keys, items = keys, self.items(len(keys))
        if chosen is not None and chosen not in keys[row : row + 1]:
            if chosen in keys:
                self.setCurrentItem(items[keys.index(chosen)], self.currentColumn())
            else:
                self.selectionModel().clear()
        return items

    @contextmanager
    def keeping_scroll(self) -> Iterator[None]:
        """Keep the scroll position, which rows that go before others come would pull up."""
        bar = self.verticalScrollBar()
        place = bar.value()
        yield
        if bar.value() != place:
            self.executeDelayedItemsLayout()
            bar.setValue(place)

    def keep_in_view(self) -> None:
        self._bring_into_view()
        # It may have just been resized, and the rows have yet to wrap to the new room.
        QTimer.singleShot(0, self, self._bring_into_view)

    def show_children(self, item: QTreeWidgetItem) -> None:
        """Scroll to a row's children, or one at the bottom would seem not to open."""
        last = item
        while last.isExpanded() and (inner := last.child(last.childCount() - 1)):
            last = inner
        if last is not item:
            self.scrollToItem(last)
            self.scrollToItem(item)

    def _bring_into_view(self) -> None:
        """Scroll the current row to the middle, so that the fields around it show too."""
        area = self.visualRect(self.currentIndex())
        if area.top() < 0 or area.bottom() > self.viewport().height():
            self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hint and not self.topLevelItemCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour_of("muted"))
                room = self.viewport().rect().adjusted(12, 4, -12, -4)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)

    def _choose_row(self, item: QTreeWidgetItem) -> None:
        self.row_chosen.emit(self.indexOfTopLevelItem(item))

    def _rewrap(self) -> None:
        self.scheduleDelayedItemsLayout()


class WrappingDelegate(QStyledItemDelegate):
    def __init__(self, tree: WrappedTree) -> None:
        super().__init__(tree)
        self._tree = tree
        self._heights: dict[tuple[str, int, bool], int] = {}

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if not self._wraps(index):
            option.features &= _NO_WRAP

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text = str(index.data() or "") if self._wraps(index) else ""
        width = self._tree.columnWidth(index.column()) - _PADDING.width() if text else 0
        font = index.data(Qt.ItemDataRole.FontRole) if text else None
        if (key := (text, width, bool(font and font.bold()))) not in self._heights:
            metrics = QFontMetrics(font or self._tree.font())
            area = QRect(0, 0, width, 0)
            needed = metrics.boundingRect(area, Qt.TextFlag.TextWordWrap, text or "X").height()
            if len(self._heights) > 10_000:
                self._heights.clear()
            self._heights[key] = min(needed, _MAX_LINES * metrics.lineSpacing())
        return QSize(width, self._heights[key] + _PADDING.height())

    def _wraps(self, index: Index) -> bool:
        return index.column() in self._tree.wrapped and not index.data(ONE_LINE)


def set_cell(item: QTreeWidgetItem, column: int, text: str, colour: str = "", tip: object = "") -> None:
    """Fill a cell. With no colour, it has the tree's own."""
    item.setText(column, str(text))
    item.setData(column, Qt.ItemDataRole.ForegroundRole, colour_of(colour) if colour else None)
    item.setToolTip(column, markup.tooltip(tip))
