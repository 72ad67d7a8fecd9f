"""Parse YAML into a tree that keeps every scalar as typed, and every node's place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

import yaml

from studio.schema.problems import StudioError
from studio.schema.text import FieldPath

MAX_BYTES = 2_000_000
MAX_DEPTH = 64
MAX_NODES = 100_000

BOM = "\ufeff"
MERGE_KEY = "<<"

_ANCHOR_WITH_COLON = re.compile(r"&[\w-]+:\S")
_COLON = re.compile(r"(?:\s|#[^\r\n]*+)*+:")


class YamlError(StudioError):
    def __init__(self, code: str, line: int, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


class UnknownAnchor(YamlError):
    """An alias names no anchor above it."""


class Form(Enum):
    SCALAR = auto()
    LIST = auto()
    MAPPING = auto()


@dataclass(slots=True, weakref_slot=True)
class Node:
    form: Form
    start: int
    """An index into the text, in code points. It includes an anchor or tag."""
    end: int
    """For a block list or mapping, the end of its last value: comments after it are not its own."""
    line: int
    value: str = ""
    style: str = ""
    """A scalar's quote or block mark; empty when it is plain."""
    flow: bool = False
    anchor: str = ""
    alias: bool = False
    """Written as `*name`. Its value, keys and children are those of the anchored node."""
    keys: list[Node] = field(default_factory=list)
    children: list[Node] = field(default_factory=list)
    size: int = 1
    """Nodes in it, with aliases expanded."""
    height: int = 0
    original: Node | None = None
    """For an alias, the anchored node."""

    @property
    def is_null(self) -> bool:
        return self.form is Form.SCALAR and not self.style and self.value in ("", "~", "null")

    def child(self, step: str | int) -> Node | None:
        if self.form is Form.MAPPING:
            return next((v for k, v in zip(self.keys, self.children, strict=True) if k.value == step), None)
        return self.children[step] if isinstance(step, int) and 0 <= step < len(self.children) else None

    def find(self, path: FieldPath) -> Node | None:
        node: Node | None = self
        for step in path:
            node = node.child(step) if node else None
        return node

    def walk_paths(self, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Node]]:
        """Every value with its path, in the place where it is written."""
        yield path, self
        steps: Sequence[str | int] = [key.value for key in self.keys] or range(len(self.children))
        for step, child in () if self.alias else zip(steps, self.children, strict=True):
            yield from child.walk_paths((*path, step))

    def walk(self) -> Iterator[Node]:
        """This node and all that is written inside it, keys too. Aliases are not followed."""
        yield self
        if not self.alias:
            for inner in (*self.keys, *self.children):
                yield from inner.walk()


_NONE: list[Node] = []
"""The keys and children of a scalar. One list for all spares the garbage collector."""

_IN_USE: WeakValueDictionary[str, Node] = WeakValueDictionary()
"""The trees that a project's files still hold, so that a first edit need not parse its file again."""


