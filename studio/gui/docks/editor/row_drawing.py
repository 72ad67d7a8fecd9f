"""How a row of the tree looks: its label, its problem, and its values."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTreeWidgetItem

from studio.gui.widgets.field_controls import example_hint
from studio.gui.widgets.icons import status_icon
from studio.gui.widgets.theme import theme_in_use
from studio.gui.widgets.wrapped_tree import ONE_LINE, set_cell
from studio.project.editing.outline import Cell, Row, RowRole, flag_of, summary
from studio.project.editing.row_edits import range_ends
from studio.schema.problems import Problem, Severity
from studio.schema.shapes import ValueKind, help_line
from studio.schema.text import is_prefix

LABEL, VALUE, KOREAN = range(3)


class CellText(NamedTuple):
    text: str
    is_hint: bool = False
    """Whether it stands for a value or sums several up. A hint is muted, and kept to one line."""


class RowLook(NamedTuple):
    label: str
    colour: str
    tip: str
    cells: tuple[CellText, CellText]
    help: str
    has_children: bool
    theme: str


def look_of(row: Row, has_children: bool, expanded: bool, problems: Sequence[Problem]) -> RowLook:
    cells = (_cell_text(row, row.cell, expanded), _cell_text(row, row.korean, expanded))
    return RowLook(*_label(row, problems), cells, help_line(row.shape), has_children, theme_in_use())


def draw_row(item: QTreeWidgetItem, look: RowLook) -> None:
    policy = item.ChildIndicatorPolicy
    item.setChildIndicatorPolicy(policy.ShowIndicator if look.has_children else policy.DontShowIndicator)
    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
    set_cell(item, LABEL, look.label, look.colour, look.tip)
    item.setIcon(LABEL, status_icon(look.colour) if look.colour in tuple(Severity) else QIcon())
    for column, (text, is_hint) in zip((VALUE, KOREAN), look.cells, strict=True):
        item.setData(column, ONE_LINE, is_hint)
        set_cell(item, column, text, "muted" if is_hint else "text", look.help * is_hint)


def _label(row: Row, problems: Sequence[Problem]) -> tuple[str, str, str]:
    """Return the label's text, colour and tooltip."""
    places = [row.path] if row.role in (RowRole.FIELD, RowRole.ITEM) else [one.path for one in row.more]
    for problem in problems:
        if any(is_prefix(place, problem.source.path) for place in places):
            return row.label, problem.severity, problem.message
    if row.role in (RowRole.ADD, RowRole.MORE):
        return f"{'+ ' * (row.role is RowRole.ADD)}{row.label}", "accent", help_line(row.shape)
    colour = "muted" if row.label.isdigit() or not row.cell.node else "text"
    return row.label, colour, f"{row.label}\n{help_line(row.shape)}"


def _cell_text(row: Row, cell: Cell | None, expanded: bool) -> CellText:
    if row.role is RowRole.MORE:
        return CellText(
            "" if expanded or cell is not row.cell else ", ".join(one.label for one in row.more), True
        )
    if cell is None or (expanded and row.is_leaf):
        return CellText("", True)
    node = cell.node
    if node is None or node.is_null or not (node.value or node.children):
        return CellText(_absent(row, expanded) if cell is row.cell else "", True)
    if row.role is RowRole.ADD:
        return CellText("", True)
    if not row.is_leaf:
        return CellText("" if expanded else summary(node, row.shape, row.label), True)
    if row.shape.kind is ValueKind.RANGE:
        return CellText(" to ".join(dict.fromkeys(range_ends(node))))
    if row.shape.kind is ValueKind.FLAG and (flag := flag_of(node.value)) is not None:
        return CellText("Yes" if flag else "No")
    return CellText(node.value.strip())


def _absent(row: Row, expanded: bool) -> str:
    if row.korean and row.korean.is_written:
        return "" if row.in_pair or row.role is RowRole.ADD else "only in Korean"
    # A table's example, and an open list's, is shown in the rows inside it.
    example = "" if expanded or row.shape.kind is ValueKind.TABLE else example_hint(row.shape)
    return example or ("" if row.role is RowRole.ADD else row.shape.help)
