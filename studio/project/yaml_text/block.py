"""Splices that add, remove and reorder the entries of a list or mapping written one to a line."""

import re

from studio.project.yaml_text.data import Value
from studio.project.yaml_text.layout import ParsedText, Splice, indent_of, is_block_scalar
from studio.project.yaml_text.tree import Node
from studio.project.yaml_text.writing import item_lines, pair_lines

_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")


def insert_item(page: ParsedText, parent: Node, index: int, value: Value, like: Node | None) -> Splice:
    lines = item_lines(page, value, page.column(page.start(parent)), like)
    return _insert(page, parent, index, "\n".join(lines) + "\n")


def append_pair(page: ParsedText, parent: Node, key: str, value: Value) -> Splice:
    lines = pair_lines(page, key, value, page.column(page.start(parent)), parent)
    return _insert(page, parent, len(parent.children), "\n".join(lines) + "\n")


def duplicate(page: ParsedText, parent: Node, index: int) -> Splice:
    start, end = page.entry_start(parent, index), page.entry_end(parent, index)
    copy = page.without_anchors(parent.children[index], start, end)
    return Splice(end, end, " " * page.column(start) + copy)


def remove(page: ParsedText, parent: Node, index: int) -> Splice:
    start, end = page.entry_start(parent, index), page.entry_end(parent, index)
    if page.starts_line(start):
        return _blanks_below(page, parent, end)._replace(start=page.line_start(start))
    return _replace_lines(page, parent, page.line_start(start), page.line_end(end), page.after(end))


def move(page: ParsedText, parent: Node, index: int, new_index: int) -> Splice:
    low, high = sorted((index, new_index))
    spans = [(_top(page, parent, i), page.entry_end(parent, i)) for i in range(low, high + 1)]
    entries = [_lines(page, parent, start, end) for start, end in spans]
    *between, last = [_blanks_below(page, parent, end) for _, end in spans]
    gaps = [gap.text + page.text[gap.end : top] for gap, (top, _) in zip(between, spans[1:], strict=True)]
    text = rotated(entries, gaps, downwards=index < new_index)
    return _replace_lines(page, parent, spans[0][0], last.end, text + last.text)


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


def _insert(page: ParsedText, parent: Node, index: int, lines: str) -> Splice:
    if index > 0:
        end = page.entry_end(parent, index - 1)
        return Splice(end, end, lines)
    top = _top(page, parent, 0)
    if page.starts_line(page.start(parent)):
        return Splice(top, top, lines)
    end = page.line_end(top)
    return _replace_lines(page, parent, top, end, lines + _lines(page, parent, top, end))


def _blanks_below(page: ParsedText, parent: Node, start: int) -> Splice:
    """The blank lines here, less any stray spaces that a block of text above would read as its own."""
    blanks = _BLANK_LINES.match(page.text, start)
    if blanks and page.cautious and any(map(is_block_scalar, parent.walk())):
        return Splice(start, blanks.end(), "\n" * blanks[0].count("\n"))
    return Splice(start, start, "")


def _top(page: ParsedText, parent: Node, index: int) -> int:
    """The start of an entry's first line, or of the comments directly above it."""
    floor = page.entry_end(parent, index - 1) if index else 0
    return page.comments_start(page.entry_start(parent, index), floor)


def _outer_dash(page: ParsedText, parent: Node, start: int) -> str:
    """The `- ` on the first entry's line when the collection is a list item, if `start` is that line."""
    first = page.start(parent)
    return page.before(first) if start == page.line_start(first) and not page.starts_line(first) else ""


def _lines(page: ParsedText, parent: Node, start: int, end: int) -> str:
    """Whole lines of the collection, with the outer dash blanked out."""
    width = len(_outer_dash(page, parent, start))
    return " " * width + page.text[start + width : end]


def _replace_lines(page: ParsedText, parent: Node, start: int, end: int, lines: str) -> Splice:
    """Replace whole lines of the collection, and put the outer dash back on the first."""
    dash = _outer_dash(page, parent, start)
    if dash and (indent_of(lines) < len(dash) or not lines.partition("\n")[0].strip()):
        return Splice(start, end, f"{dash.rstrip()}\n{lines}")
    return Splice(start, end, dash + lines[len(dash) :])
