"""Parse YAML into a tree that keeps every scalar as typed, and every node's place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import yaml

from studio.schema.problems import StudioError
from studio.schema.text import FieldPath

MAX_BYTES = 2_000_000
MAX_DEPTH = 64
MAX_NODES = 100_000

BOM = "\ufeff"
MERGE_KEY = "<<"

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


@dataclass(slots=True)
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

    def walk(self) -> Iterator[Node]:
        """This node and all that is written inside it, keys too. Aliases are not followed."""
        yield self
        if not self.alias:
            for inner in (*self.keys, *self.children):
                yield from inner.walk()


def parse(text: str) -> Node | None:
    """The file's one document, or None if it holds nothing. Raises YamlError."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    try:
        return _TreeBuilder(text).build()
    except yaml.MarkedYAMLError as fault:
        raise _syntax_error(fault, text) from None
    except yaml.reader.ReaderError as fault:
        line = text.encode()[: fault.position].count(b"\n") + 1
        raise YamlError("yaml-syntax", line, "This line holds a control character. Remove it.") from None


def too_large() -> YamlError:
    return YamlError("too-large", 1, f"The file is larger than {MAX_BYTES // 1_000_000} MB. Split it up.")


def _syntax_error(fault: yaml.MarkedYAMLError, text: str) -> YamlError:
    lines = text.splitlines() or [""]
    # An unclosed quote or bracket is noticed far below the line that needs mending.
    unclosed = any(word in (fault.context or "") for word in ("quoted", "flow", "simple key"))
    mark = fault.context_mark if unclosed else fault.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    line = lines[number - 1]
    hint = ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        hint = " Indent with spaces, not tabs."
    elif "mapping values" in (fault.problem or ""):
        hint = " Put quotes around text with a colon, and check the indentation."
    context = f" {fault.context}" if fault.context else ""
    return YamlError("yaml-syntax", number, f"This is not valid YAML: {fault.problem}{context}.{hint}")


class _TreeBuilder:
    """Works from the parser's events, because composed nodes forget where an alias was written."""

    def __init__(self, text: str) -> None:
        # Only the C loader takes `[Where were you?]`. Its marks leave out a BOM.
        self._next = yaml.CSafeLoader(text).get_event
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
            self._fill_alias(node, event.anchor)
        self._count += node.size
        if self._count > MAX_NODES:
            raise YamlError("too-large", node.line, f"The file expands to more than {MAX_NODES:,} values.")
        if depth + node.height > MAX_DEPTH:
            raise YamlError("too-large", node.line, f"This is nested more than {MAX_DEPTH} levels deep.")
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.style = event.value, event.style or ""
        elif not node.alias:
            self._fill_collection(node, event, depth)
        if event.anchor and not node.alias:
            node.anchor = event.anchor
            self._anchors[event.anchor] = node
        return node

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
        items = []
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            items.append(self._node(event, depth + 1))
        node.size += self._count - before
        node.height = 1 + max((item.height for item in items), default=0)
        if isinstance(opening, yaml.SequenceStartEvent):
            node.form, node.children = Form.LIST, items
        else:
            node.form, node.keys, node.children = Form.MAPPING, items[::2], items[1::2]
            _check_keys(node.keys)
            self._place_empty_values(node)
        # The `a: b` of `[a: b]` is a flow mapping with no brace to end at.
        closing: Any = event
        bracketed = node.flow and closing.end_mark.index > closing.start_mark.index
        node.end = closing.end_mark.index + self._shift if bracketed else items[-1].end

    def _place_empty_values(self, mapping: Node) -> None:
        """The parser may mark an empty value at whatever comes next, even lines below its key."""
        for key, value in zip(mapping.keys, mapping.children, strict=True):
            if value.start == value.end:
                colon = _COLON.match(self._text, key.end, value.end)
                value.start = value.end = colon.end() if colon else key.end
                value.line = key.line


def _check_keys(keys: list[Node]) -> None:
    first_lines: dict[str, int] = {}
    for key in keys:
        if key.form is not Form.SCALAR:
            message = "A key must be plain text. Put quotes around text that starts with { or [."
            raise YamlError("yaml-syntax", key.line, message)
        if key.value in first_lines:
            message = f"“{key.value}” is given twice, on lines {first_lines[key.value]} and {key.line}."
            raise YamlError("duplicate-key", key.line, message)
        first_lines[key.value] = key.line
