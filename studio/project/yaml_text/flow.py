"""Splices that add, remove and reorder the entries of a list or mapping written in brackets."""

import re
from itertools import pairwise
from typing import NamedTuple

from studio.project.yaml_text.block import rotated
from studio.project.yaml_text.data import Value
from studio.project.yaml_text.layout import ParsedText, Splice
from studio.project.yaml_text.tree import Form, Node
from studio.project.yaml_text.writing import flow_pair, flow_text

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?")


class _FlowEntry(NamedTuple):
    start: int
    end: int
    past_comma: int
    """The same as the end, if no comma follows."""
    has_own_lines: bool

    @property
    def has_comma(self) -> bool:
        return self.past_comma > self.end


def braced(doc: ParsedText, node: Node) -> str:
    """A node's text, with the braces that the `a: b` of `[a: b]` goes without."""
    text = doc.text[doc.start(node) : node.end]
    return f"{{{text}}}" if _lacks_braces(node) else text


def insert_item(doc: ParsedText, parent: Node, index: int, value: Value, like: Node | None) -> Splice:
    return _insert(doc, parent, index, flow_text(doc, value, like))


def append_pair(doc: ParsedText, parent: Node, key: str, value: Value) -> Splice:
    pair = flow_pair(doc, key, value, parent)
    if _lacks_braces(parent):
        return Splice(parent.start, parent.end, f"{braced(doc, parent)[:-1]}, {pair}}}")
    return _insert(doc, parent, len(parent.children), pair)


def duplicate(doc: ParsedText, parent: Node, index: int) -> Splice:
    entry = _entry(doc, parent, index)
    copy = doc.without_anchors(parent.children[index], entry.start, entry.end)
    comment = doc.after(entry.past_comma) if entry.has_own_lines else ""
    return _insert(doc, parent, index + 1, copy, comment)


def remove(doc: ParsedText, parent: Node, index: int) -> Splice:
    if _lacks_braces(parent):
        return Splice(parent.start, parent.end, "{}")
    entry = _entry(doc, parent, index)
    start, end = _removed_span(doc, entry)
    if len(parent.children) == 1:
        opening, closing = doc.start(parent) + 1, parent.end - 1
        is_bare = not (doc.text[opening:start] + doc.text[end:closing]).strip()
        return Splice(opening, closing, "") if is_bare else Splice(start, end, "")
    if entry.has_comma:
        return Splice(start, end, "")
    # The entry before it becomes the last, and gives up its comma.
    previous = _entry(doc, parent, index - 1)
    between = doc.text[previous.past_comma : start]
    keeps_between = entry.has_own_lines or between.strip()
    return Splice(previous.past_comma - 1, end, between if keeps_between else "")


def move(doc: ParsedText, parent: Node, index: int, new_index: int) -> Splice:
    low, high = sorted((index, new_index))
    entries = [_entry(doc, parent, i) for i in range(low, high + 1)]
    if all(entry.has_own_lines for entry in entries):
        return _move_lines(doc, entries, downwards=index < new_index)
    texts = [doc.text[entry.start : entry.end] for entry in entries]
    texts.insert(new_index - low, texts.pop(index - low))
    gaps = [doc.text[left.end : right.start] for left, right in pairwise(entries)]
    text = "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=True))
    return Splice(entries[0].start, entries[-1].end, text)


def _lacks_braces(node: Node) -> bool:
    is_pair = node.form is Form.MAPPING and not node.alias and len(node.keys) == 1
    return is_pair and node.end == node.children[0].end


def _entry(doc: ParsedText, parent: Node, index: int) -> _FlowEntry:
    # Counting from the bracket or comma takes in the `?` that may stand before a key.
    mark = doc.next_token(parent.children[index - 1].end) if index else doc.start(parent)
    start, end = doc.next_token(mark + 1), parent.children[index].end
    following = doc.next_token(end)
    past_comma = following + 1 if doc.text.startswith(",", following) else end
    ends_line = _REST_OF_LINE.fullmatch(doc.after(end)) and past_comma <= doc.line_end(end)
    return _FlowEntry(start, end, past_comma, doc.starts_line(start) and bool(ends_line))


def _insert(doc: ParsedText, parent: Node, index: int, written: str, comment: str = "") -> Splice:
    if not parent.children:
        opening = doc.start(parent) + 1
        is_bare = not doc.text[opening : parent.end - 1].strip()
        return Splice(opening, parent.end - 1 if is_bare else opening, written)
    neighbour = _entry(doc, parent, max(index - 1, 0))
    margin = doc.before(neighbour.start)
    if not neighbour.has_own_lines:
        separator = _separator(doc, parent)
        if index == 0:
            return Splice(neighbour.start, neighbour.start, written + separator)
        return Splice(neighbour.end, neighbour.end, separator + written)
    if index == 0:
        top = doc.comments_start(neighbour.start, doc.start(parent))
        return Splice(top, top, f"{margin}{written},\n")
    end = doc.line_end(neighbour.end)
    if neighbour.has_comma:
        return Splice(end + 1, end + 1, f"{margin}{written},{comment}\n")
    return Splice(neighbour.end, end, f",{doc.after(neighbour.end)}\n{margin}{written}{comment}")


def _separator(doc: ParsedText, parent: Node) -> str:
    if len(parent.children) > 1:
        typed = doc.text[parent.children[0].end : _entry(doc, parent, 1).start]
        if re.fullmatch(r",\n? *", typed):
            return typed
    return ", "


def _removed_span(doc: ParsedText, entry: _FlowEntry) -> tuple[int, int]:
    if entry.has_own_lines:
        return doc.line_start(entry.start), doc.line_end(entry.end) + 1
    if not entry.has_comma:
        return entry.start, entry.end
    rest, before = doc.after(entry.past_comma), doc.before(entry.start)
    if _REST_OF_LINE.fullmatch(rest):
        return entry.start - (len(before) - len(before.rstrip(" "))), entry.past_comma
    return entry.start, entry.past_comma + len(rest) - len(rest.lstrip(" "))


def _move_lines(doc: ParsedText, entries: list[_FlowEntry], *, downwards: bool) -> Splice:
    floors = [0, *(entry.end for entry in entries[:-1])]
    tops = [doc.comments_start(entry.start, floor) for entry, floor in zip(entries, floors, strict=True)]
    ends = [doc.line_end(entry.end) + 1 for entry in entries]
    new_last = entries[0] if downwards else entries[-2]
    texts = []
    for entry, top, end in zip(entries, tops, ends, strict=True):
        comma = "," if entry is not new_last or entries[-1].has_comma else ""
        texts.append(doc.text[top : entry.end] + comma + doc.text[entry.past_comma : end])
    gaps = [doc.text[end:top] for end, top in zip(ends, tops[1:], strict=False)]
    return Splice(tops[0], ends[-1], rotated(texts, gaps, downwards=downwards))
