"""Splices that push a value one level down, under a new key or dash, and keep its text."""

from studio.project.yaml_text.flow import braced
from studio.project.yaml_text.layout import ParsedText, Slot, Splice, is_block_collection, is_block_scalar
from studio.project.yaml_text.replacing import labels_end, replace_in_flow, without_tag
from studio.project.yaml_text.scalars import one_line
from studio.project.yaml_text.tree import Form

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
