"""Splices that add, remove and reorder the entries of a list or mapping written one to a line."""

import re

from studio.project.yaml_text.data import Value
from studio.project.yaml_text.layout import ParsedText, Splice, indent_of, is_block_scalar
from studio.project.yaml_text.tree import Node
from studio.project.yaml_text.writing import item_lines, pair_lines

_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")


def insert_item(doc: ParsedText, parent: Node, index: int, value: Value, like: Node | None) -> Splice:
    lines = item_lines(doc, value, doc.column(doc.start(parent)), like)
    return _insert(doc, parent, index, "\n".join(lines) + "\n")


def append_pair(doc: ParsedText, parent: Node, key: str, value: Value) -> Splice:
    lines = pair_lines(doc, key, value, doc.column(doc.start(parent)), parent)
    return _insert(doc, parent, len(parent.children), "\n".join(lines) + "\n")


def duplicate(doc: ParsedText, parent: Node, index: int) -> Splice:
    start, end = doc.entry_start(parent, index), doc.entry_end(parent, index)
    copy = doc.without_anchors(parent.children[index], start, end)
    return Splice(end, end, " " * doc.column(start) + copy)


def remove(doc: ParsedText, parent: Node, index: int) -> Splice:
    start, end = doc.entry_start(parent, index), doc.entry_end(parent, index)
    if doc.starts_line(start):
        return _blanks_below(doc, parent, end)._replace(start=doc.line_start(start))
    return _replace_lines(doc, parent, doc.line_start(start), doc.line_end(end), doc.after(end))


def move(doc: ParsedText, parent: Node, index: int, new_index: int) -> Splice:
    low, high = sorted((index, new_index))
    spans = [(_top(doc, parent, i), doc.entry_end(parent, i)) for i in range(low, high + 1)]
    entries = [_lines(doc, parent, start, end) for start, end in spans]
    *between, last = [_blanks_below(doc, parent, end) for _, end in spans]
    gaps = [gap.text + doc.text[gap.end : top] for gap, (top, _) in zip(between, spans[1:], strict=True)]
    text = rotated(entries, gaps, downwards=index < new_index)
    return _replace_lines(doc, parent, spans[0][0], last.end, text + last.text)


def rotated(entries: list[str], gaps: list[str], *, downwards: bool) -> str:
    """Move the first entry to the end, or the last to the front, past the gaps between them."""
    if not downwards:
        entries, gaps = entries[::-1], gaps[::-1]
    passed = [part for pair in zip(gaps, entries[1:], strict=True) for part in pair]
    # Where entries are set apart by blank lines, the moved one takes its blank line along.
    if gaps[0].isspace() and gaps[-1]:
        passed.append(passed.pop(0))
    parts = [*passed, entries[0]]
    return "".join(parts if downwards else reversed(parts))


def _insert(doc: ParsedText, parent: Node, index: int, lines: str) -> Splice:
    if index > 0:
        end = doc.entry_end(parent, index - 1)
        return Splice(end, end, lines)
    top = _top(doc, parent, 0)
    if doc.starts_line(doc.start(parent)):
        return Splice(top, top, lines)
    end = doc.line_end(top)
    return _replace_lines(doc, parent, top, end, lines + _lines(doc, parent, top, end))


def _blanks_below(doc: ParsedText, parent: Node, start: int) -> Splice:
    """The blank lines here, less any stray spaces that a block of text above would read as its own."""
    blanks = _BLANK_LINES.match(doc.text, start)
    if blanks and doc.cautious and any(map(is_block_scalar, parent.walk())):
        return Splice(start, blanks.end(), "\n" * blanks[0].count("\n"))
    return Splice(start, start, "")


def _top(doc: ParsedText, parent: Node, index: int) -> int:
    """The start of an entry's first line, or of the comments directly above it."""
    floor = doc.entry_end(parent, index - 1) if index else 0
    return doc.comments_start(doc.entry_start(parent, index), floor)


def _outer_dash(doc: ParsedText, parent: Node, start: int) -> str:
    """The `- ` on the first entry's line when the collection is a list item, if `start` is that line."""
    first = doc.start(parent)
    return doc.before(first) if start == doc.line_start(first) and not doc.starts_line(first) else ""


def _lines(doc: ParsedText, parent: Node, start: int, end: int) -> str:
    """Whole lines of the collection, with the outer dash blanked out."""
    width = len(_outer_dash(doc, parent, start))
    return " " * width + doc.text[start + width : end]


def _replace_lines(doc: ParsedText, parent: Node, start: int, end: int, lines: str) -> Splice:
    """Replace whole lines of the collection, and put the outer dash back on the first."""
    dash = _outer_dash(doc, parent, start)
    if dash and (indent_of(lines) < len(dash) or not lines.partition("\n")[0].strip()):
        return Splice(start, end, f"{dash.rstrip()}\n{lines}")
    return Splice(start, end, dash + lines[len(dash) :])
