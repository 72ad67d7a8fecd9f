"""Splices that put a new value, or a new key, in the place of an old one."""

import re
from collections import defaultdict, deque
from difflib import SequenceMatcher

from studio.project.yaml_text.data import Raw, Value, form_of
from studio.project.yaml_text.layout import (
    ParsedText,
    Slot,
    Splice,
    indent_of,
    is_block_collection,
    is_block_scalar,
)
from studio.project.yaml_text.scalars import (
    ValueText,
    block_header,
    can_be_block,
    can_be_plain,
    double_quoted,
    one_line_replacing,
)
from studio.project.yaml_text.tree import Node
from studio.project.yaml_text.writing import block_lines, block_value, flow_text, takes_own_lines

_NULL_LINE = re.compile(r"^ *(?:~|null)(?=\s)", re.MULTILINE)


def start_file(doc: ParsedText, value: Value) -> Splice:
    """Write the first value of a file, below any comments."""
    if takes_own_lines(value, None):
        first, *rest = block_lines(doc, value, 0, None)
        written = ValueText(first, tuple(rest))
    else:
        written = block_value(doc, value, 0, None, under_key=False)
    if null := _NULL_LINE.search(doc.text):
        return Splice(
            null.start(), doc.line_end(null.end()), written.head + doc.after(null.end()) + written.below
        )
    return Splice(len(doc.text), len(doc.text), written.head + written.below + "\n")


def replace_key(doc: ParsedText, slot: Slot, new_key: str) -> Splice:
    assert slot.parent is not None
    key = slot.parent.keys[slot.index]
    written = one_line_replacing(key, new_key, in_flow=slot.in_flow)
    return Splice(doc.start(key), key.end, double_quoted(new_key) if doc.cautious else written)


def replace_value(doc: ParsedText, slot: Slot, value: Value) -> Splice:
    node = slot.node
    like = node if node.form is form_of(value) and not node.alias else None
    if like and isinstance(value, str) and (restyled := _in_same_style(doc, slot, value)):
        return restyled
    if slot.in_flow:
        splice = replace_in_flow(doc, slot, flow_text(doc, value, like))
    elif takes_own_lines(value, like):
        splice = _replace_with_lines(doc, slot, value, like)
    else:
        written = block_value(doc, value, doc.outer_column(slot), like, under_key=slot.under_key)
        splice = _replace_after_mark(doc, slot, written)
    return splice if like else without_tag(doc, node, splice)


def replace_in_flow(doc: ParsedText, slot: Slot, written: str) -> Splice:
    node, start = slot.node, doc.start(slot.node)
    if start == node.end:
        lacks_colon = slot.under_key and doc.mark_end(slot) > node.start
        written = (": " if lacks_colon else " ") + written
    return Splice(start, node.end, written)


def without_tag(doc: ParsedText, node: Node, splice: Splice) -> Splice:
    """Widen a splice to drop the node's tag, such as `!!str`, which fits only the old form."""
    tag = next((label for label in doc.labels(node) if label[0].startswith("!")), None)
    if tag is None or tag.end() > splice.start:
        return splice
    rest = doc.text[tag.end() : splice.start] + splice.text
    if rest.startswith(" "):
        return Splice(tag.start(), splice.end, rest[1:])
    spaces = len(doc.before(tag.start())) - len(doc.before(tag.start()).rstrip(" "))
    return Splice(tag.start() - spaces, splice.end, rest)


def labels_end(doc: ParsedText, slot: Slot) -> int:
    """Just past the dash or colon, and any anchor or tag that follows it."""
    labels = doc.labels(slot.node)
    return labels[-1].end() if labels else doc.mark_end(slot)


def extent_end(doc: ParsedText, node: Node) -> int:
    """The end of a node's last line."""
    if is_block_collection(node):
        return doc.entry_end(node, len(node.children) - 1) - 1
    return doc.line_end(doc.end(node))


def _own_comment(doc: ParsedText, node: Node) -> str:
    """The comment on the node's line, with the space before it."""
    if is_block_collection(node):
        return ""
    if is_block_scalar(node):
        return doc.after(doc.start(node) + len(doc.block_header(node)))
    return doc.after(node.end)


def _replace_after_mark(doc: ParsedText, slot: Slot, written: ValueText) -> Splice:
    """Write the head on the line of the key or dash. Comments between that and the old value stay."""
    node, attach = slot.node, labels_end(doc, slot)
    gap, *between = doc.text[attach : doc.start(node)].split("\n")
    comment = _own_comment(doc, node)
    if between:
        kept = [*between[:-1], *([between[-1] + comment.lstrip()] if comment.strip() else [])]
        first_line = (written.head and " " + written.head) + gap
    else:
        kept = []
        space = gap or (" " if slot.parent or doc.labels(node) else "")
        first_line = (written.head and space + written.head) + comment
    text = first_line + written.below + "".join("\n" + line for line in kept)
    return Splice(attach, extent_end(doc, node), text)


