"""Find where the parts of a YAML text lie: marks, anchors, columns and comments."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from studio.project.yaml_text.tree import Form, Node
from studio.schema.text import FieldPath

BLOCK_STYLES = ("|", ">")

_GAP = re.compile(r"(?:[ \t\n]|#.*)*")
_LABEL = re.compile(r"&[\w-]+|!<[^>]*>|![^\s,\[\]{}]*")
_BLOCK_HEADER = re.compile(r"[|>][-+\d]*")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Indents(NamedTuple):
    """How far a mapping, and a list's dashes, stand to the right of their key."""

    mapping: int
    dashes: int


@dataclass(frozen=True)
class Slot:
    """A node and what holds it."""

    node: Node
    parent: Node | None = None
    index: int = 0

    @property
    def in_flow(self) -> bool:
        return self.parent is not None and self.parent.flow

    @property
    def under_key(self) -> bool:
        return self.parent is not None and self.parent.form is Form.MAPPING


def is_block_scalar(node: Node) -> bool:
    return node.style in BLOCK_STYLES and not node.alias


def is_block_collection(node: Node) -> bool:
    return node.form is not Form.SCALAR and not node.flow and not node.alias


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_comment(line: str) -> bool:
    return line.lstrip(" \t").startswith("#")


@dataclass
class ParsedText:
    """A text with no BOM, in which every line ends in LF, and its tree."""

    text: str
    root: Node
    cautious: bool = False
    """A second try, when a block of text took in the lines below it: quote new text, empty blank lines."""

    def slot(self, path: FieldPath) -> Slot:
        slot = Slot(self.root)
        for step in path:
            parent = slot.node
            index = step if isinstance(step, int) else [key.value for key in parent.keys].index(step)
            slot = Slot(parent.children[index], parent, index)
        return slot

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def before(self, position: int) -> str:
        return self.text[self.line_start(position) : position]

    def after(self, position: int) -> str:
        return self.text[position : self.line_end(position)]

    def starts_line(self, position: int) -> bool:
        return not self.before(position).strip()

    def next_token(self, position: int) -> int:
        """Skip spaces, line breaks and comments."""
        gap = _GAP.match(self.text, position)
        return gap.end() if gap else position

    def labels(self, node: Node) -> list[re.Match[str]]:
        """The anchor and the tag written before a node."""
        limit = node.keys[0].start if node.keys and not node.alias else node.end
        found, position = [], node.start
        while position < limit and (label := _LABEL.match(self.text, position)):
            found.append(label)
            position = self.next_token(label.end())
        return found

    def start(self, node: Node) -> int:
        """Where a node's own text starts, after any anchor or tag."""
        labels = self.labels(node)
        return min(self.next_token(labels[-1].end()), node.end) if labels else node.start

    def end(self, node: Node) -> int:
        """Where a node's own text ends: blank lines after a block of text are not its own."""
        while is_block_collection(node):
            node = node.children[-1]
        if not is_block_scalar(node):
            return node.end
        end = self.line_end(node.end - 1)
        if "+" in self.block_header(node):
            return end
        # The last line of the value may be nothing but spaces.
        content = node.value.rstrip("\n")
        spare = content.count("\n", len(content.rstrip(" \t\n")))
        end = self.line_end(len(self.text[:end].rstrip(" \t\n")))
        for _ in range(spare):
            end = self.line_end(end + 1)
        return end

    def block_header(self, node: Node) -> str:
        header = _BLOCK_HEADER.match(self.text, self.start(node))
        return header[0] if header else ""

    def entry_start(self, parent: Node, index: int) -> int:
        """Where the dash or the key of an entry in a block collection starts."""
        if index == 0:
            return self.start(parent)
        return self.next_token(parent.children[index - 1].end)

    def entry_end(self, parent: Node, index: int) -> int:
        """Just past an entry's last line, and past comments below it that are indented inside it."""
        column = self.column(self.start(parent))
        end = position = self.line_end(self.end(parent.children[index])) + 1
        while position < len(self.text):
            line = self.after(position)
            position += len(line) + 1
            if is_comment(line) and indent_of(line) > column:
                end = position
            elif line.strip():
                break
        return end

    def comments_start(self, position: int, floor: int) -> int:
        """Where the comment lines directly above an entry start. A file's header is not among them."""
        start = own = self.line_start(position)
        while start > floor and self.starts_line(position):
            above = self.before(start - 1)
            if not is_comment(above) or indent_of(above) > position - own:
                break
            start -= len(above) + 1
        return own if self.text[:start].strip() in ("", "---") else start

    def mark_end(self, slot: Slot) -> int:
        """Just past the dash or colon that introduces a node."""
        if slot.parent is None:
            return slot.node.start
        if slot.under_key:
            return self.next_token(slot.parent.keys[slot.index].end) + 1
        return self.entry_start(slot.parent, slot.index) + 1

    def outer_column(self, slot: Slot) -> int:
        """The column of the dash or key that introduces a node."""
        return 0 if slot.parent is None else self.column(self.start(slot.parent))

    def without_anchors(self, node: Node, start: int, end: int) -> str:
        """The text from start to end, less the anchors that the node defines."""
        anchors = [label for inner in node.walk() for label in self.labels(inner) if label[0][0] == "&"]
        copy = self.text[start:end]
        for anchor in sorted(anchors, key=lambda label: -label.start()):
            head, tail = copy[: anchor.start() - start], copy[anchor.end() - start :]
            copy = head + tail.lstrip(" ") if tail.startswith(" ") else head.rstrip(" ") + tail
        return copy

    @cached_property
    def indents(self) -> Indents:
        """The file's indentation, from the first mapping and the first list that stand under a key."""
        found: dict[Form, int] = {}
        for node in self.root.walk():
            if node.form is Form.MAPPING and is_block_collection(node):
                for child in filter(is_block_collection, node.children):
                    if child.form not in found:
                        found[child.form] = self.column(self.start(child)) - self.column(self.start(node))
            if len(found) == 2:
                break
        mapping = found.get(Form.MAPPING) or found.get(Form.LIST) or 2
        return Indents(mapping, found.get(Form.LIST, mapping))
