"""Edit the data of a YAML text by changing only the lines that hold it."""

from difflib import SequenceMatcher

from studio.project.yaml_text import block, flow
from studio.project.yaml_text.data import Raw, Value, form_of, has_value, plain, value_of
from studio.project.yaml_text.flow import braced
from studio.project.yaml_text.layout import ParsedText, Slot, Splice, is_block_collection, is_block_scalar
from studio.project.yaml_text.paths import EditTarget, existing, locate
from studio.project.yaml_text.replacing import (
    extent_end,
    labels_end,
    replace_in_flow,
    replace_key,
    replace_value,
    start_file,
    without_tag,
)
from studio.project.yaml_text.scalars import one_line
from studio.project.yaml_text.splicing import EditRefused
from studio.project.yaml_text.tree import Form, Node
from studio.project.yaml_text.writing import example_among
from studio.schema.text import FieldPath

__all__ = [
    "EditRefused",
    "Raw",
    "Value",
    "duplicate",
    "insert_item",
    "move",
    "nest",
    "plain",
    "remove",
    "rename_key",
    "set_value",
]

# Each change parses the file again, so past this a list or mapping is written afresh.
_MAX_SEPARATE_CHANGES = 24


def set_value(text: str, path: FieldPath, value: Value) -> str:
    """Replace the node at the path. Missing keys are created at the end of their mapping."""
    target, missing = locate(text, path)
    if missing:
        return _create(target, missing, value)
    if has_value(target.node, value):
        return text
    revised = _revised_entry_by_entry(target, value)
    return _replace(target, value) if revised is None else revised


def insert_item(text: str, path: FieldPath, index: int, value: Value) -> str:
    """Add an item to the list at the path. A lone value there becomes a list first."""
    target, missing = locate(text, path)
    if missing:
        target.refuse_if_inherited(missing[0])
        return _create(target, missing, [value])
    if target.node.is_null or (target.node.form is Form.LIST and target.is_empty_outside_flow):
        return _replace(target, [value])
    if target.node.form is not Form.LIST:
        listed = target.change([value_of(target.node)], lambda doc: put_in_list(doc, doc.slot(path)))
        return insert_item(listed, path, index, value)
    items = target.items()
    index = max(0, min(index, len(items)))

    def make_splice(doc: ParsedText) -> Splice:
        node = doc.slot(path).node
        # The style is that of the nearest item above, or failing that the nearest below.
        like = example_among([*reversed(node.children[index:]), *node.children[:index]], value)
        insert = flow.insert_item if node.flow else block.insert_item
        return insert(doc, node, index, value, like)

    return target.change([*items[:index], value, *items[index:]], make_splice)


def remove(text: str, path: FieldPath) -> str:
    """Remove a key or list item, with its own lines."""
    parent, index = existing(text, path).in_parent()
    rest = parent.reordered([i for i in range(len(parent.node.children)) if i != index])

    def make_splice(doc: ParsedText) -> Splice:
        slot = doc.slot(parent.path)
        if not rest and slot.parent is None:
            return Splice(doc.line_start(slot.node.start), extent_end(doc, slot.node) + 1, "")
        if slot.node.flow:
            return flow.remove(doc, slot.node, index)
        return block.remove(doc, slot.node, index) if rest else replace_value(doc, slot, rest)

    return parent.change(rest, make_splice)


def move(text: str, path: FieldPath, new_index: int) -> str:
    """Give a key or list item another place among its siblings. Its comments go with it."""
    parent, index = existing(text, path).in_parent()
    order = list(range(len(parent.node.children)))
    new_index = max(0, min(new_index, len(order) - 1))
    if new_index == index:
        return text
    order.insert(new_index, order.pop(index))
    splice = flow.move if parent.node.flow else block.move
    return parent.change(
        parent.reordered(order), lambda doc: splice(doc, doc.slot(parent.path).node, index, new_index)
    )


