"""Splices that put a new value, or a new key, in the place of an old one."""

import re

from studio.project.yaml_text.data import Raw, Value, form_of
from studio.project.yaml_text.folding import indented_as_before, refold
from studio.project.yaml_text.layout import (
    ParsedText,
    Slot,
    Splice,
    indent_of,
    is_block_collection,
    is_block_scalar,
)
from studio.project.yaml_text.scalars import (
    Written,
    block_header,
    can_be_block,
    can_be_plain,
    double_quoted,
    one_line_replacing,
)
from studio.project.yaml_text.tree import Node
from studio.project.yaml_text.writing import block_lines, block_value, flow_text, takes_own_lines

_NULL_LINE = re.compile(r"^ *(?:~|null)(?=\s)", re.MULTILINE)


def start_file(page: ParsedText, value: Value) -> Splice:
    """Write the first value of a file, below any comments."""
    if takes_own_lines(value, None):
        first, *rest = block_lines(page, value, 0, None)
        written = Written(first, tuple(rest))
    else:
        written = block_value(page, value, 0, None, under_key=False)
    if null := _NULL_LINE.search(page.text):
        return Splice(
            null.start(), page.line_end(null.end()), written.head + page.after(null.end()) + written.below
        )
    return Splice(len(page.text), len(page.text), written.head + written.below + "\n")


def replace_key(page: ParsedText, slot: Slot, new_key: str) -> Splice:
    assert slot.parent is not None
    key = slot.parent.keys[slot.index]
    written = one_line_replacing(key, new_key, in_flow=slot.in_flow)
    return Splice(page.start(key), key.end, double_quoted(new_key) if page.cautious else written)


def replace_value(page: ParsedText, slot: Slot, value: Value) -> Splice:
    node = slot.node
    like = node if node.form is form_of(value) and not node.alias else None
    if like and isinstance(value, str) and (restyled := _in_same_style(page, slot, value)):
        return restyled
    if slot.in_flow:
        splice = replace_in_flow(page, slot, flow_text(page, value, like))
    elif takes_own_lines(value, like):
        splice = _replace_with_lines(page, slot, value, like)
    else:
        written = block_value(page, value, page.outer_column(slot), like, under_key=slot.under_key)
        splice = _replace_after_mark(page, slot, written)
    return splice if like else without_tag(page, node, splice)


def replace_in_flow(page: ParsedText, slot: Slot, written: str) -> Splice:
    node, start = slot.node, page.start(slot.node)
    if start == node.end:
        lacks_colon = slot.under_key and page.mark_end(slot) > node.start
        written = (": " if lacks_colon else " ") + written
    return Splice(start, node.end, written)


def without_tag(page: ParsedText, node: Node, splice: Splice) -> Splice:
    """Widen a splice to drop the node's tag, such as `!!str`, which fits only the old form."""
    tag = next((label for label in page.labels(node) if label[0].startswith("!")), None)
    if tag is None or tag.end() > splice.start:
        return splice
    rest = page.text[tag.end() : splice.start] + splice.text
    if rest.startswith(" "):
        return Splice(tag.start(), splice.end, rest[1:])
    spaces = len(page.before(tag.start())) - len(page.before(tag.start()).rstrip(" "))
    return Splice(tag.start() - spaces, splice.end, rest)


def labels_end(page: ParsedText, slot: Slot) -> int:
    """Just past the dash or colon, and any anchor or tag that follows it."""
    labels = page.labels(slot.node)
    return labels[-1].end() if labels else page.mark_end(slot)


def extent_end(page: ParsedText, node: Node) -> int:
    """The end of a node's last line."""
    if is_block_collection(node):
        return page.entry_end(node, len(node.children) - 1) - 1
    return page.line_end(page.end(node))


def _own_comment(page: ParsedText, node: Node) -> str:
    """The comment on the node's line, with the space before it."""
    if is_block_collection(node):
        return ""
    if is_block_scalar(node):
        return page.after(page.start(node) + len(page.block_header(node)))
    return page.after(node.end)


