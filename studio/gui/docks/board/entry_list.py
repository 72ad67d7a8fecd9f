"""Everything on the board as a list: the way in for the keyboard, and the place for claims with no time."""

from collections.abc import Collection, Hashable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QIcon

from studio.analysis.board import Board
from studio.analysis.board.conflicts import BoardConflict
from studio.analysis.board.items import ItemKind
from studio.gui.docks.board import wording
from studio.gui.docks.board.symbols import symbol_icon
from studio.gui.docks.board.wording import Entry
from studio.gui.widgets.theme import font_of
from studio.gui.widgets.wrapped_tree import WrappedTree, set_cell


class EntryList(WrappedTree):
    def __init__(self) -> None:
        super().__init__("Conflicts and claims", [""], wrapped=())
        self.entries: list[Entry | str] = []
        """A text is a heading."""
        self.hint = "Claims, and the conflicts between them, are listed here."
        self.setHeaderHidden(True)

    @property
    def chosen(self) -> Entry | None:
        entry = self.entries[self.currentIndex().row()] if self.selectedItems() else None
        return None if isinstance(entry, str) else entry

    def choose(self, key: Hashable) -> None:
        for row, entry in enumerate(self.entries):
            if not isinstance(entry, str) and entry.key == key and (item := self.topLevelItem(row)):
                self.setCurrentItem(item)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt makes the first row current without selecting it, and the arrow keys would then skip it.
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.MouseFocusReason and (item := self.currentItem()):
            item.setSelected(True)

    def show_board(self, board: Board, dismissed: Collection[Hashable]) -> None:
        authored = [item for item in board.items if item.kind is not ItemKind.MADE_UP]
        groups: dict[str, list[Entry]] = {
            "Caught in play": [conflict for conflict in board.conflicts if conflict.caught],
            "Made up": [item for item in reversed(board.items) if item.kind is ItemKind.MADE_UP],
            "Conflicts": [c for c in board.conflicts if not c.caught and c.key not in dismissed],
            "Authored, with no clock time": [item for item in authored if not item.span],
            "Authored, on the timeline": [item for item in authored if item.span],
            "Dismissed": [conflict for conflict in board.conflicts if conflict.key in dismissed],
        }
        self.entries = []
        for name, group in groups.items():
            self.entries += [f"{name} ({len(group)})", *group] if group else []
        icons = {(kind, on): symbol_icon(kind, on) for kind in (*ItemKind, None) for on in (True, False)}
        with QSignalBlocker(self):
            rows = self.items_for([entry if isinstance(entry, str) else entry.key for entry in self.entries])
            for row, entry in zip(rows, self.entries, strict=True):
                row.setFont(0, font_of(self, bold=isinstance(entry, str)))
                if isinstance(entry, str):
                    set_cell(row, 0, entry, "muted", tip=entry)
                    row.setFlags(Qt.ItemFlag.NoItemFlags)
                    row.setIcon(0, QIcon())
                else:
                    title = wording.title(entry)
                    set_cell(row, 0, title, "text", tip=title)
                    row.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                    row.setIcon(0, icons[_symbol(entry)])


def _symbol(entry: Entry) -> tuple[ItemKind | None, bool]:
    return (
        (None, entry.caught is not None) if isinstance(entry, BoardConflict) else (entry.kind, entry.in_play)
    )
