"""Two texts side by side, with the lines that differ marked."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QHeaderView

from studio.gui.widgets.theme import tint_of
from studio.gui.widgets.wrapped_tree import WrappedTree, set_cell

_CONTEXT = 1


class DiffView(WrappedTree):
    def __init__(self) -> None:
        super().__init__("Differences", ("", ""), wrapped=(0, 1))
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def compare(self, titles: Sequence[str], left: Sequence[str], right: Sequence[str]) -> None:
        self.setHeaderLabels(list(titles))
        rows: list[tuple[str, str, bool]] = []
        for change, start, end, right_start, right_end in SequenceMatcher(None, left, right).get_opcodes():
            if change != "equal":
                gone = (f"− {line}" for line in left[start:end])
                come = (f"+ {line}" for line in right[right_start:right_end])
                rows += ((one, other, True) for one, other in zip_longest(gone, come, fillvalue=""))
                continue
            same = list(left[start:end])
            if left != right and len(same) > 2 * _CONTEXT + 1:
                same[_CONTEXT:-_CONTEXT] = [f"… {len(same) - 2 * _CONTEXT} lines are the same …"]
            rows += ((line, line, False) for line in same)
        for item, (*texts, differs) in zip(self.items(len(rows)), rows, strict=True):
            for column, (text, colour) in enumerate(zip(texts, ("error", "good"), strict=True)):
                set_cell(item, column, text, "text" if differs else "muted")
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignTop)
                item.setBackground(column, tint_of(colour) if differs and text else QBrush())