def duplicate(text: str, path: FieldPath) -> str:
    """Copy a list item right after itself."""
    parent, index = existing(text, path).in_parent()
    if parent.node.form is not Form.LIST:
        raise EditRefused("Only an item of a list can be duplicated.")
    items = parent.items()
    items.insert(index, items[index])
    splice = flow.duplicate if parent.node.flow else block.duplicate
    return parent.change(items, lambda doc: splice(doc, doc.slot(parent.path).node, index))


def rename_key(text: str, path: FieldPath, new_key: str) -> str:
    parent, _ = existing(text, path).in_parent()
    if parent.node.form is not Form.MAPPING:
        raise EditRefused("An item of a list has no name to change.")
    if new_key == path[-1]:
        return text
    if parent.node.child(new_key):
        raise EditRefused(f"There is already a “{new_key}” here. Choose another name.")
    pairs = {new_key if key == path[-1] else key: value for key, value in parent.pairs().items()}
    return parent.change(pairs, lambda doc: replace_key(doc, doc.slot(path), new_key))


def nest(text: str, path: FieldPath, key: str) -> str:
    """Turn the value at the path into `{key: value}`, keeping its text."""
    target = existing(text, path)
    value: Value = {key: value_of(target.node)}
    if target.is_empty_file:
        return _replace(target, value)
    return target.change(value, lambda doc: put_under_key(doc, doc.slot(path), key))


def _replace(target: EditTarget, value: Value) -> str:
    if target.is_empty_file:
        return target.change(value, lambda doc: start_file(doc, value))
    return target.change(value, lambda doc: replace_value(doc, doc.slot(target.path), value))


def _create(parent: EditTarget, keys: list[str], value: Value) -> str:
    first, *deeper = keys
    for key in reversed(deeper):
        value = {key: value}
    if parent.node.is_null or parent.is_empty_outside_flow:
        return _replace(parent, {first: value})
    splice = flow.append_pair if parent.node.flow else block.append_pair
    return parent.change(
        {**parent.pairs(), first: value}, lambda doc: splice(doc, doc.slot(parent.path).node, first, value)
    )


def _revised_entry_by_entry(target: EditTarget, value: Value) -> str | None:
    """Change only the entries that differ, so that the others keep their lines and comments."""
    node = target.node
    if isinstance(value, str) or not value or node.form is not form_of(value) or not node.children:
        return None
    # With an anchor inside, changing one entry would change another.
    if node.alias or any(inner.anchor for inner in node.walk() if inner is not node):
        return None
    return _revised_list(target, value) if isinstance(value, list) else _revised_mapping(target, value)


def _revised_list(target: EditTarget, items: list[Value]) -> str | None:
    old, new = [repr(item) for item in target.items()], [repr(item) for item in items]
    changes = [change for change in SequenceMatcher(None, old, new).get_opcodes() if change[0] != "equal"]
    if sum(max(b - a, d - c) for _, a, b, c, d in changes) > _MAX_SEPARATE_CHANGES:
        return None
    text, path = target.text, target.path
    for _, old_start, old_end, start, end in changes:
        kept_end = min(end, start + old_end - old_start)
        for index in range(start, kept_end):
            text = set_value(text, (*path, index), items[index])
        for index in range(kept_end, end):
            text = insert_item(text, path, index, items[index])
        for _ in range(old_end - old_start - (end - start)):
            text = remove(text, (*path, end))
    # Items that print alike may still differ, as an empty value does from empty text.
    return text if has_value(existing(text, path).node, items) else None


def _revised_mapping(target: EditTarget, pairs: dict[str, Value]) -> str | None:
    node, text, path = target.node, target.text, target.path
    changed = [key for key, value in pairs.items() if not _has_pair(node, key, value)]
    dropped = [key.value for key in node.keys if key.value not in pairs]
    if len(changed) + len(dropped) > _MAX_SEPARATE_CHANGES:
        return None
    for key in changed:
        text = set_value(text, (*path, key), pairs[key])
    for key in dropped:
        text = remove(text, (*path, key))
    order = list(existing(text, path).pairs())
    for index, key in enumerate(pairs):
        if order[index] != key:
            text = move(text, (*path, key), index)
            order.insert(index, order.pop(order.index(key)))
    return text


