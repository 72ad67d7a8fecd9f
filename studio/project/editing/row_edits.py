"""What the tree editor's actions do to a file's text."""

from functools import reduce
from itertools import count

from studio.project.editing.outline import Cell, Row, RowRole
from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Raw, Value
from studio.project.yaml_text.tree import Form, Node, parse
from studio.schema.shapes import FieldShape, ValueKind
from studio.schema.text import FieldPath

_END = 10**9


def write(text: str, cell: Cell, value: Value) -> str:
    text = _with_nesting(text, cell)
    if cell.node is None and cell.path and isinstance(cell.path[-1], int):
        return edits.insert_item(text, cell.path[:-1], _END, value)
    return edits.set_value(text, cell.path, value)


def fill(text: str, row: Row, cell: Cell, value: Value) -> str:
    """Commit what was typed into a row. Emptying a value takes it out of the file."""
    if row.role is RowRole.ADD:
        return add(text, row, cell, value) if value != "" else text
    if value != "" or (row.shape.required and row.in_pair):
        return write(text, cell, value)
    other = row.korean if cell is row.cell else row.cell
    # The last language takes the entry with it. In a pair, the entry is the English side's.
    is_last = not (other and other.is_written) and (cell is row.cell or not row.in_pair)
    if row.shape.required and is_last:
        return edits.set_value(text, row.path, value) if cell.is_written else write(text, cell, value)
    return edits.remove(text, row.path if is_last else cell.path) if cell.is_written else text


def add(text: str, row: Row, cell: Cell, value: Value | None = None) -> str:
    """Add to the list or table that `row` stands for. In a table, the value is the new key."""
    item = row.shape.item or FieldShape(ValueKind.TEXT)
    if row.shape.kind is ValueKind.TABLE:
        key = cell.child(str(value))
        return text if key.node else write(text, key, _initial_value(item, None))
    node = cell.node
    value = _initial_value(item, node) if value is None else value
    if node and node.form is Form.SCALAR and item.kind is ValueKind.TEXT and "," in node.value:
        return write(text, cell, [*(word.strip() for word in node.value.split(",")), value])
    return edits.insert_item(_with_nesting(text, cell), cell.path, _END, value)


def entry_path(row: Row, cell: Cell) -> FieldPath | None:
    """Where removing, copying or moving starts: one side of two paired lists, or else the whole entry."""
    if row.role in (RowRole.ADD, RowRole.MORE):
        return None
    if row.in_pair:
        return cell.path if cell.node else None
    return row.path if any(one and one.node for one in (row.cell, row.korean)) else None


def remove(text: str, row: Row, path: FieldPath) -> str:
    places = _paired_paths(text, row) or [path]
    if len(places) > 1 and not any(isinstance(place[-1], int) for place in places):
        places = [path[:-1]]  # Two lone values would leave an empty block where a list belongs.
    return reduce(edits.remove, places, text)


def duplicate(text: str, row: Row, path: FieldPath) -> str:
    for place in _paired_paths(text, row) or [path]:
        lone = None if isinstance(place[-1], int) else _node_at(text, place)
        text = edits.insert_item(text, place, _END, lone.value) if lone else edits.duplicate(text, place)
    return text


def position(root: Node | None, path: FieldPath) -> int:
    parent = root.find(path[:-1]) if root else None
    step = path[-1]
    return step if isinstance(step, int) else [key.value for key in parent.keys].index(step) if parent else 0


def range_ends(node: Node | None) -> tuple[str, str]:
    if node is None or node.is_null:
        return "", ""
    low, high = node.child("min") or node.child(0) or node, node.child("max") or node.child(1) or node
    return low.value, high.value


def range_value(node: Node | None, low: str, high: str) -> Value:
    """A range in the form that the file already uses."""
    if node and node.form is Form.MAPPING:
        return {key.value: Raw(low if key.value == "min" else high) for key in node.keys}
    return Raw(low) if low == high and not (node and node.children) else [Raw(low), Raw(high)]


def _paired_paths(text: str, row: Row) -> list[FieldPath]:
    """The paths of an item and its translation. Lists of different lengths are not paired line by line."""
    paths = [cell.path for cell in (row.cell, row.korean) if cell and cell.node]
    if row.role is not RowRole.ITEM or not row.in_pair or len(paths) == 1:
        return []
    lists = (_node_at(text, path[:-1]) if isinstance(path[-1], int) else None for path in paths)
    return paths if len({len(node.children) if node else 1 for node in lists}) == 1 else []


def _node_at(text: str, path: FieldPath) -> Node | None:
    root = parse(text)
    return root.find(path) if root else None


def _with_nesting(text: str, cell: Cell) -> str:
    for path, key in cell.nests:
        text = edits.nest(text, path, key)
    return text


def _initial_value(shape: FieldShape, siblings: Node | None) -> Value:
    """The smallest valid value for a new entry, so that adding one breaks nothing."""
    if shape.kind in (ValueKind.NUMBER, ValueKind.WHOLE_NUMBER):
        return Raw(f"{shape.minimum or 0:g}")
    if shape.kind is ValueKind.LIST:
        return []
    if shape.kind is not ValueKind.RECORD:
        return shape.choices[0] if shape.choices else ""
    initial = {key: _initial_value(field, None) for key, field in shape.fields.items() if field.required}
    if "id" in initial:
        ids = (item.child("id") for item in siblings.children) if siblings else ()
        taken = {node.value for node in ids if node}
        initial["id"] = next(name for number in count(1) if (name := f"new-{number}") not in taken)
    return initial