@lru_cache(maxsize=8)  # An edit parses its result to check it, and the project then reads the same text.
def parse(text: str) -> Node | None:
    """The file's one document, or None if it holds nothing. Raises YamlError."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    try:
        if root := _IN_USE.get(text) or _TreeBuilder(text).build():
            _IN_USE[text] = root
        return root
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise YamlError("yaml-syntax", line, "This line holds a control character. Remove it.") from None
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise YamlError("yaml-syntax", line, "This line holds a broken character. Remove it.") from None


def too_large() -> YamlError:
    return YamlError("too-large", 1, f"The file is larger than {MAX_BYTES // 1_000_000} MB. Split it up.")


def _too_deep(line: int) -> YamlError:
    return YamlError("too-large", line, f"This is nested more than {MAX_DEPTH} levels deep.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    lines = text.splitlines() or [""]
    # An unclosed quote or bracket is noticed far below the line that needs mending.
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    line = lines[number - 1]
    if "nesting depth" in (error.problem or ""):
        return _too_deep(number)
    hint = ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        hint = " Indent with spaces, not tabs."
    elif "mapping values" in (error.problem or ""):
        hint = " Put quotes around text with a colon, and check the indentation."
    context = f" {error.context}" if error.context else ""
    return YamlError("yaml-syntax", number, f"This is not valid YAML: {error.problem}{context}.{hint}")


class _TreeBuilder:
    """Builds the tree from the parser's events, because composed nodes forget where an alias was written."""

    def __init__(self, text: str) -> None:
        # Only the C loader takes `[Where were you?]`. Its marks leave out a BOM.
        # It also overlooks a last line of nothing but spaces, unless that line is ended.
        ends_in_spaces = text.endswith(" ") and text.rstrip(" ").endswith("\n")
        self._next = yaml.CSafeLoader(text + "\n" if ends_in_spaces else text).get_event
        self._text = text
        self._shift = int(text.startswith(BOM))
        self._anchors: dict[str, Node] = {}
        self._count = 0

    def build(self) -> Node | None:
        root: Node | None = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if root is not None and not node.is_null:
                    message = "A second document starts here. Keep one to a file, and remove the “---”."
                    raise YamlError("yaml-syntax", node.line, message)
                root = root or (None if node.is_null else node)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark.index + self._shift, event.end_mark.index + self._shift
        node = Node(Form.SCALAR, start, end, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            self._fill_alias(node, event.anchor or "")
        self._count += node.size
        if self._count > MAX_NODES:
            raise YamlError("too-large", node.line, f"The file expands to more than {MAX_NODES:,} values.")
        if depth + node.height > MAX_DEPTH:
            raise _too_deep(node.line)
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.style = event.value, event.style or ""
            if node.style:
                node.end = min(end, len(self._text))
        elif not node.alias:
            self._fill_collection(node, event, depth)
        if event.anchor and not node.alias:
            self._name(node, event.anchor)
        return node

    def _name(self, node: Node, anchor: str) -> None:
        # The C loader ends a name at a colon, and takes the rest for the value. Other readers do not.
        if _ANCHOR_WITH_COLON.match(self._text, node.start):
            message = "A name after & may hold only letters, digits, - and _. Put quotes around other text."
            raise YamlError("yaml-syntax", node.line, message)
        node.anchor = anchor
        self._anchors[anchor] = node

    def _fill_alias(self, node: Node, name: str) -> None:
        anchored = self._anchors.get(name)
        if anchored is None:
            message = f"No “&{name}” is complete above this line. Put quotes around text that starts with *."
            raise UnknownAnchor("yaml-syntax", node.line, message)
        node.alias, node.original = True, anchored
        node.form, node.value, node.style = anchored.form, anchored.value, anchored.style
        node.keys, node.children = anchored.keys, anchored.children
        node.size, node.height = anchored.size, anchored.height

    def _fill_collection(self, node: Node, opening: Any, depth: int) -> None:
        node.flow = bool(opening.flow_style)
        before = self._count
        items, closing = self._items(node, depth + 1)
        node.size += self._count - before
        if isinstance(opening, yaml.SequenceStartEvent):
            node.form, node.children = Form.LIST, items
        else:
            node.form, node.keys, node.children = Form.MAPPING, items[::2], items[1::2]
            _check_keys(node.keys)
            self._place_empty_values(node)
            if node.flow:
                self._check_question_marks(node.keys)
        # The `a: b` of `[a: b]` is a flow mapping with no brace to end at.
        bracketed = node.flow and closing.end_mark.index > closing.start_mark.index
        node.end = closing.end_mark.index + self._shift if bracketed else items[-1].end

    def _items(self, holder: Node, depth: int) -> tuple[list[Node], Any]:
        """The nodes up to the event that closes their collection, and that event."""
        items: list[Node] = []
        next_event, shift, length, scalar = self._next, self._shift, len(self._text), Form.SCALAR
        room = MAX_NODES if depth <= MAX_DEPTH else 0
        holder.height = 1
        while True:
            event: Any = next_event()
            # Most nodes are bare scalars within the limits. This short cut is for the time to load.
            is_scalar = type(event) is yaml.ScalarEvent
            if is_scalar and not event.anchor and self._count < room:
                self._count += 1
                mark, end = event.start_mark, event.end_mark.index + shift
                end = end if end < length else length
                start, line, style = mark.index + shift, mark.line + 1, event.style or ""
                items.append(
                    Node(scalar, start, end, line, event.value, style, False, "", False, _NONE, _NONE)
                )
            elif isinstance(event, yaml.CollectionEndEvent):
                return items, event
            else:
                items.append(self._node(event, depth))
                holder.height = max(holder.height, items[-1].height + 1)

    def _check_question_marks(self, keys: list[Node]) -> None:
        """Refuse `[?x]`, which the C loader reads as a key with no value, and other readers as text."""
        for key in keys:
            if key.start < key.end and self._text[key.start - 1] == "?":
                raise YamlError("yaml-syntax", key.line, "Put quotes around text that starts with ?.")

    def _place_empty_values(self, mapping: Node) -> None:
        """Put each empty value at its key. The parser may mark it at whatever comes next, lines below."""
        for index, value in enumerate(mapping.children):
            if value.start == value.end:
                key = mapping.keys[index]
                colon = _COLON.match(self._text, key.end, value.end)
                value.start = value.end = colon.end() if colon else key.end
                value.line = key.line


def _check_keys(keys: list[Node]) -> None:
    first_lines: dict[str, int] = {}
    scalar = Form.SCALAR
    for key in keys:
        if key.form is not scalar:
            message = "A key must be plain text. Put quotes around text that starts with { or [."
            raise YamlError("yaml-syntax", key.line, message)
        if key.value in first_lines:
            message = f"“{key.value}” is given twice, on lines {first_lines[key.value]} and {key.line}."
            raise YamlError("duplicate-key", key.line, message)
        first_lines[key.value] = key.line