def _replace_after_mark(page: ParsedText, slot: Slot, written: Written) -> Splice:
    """Write the head on the line of the key or dash. Comments between that and the old value stay."""
    node, attach = slot.node, labels_end(page, slot)
    gap, *between = page.text[attach : page.start(node)].split("\n")
    comment = _own_comment(page, node)
    if between:
        kept = [*between[:-1], *([between[-1] + comment.lstrip()] if comment.strip() else [])]
        first_line = (written.head and " " + written.head) + gap
    else:
        kept = []
        space = gap or (" " if slot.parent or page.labels(node) else "")
        first_line = (written.head and space + written.head) + comment
    text = first_line + written.below + "".join("\n" + line for line in kept)
    return Splice(attach, extent_end(page, node), text)


def _replace_with_lines(page: ParsedText, slot: Slot, value: Value, like: Node | None) -> Splice:
    """Write a block list or mapping."""
    node, start, outer = slot.node, page.start(slot.node), page.outer_column(slot)
    step = page.indents.dashes if isinstance(value, list) else page.indents.mapping
    column = 0 if slot.parent is None else outer + (step if slot.under_key else 2)
    stands_alone = page.starts_line(start)
    if like and is_block_collection(like):
        column = page.column(start)
    first, *rest = block_lines(page, value, column, like)
    if stands_alone:
        text = first + _own_comment(page, node) + Written("", tuple(rest)).below
        return Splice(page.line_start(start), extent_end(page, node), text)
    if slot.under_key or slot.parent is None or page.labels(node):
        return _replace_after_mark(page, slot, Written("", (first, *rest)))
    text = first[outer + 1 :] + _own_comment(page, node) + Written("", tuple(rest)).below
    return Splice(page.mark_end(slot), extent_end(page, node), text)


def _in_same_style(page: ParsedText, slot: Slot, text: str) -> Splice | None:
    """Rewrite a scalar as it was written, if the new text allows that."""
    node, start = slot.node, page.start(slot.node)
    if page.cautious or start == node.end or (isinstance(text, Raw) and not text):
        return None
    if is_block_scalar(node):
        return _rewrite_block(page, slot, text) if can_be_block(text) else None
    typed = page.text[start : node.end].split("\n")
    if "\n" in text and not slot.in_flow:
        if not node.style and "\n" in node.value and _can_be_plain_paragraphs(text):
            return Splice(start, node.end, _refolded(text, typed))
        if node.style != '"' or "\n" not in node.value:
            return None
    written = one_line_replacing(node, text, in_flow=slot.in_flow)
    return Splice(start, node.end, _refolded(written, typed) if len(typed) > 1 else written)


def _can_be_plain_paragraphs(text: str) -> bool:
    return text == text.strip() and all(can_be_plain(line) for line in text.split("\n") if line)


def _refolded(written: str, typed: list[str]) -> str:
    """Break a plain or quoted scalar over several lines, as the old one was."""
    old = [line.strip(" \t") for line in typed]
    first, *rest = refold(written, old, keeps_spaces=False)
    indent = next((indent_of(line) for line in typed[1:] if line.strip()), 0)
    rest = indented_as_before(rest, indent, list(zip(old[1:], typed[1:], strict=True)))
    return "\n".join([typed[0] if first == old[0] and rest else first, *rest])


def _rewrite_block(page: ParsedText, slot: Slot, text: str) -> Splice:
    node, start, end = slot.node, page.start(slot.node), page.end(slot.node)
    typed = page.text[start:end].split("\n")[1:]
    outer = page.outer_column(slot)
    indent = _block_indent(node, typed) if node.value.strip() else outer + page.indents.mapping
    old = [line[indent:] for line in typed]
    body = text.removesuffix("\n")
    lines = body.split("\n") if node.style == "|" else refold(body, old, keeps_spaces=True)
    lines = indented_as_before(lines, indent, list(zip(old, typed, strict=True)))
    header = block_header(text, node.style, indent - outer, page.block_header(node))
    return Splice(start, end, "\n".join([header + _own_comment(page, node), *lines]))


def _block_indent(node: Node, typed: list[str]) -> int:
    first_typed = next(line for line in typed if line.strip())
    first_read = next(line for line in node.value.split("\n") if line.strip())
    return indent_of(first_typed) - indent_of(first_read)