def _has_pair(mapping: Node, key: str, value: Value) -> bool:
    child = mapping.child(key)
    return child is not None and has_value(child, value)


DASH = "-"


def put_under_key(doc: ParsedText, slot: Slot, key: str) -> Splice:
    mark = one_line(key, in_flow=slot.in_flow) + ":"
    if slot.in_flow:
        splice = replace_in_flow(doc, slot, f"{{{mark} {braced(doc, slot.node) or 'null'}}}")
    else:
        splice = _push_down(doc, slot, mark)
    return without_tag(doc, slot.node, splice)


def put_in_list(doc: ParsedText, slot: Slot) -> Splice:
    if slot.in_flow:
        splice = replace_in_flow(doc, slot, f"[{braced(doc, slot.node)}]")
    else:
        splice = _push_down(doc, slot, DASH)
    return without_tag(doc, slot.node, splice)


def _push_down(doc: ParsedText, slot: Slot, mark: str) -> Splice:
    """Move a value under a new key or dash. An anchor stays above it, so that its aliases change too."""
    node, start = slot.node, doc.start(slot.node)
    end = doc.entry_end(slot.parent, slot.index) - 1 if slot.parent else doc.line_end(doc.end(node))
    column = _mark_column(doc, slot, mark)
    if is_block_collection(node):
        if mark != DASH and doc.starts_line(start):
            return _put_lines_under_key(doc, slot, mark, column, end)
        entry = _collection_entry(doc, slot, mark, column, end)
    else:
        shift = column - doc.outer_column(slot)
        if slot.parent is None and not is_block_scalar(node):
            shift = doc.indents.mapping
        entry = mark + (" " if start < node.end else "") + _shifted(doc.text[start:end], shift)
    if doc.starts_line(start):
        return Splice(doc.line_start(start), end, " " * column + entry)
    if slot.under_key or slot.parent is None or doc.labels(node):
        return Splice(labels_end(doc, slot), end, "\n" + " " * column + entry)
    return Splice(doc.mark_end(slot), end, " " * (column - doc.outer_column(slot) - 1) + entry)


def _mark_column(doc: ParsedText, slot: Slot, mark: str) -> int:
    if slot.parent is None:
        return 0
    outer, own = doc.outer_column(slot), doc.column(doc.start(slot.node))
    if slot.under_key and mark == DASH:
        return outer + doc.indents.dashes
    if is_block_collection(slot.node) and own > outer:
        return own
    return outer + (doc.indents.mapping if slot.under_key else 2)


def _put_lines_under_key(doc: ParsedText, slot: Slot, mark: str, column: int, end: int) -> Splice:
    """Indent a block under a new key, along with the comments above its first entry."""
    start = doc.start(slot.node)
    top = doc.comments_start(start, labels_end(doc, slot) if slot.parent else 0)
    shift = _inner_column(doc, slot, mark, column) - doc.column(start)
    return Splice(top, end, _shifted(f"{' ' * column}{mark}\n{doc.text[top:end]}", shift))


def _collection_entry(doc: ParsedText, slot: Slot, mark: str, column: int, end: int) -> str:
    start, inner = doc.start(slot.node), _inner_column(doc, slot, mark, column)
    lead = DASH.ljust(inner - column) if mark == DASH else f"{mark}\n{' ' * inner}"
    return lead + _shifted(doc.text[start:end], inner - doc.column(start))


def _inner_column(doc: ParsedText, slot: Slot, mark: str, column: int) -> int:
    step = doc.indents.dashes if slot.node.form is Form.LIST else doc.indents.mapping
    return max(column + (2 if mark == DASH else step), doc.column(doc.start(slot.node)))


def _shifted(text: str, shift: int) -> str:
    """Indent every line but the first."""
    first, *rest = text.split("\n")
    return "\n".join([first, *(line and " " * shift + line for line in rest)])