def _replace_with_lines(doc: ParsedText, slot: Slot, value: Value, like: Node | None) -> Splice:
    """Write a block list or mapping."""
    node, start, outer = slot.node, doc.start(slot.node), doc.outer_column(slot)
    step = doc.indents.dashes if isinstance(value, list) else doc.indents.mapping
    column = 0 if slot.parent is None else outer + (step if slot.under_key else 2)
    stands_alone = doc.starts_line(start)
    if like and is_block_collection(like):
        column = doc.column(start)
    first, *rest = block_lines(doc, value, column, like)
    if stands_alone:
        text = first + _own_comment(doc, node) + ValueText("", tuple(rest)).below
        return Splice(doc.line_start(start), extent_end(doc, node), text)
    if slot.under_key or slot.parent is None or doc.labels(node):
        return _replace_after_mark(doc, slot, ValueText("", (first, *rest)))
    text = first[outer + 1 :] + _own_comment(doc, node) + ValueText("", tuple(rest)).below
    return Splice(doc.mark_end(slot), extent_end(doc, node), text)


def _in_same_style(doc: ParsedText, slot: Slot, text: str) -> Splice | None:
    """Rewrite a scalar as it was written, if the new text allows that."""
    node, start = slot.node, doc.start(slot.node)
    if doc.cautious or start == node.end or (isinstance(text, Raw) and not text):
        return None
    if is_block_scalar(node):
        return _rewrite_block(doc, slot, text) if can_be_block(text) else None
    typed = doc.text[start : node.end].split("\n")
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


def _rewrite_block(doc: ParsedText, slot: Slot, text: str) -> Splice:
    node, start, end = slot.node, doc.start(slot.node), doc.end(slot.node)
    typed = doc.text[start:end].split("\n")[1:]
    outer = doc.outer_column(slot)
    indent = _block_indent(node, typed) if node.value.strip() else outer + doc.indents.mapping
    old = [line[indent:] for line in typed]
    body = text.removesuffix("\n")
    lines = body.split("\n") if node.style == "|" else refold(body, old, keeps_spaces=True)
    lines = indented_as_before(lines, indent, list(zip(old, typed, strict=True)))
    header = block_header(text, node.style, indent - outer, doc.block_header(node))
    return Splice(start, end, "\n".join([header + _own_comment(doc, node), *lines]))


def _block_indent(node: Node, typed: list[str]) -> int:
    first_typed = next(line for line in typed if line.strip())
    first_read = next(line for line in node.value.split("\n") if line.strip())
    return indent_of(first_typed) - indent_of(first_read)


_USUAL_WIDTH = 78
_SLACK = 24
"""A changed line may outgrow its neighbours by a few words before it is broken."""

_BETWEEN_WORDS = re.compile(r"(?<=[^ \t]) (?=[^ \t])")
_BEFORE_WORD = re.compile(r" (?=[^ \t])")


def refold(text: str, old_lines: list[str], *, keeps_spaces: bool) -> list[str]:
    """The lines that YAML folds into this text. A `>` block keeps spaces at a line's end."""
    # They break where the old lines did, so that few of them change.
    splitter = _BEFORE_WORD if keeps_spaces else _BETWEEN_WORDS
    old = [_words(line, splitter) for line in old_lines]
    new = [_words(line, splitter) for line in _paragraphs(text)]
    breaks = _carried_breaks(old, [word for words in new for word in words])
    width = max([_USUAL_WIDTH, *map(len, old_lines)])
    lines: list[list[str]] = []
    count = 0
    for words in new:
        lines.append([])
        for word in words:
            if count in breaks and lines[-1]:
                lines.append([])
            lines[-1].append(word)
            count += 1
    return [part for words in lines for part in _wrapped(words, width)]


def indented_as_before(lines: list[str], indent: int, old: list[tuple[str, str]]) -> list[str]:
    """Indent the lines. `old` pairs each former line with how it was typed, stray spaces and all."""
    typed: defaultdict[str, deque[str]] = defaultdict(deque)
    for content, as_typed in old:
        typed[content].append(as_typed)
    return [typed[line].popleft() if typed[line] else line and " " * indent + line for line in lines]


def _folds(line: str) -> bool:
    return bool(line) and line[0] not in " \t"


def _words(line: str, splitter: re.Pattern[str]) -> list[str]:
    if _folds(line):
        return splitter.split(line)
    return [line] if line else []


def _paragraphs(text: str) -> list[str]:
    """One line for each line of the text, with the blank line that stops two from being joined."""
    lines: list[str] = []
    previous = ""
    for line in text.split("\n"):
        if _folds(line) and _folds(previous):
            lines.append("")
        lines.append(line)
        previous = line or previous
    return lines


def _carried_breaks(old: list[list[str]], words: list[str]) -> set[int]:
    """The indexes of the new words that stand where an old line started."""
    old_words = [word for line in old for word in line]
    starts_line = [index == 0 for line in old for index in range(len(line))]
    breaks = set()
    for old_start, old_end, start, end in _aligned(old_words, words):
        for index in range(old_start, old_end):
            if starts_line[index]:
                breaks.add(min(start + index - old_start, end))
    return breaks


def _aligned(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """Pair each range of the old words with the range of new words that takes its place."""
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[-1 - i] != new[-1 - i]), shorter - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    changes = SequenceMatcher(None, old[head:old_end], new[head:new_end]).get_opcodes()
    middle = [(head + a, head + b, head + c, head + d) for _, a, b, c, d in changes]
    return [(0, head, 0, head), *middle, (old_end, len(old), new_end, len(new))]


def _wrapped(words: list[str], width: int) -> list[str]:
    whole = " ".join(words)
    if len(whole) <= width + _SLACK:
        return [whole]
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > width:
            lines.append(word)
        else:
            lines[-1] += " " + word
    return lines
