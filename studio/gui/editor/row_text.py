"""What the tree shows in a row's cells."""

from typing import NamedTuple

from studio.gui.editor.controls import is_true
from studio.project.editing.outline import Cell, Role, Row
from studio.project.editing.row_edits import range_ends
from studio.project.yaml_text.tree import Form, Node
from studio.project.yaml_values import is_per_language
from studio.schema.shapes import Holds

_SUMMARY_LENGTH = 200


class CellText(NamedTuple):
    text: str
    is_hint: bool = False
    """It stands for a value, or sums several up, and so is muted and kept to one line."""


def cell_text(row: Row, cell: Cell | None, expanded: bool) -> CellText:
    if row.role is Role.MORE:
        return CellText(
            "" if expanded or cell is not row.cell else ", ".join(r.label for r in row.unused), True
        )
    if cell is None or row.role is Role.ADD:
        return CellText("", True)
    node = cell.node
    if node is None or node.is_null:
        return CellText(_absent(row) if cell is row.cell else "", True)
    if not row.is_leaf:
        return CellText("" if expanded else _summary(node, row.label)[:_SUMMARY_LENGTH], True)
    if row.shape.holds is Holds.RANGE:
        return CellText(" to ".join(dict.fromkeys(range_ends(node))))
    if row.shape.holds is Holds.FLAG and (is_true(node.value) or node.value.casefold() == "false"):
        return CellText("Yes" if is_true(node.value) else "No")
    return CellText(node.value.strip())


def _absent(row: Row) -> str:
    if row.korean and row.korean.is_written:
        return "" if row.in_pair else "only in Korean"
    return row.shape.help


def _summary(node: Node, title: str) -> str:
    if node.form is Form.SCALAR:
        return " ".join(node.value.split())
    parts, length = [], 0
    for child in node.children[:1] if is_per_language(node) else node.children:
        named = child.child("id")
        part = named.value if named else _summary(child, "")
        if part and part != title:
            parts.append(part)
            length += len(part)
        if length > _SUMMARY_LENGTH:
            break
    return " · ".join(parts)
