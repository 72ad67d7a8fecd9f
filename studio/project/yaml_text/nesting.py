"""Splices that push a value one level down, under a new key or dash, and keep its text."""

from studio.project.yaml_text.flow import braced
from studio.project.yaml_text.layout import ParsedText, Slot, Splice, is_block_collection, is_block_scalar
from studio.project.yaml_text.replacing import labels_end, replace_in_flow, without_tag
from studio.project.yaml_text.scalars import one_line
from studio.project.yaml_text.tree import Form

DASH = "-"


def put_under_key(page: ParsedText, slot: Slot, key: str) -> Splice:
    mark = one_line(key, in_flow=slot.in_flow) + ":"
    if slot.in_flow:
        splice = replace_in_flow(page, slot, f"{{{mark} {braced(page, slot.node) or 'null'}}}")
    else:
        splice = _push_down(page, slot, mark)
    return without_tag(page, slot.node, splice)


def put_in_list(page: ParsedText, slot: Slot) -> Splice:
    if slot.in_flow:
        splice = replace_in_flow(page, slot, f"[{braced(page, slot.node)}]")
    else:
        splice = _push_down(page, slot, DASH)
    return without_tag(page, slot.node, splice)


def _push_down(page: ParsedText, slot: Slot, mark: str) -> Splice:
    """Move a value under a new key or dash. An anchor stays above it, so that its aliases change too."""
    node, start = slot.node, page.start(slot.node)
    end = page.entry_end(slot.parent, slot.index) - 1 if slot.parent else page.line_end(page.end(node))
    column = _mark_column(page, slot, mark)
    if is_block_collection(node):
        if mark != DASH and page.starts_line(start):
            return _put_lines_under_key(page, slot, mark, column, end)
        entry = _collection_entry(page, slot, mark, column, end)
    else:
        shift = column - page.outer_column(slot)
        if slot.parent is None and not is_block_scalar(node):
            shift = page.indents.mapping
        entry = mark + (" " if start < node.end else "") + _shifted(page.text[start:end], shift)
    if page.starts_line(start):
        return Splice(page.line_start(start), end, " " * column + entry)
    if slot.under_key or slot.parent is None or page.labels(node):
        return Splice(labels_end(page, slot), end, "\n" + " " * column + entry)
    return Splice(page.mark_end(slot), end, " " * (column - page.outer_column(slot) - 1) + entry)


def _mark_column(page: ParsedText, slot: Slot, mark: str) -> int:
    if slot.parent is None:
        return 0
    outer, own = page.outer_column(slot), page.column(page.start(slot.node))
    if slot.under_key and mark == DASH:
        return outer + page.indents.dashes
    if is_block_collection(slot.node) and own > outer:
        return own
    return outer + (page.indents.mapping if slot.under_key else 2)


def _put_lines_under_key(page: ParsedText, slot: Slot, mark: str, column: int, end: int) -> Splice:
    """Indent a block under a new key, along with the comments above its first entry."""
    start = page.start(slot.node)
    top = page.comments_start(start, labels_end(page, slot) if slot.parent else 0)
    shift = _inner_column(page, slot, mark, column) - page.column(start)
    return Splice(top, end, _shifted(f"{' ' * column}{mark}\n{page.text[top:end]}", shift))


def _collection_entry(page: ParsedText, slot: Slot, mark: str, column: int, end: int) -> str:
    start, inner = page.start(slot.node), _inner_column(page, slot, mark, column)
    lead = DASH.ljust(inner - column) if mark == DASH else f"{mark}\n{' ' * inner}"
    return lead + _shifted(page.text[start:end], inner - page.column(start))


def _inner_column(page: ParsedText, slot: Slot, mark: str, column: int) -> int:
    step = page.indents.dashes if slot.node.form is Form.LIST else page.indents.mapping
    return max(column + (2 if mark == DASH else step), page.column(page.start(slot.node)))


def _shifted(text: str, shift: int) -> str:
    """Indent every line but the first."""
    first, *rest = text.split("\n")
    return "\n".join([first, *(line and " " * shift + line for line in rest)])
