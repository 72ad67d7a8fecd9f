"""Follow a path to the node that an edit changes, and refuse a path that cannot be edited."""

from __future__ import annotations

from dataclasses import dataclass, replace

from studio.project.yaml_text.data import Value, value_of
from studio.project.yaml_text.splicing import EditRefused, SpliceMaker, apply_splice, parse_or_empty
from studio.project.yaml_text.tree import MERGE_KEY, Form, Node, YamlError
from studio.schema.text import FieldPath

_BORROWED = (
    "This part is borrowed from another place in the file. "
    "Change it there, or make this change in the YAML tab."
)


@dataclass(frozen=True)
class EditTarget:
    text: str
    root: Node
    path: FieldPath
    node: Node

    @property
    def is_empty_file(self) -> bool:
        return self.root.is_null

    @property
    def is_empty_outside_flow(self) -> bool:
        """Whether it is a bare `[]` or `{}`. That only marks emptiness, so it grows in block style."""
        node = self.node
        if node.form is Form.SCALAR or node.alias or node.children or "#" in self.text[node.start : node.end]:
            return False
        return not (self.path and self.in_parent()[0].node.flow)

    def change(self, value: Value, make_splice: SpliceMaker) -> str:
        return apply_splice(self.text, self.root, self.node, value, make_splice)

    def in_parent(self) -> tuple[EditTarget, int]:
        """The list or mapping that holds the node, and the node's place in it."""
        parent = self.root.find(self.path[:-1])
        if parent is None or not self.path:
            raise EditRefused("Choose a field or an item first. This cannot be done to the whole file.")
        index = next(i for i, child in enumerate(parent.children) if child is self.node)
        return replace(self, path=self.path[:-1], node=parent), index

    def items(self) -> list[Value]:
        """The node's values, for an edit inside it."""
        if self.node.alias:
            raise EditRefused(_BORROWED)
        return [value_of(child) for child in self.node.children]

    def pairs(self) -> dict[str, Value]:
        return dict(zip((key.value for key in self.node.keys), self.items(), strict=True))

    def reordered(self, indexes: list[int]) -> Value:
        """The node's data with only these entries, in this order."""
        items = self.items()
        if self.node.form is Form.LIST:
            return [items[index] for index in indexes]
        return {self.node.keys[index].value: items[index] for index in indexes}

    def refuse_if_inherited(self, key: str) -> None:
        """Refuse to write part of a value that `<<` brings in, which would hide the rest of it."""
        if _inherits(self.node, key):
            raise EditRefused(_BORROWED)


def locate(text: str, path: FieldPath) -> tuple[EditTarget, list[str]]:
    """The last node on the path that exists, and the keys that are missing below it."""
    try:
        root = node = parse_or_empty(text)
    except YamlError as error:
        raise EditRefused(f"Mend line {error.line} in the YAML tab first. {error}") from None
    for depth, step in enumerate(path):
        if node.alias and node.form is not Form.SCALAR:
            raise EditRefused(_BORROWED)
        child = node.child(step)
        if child is None:
            target = EditTarget(text, root, path[:depth], node)
            return target, _missing_keys(target, path[depth:])
        node = child
    return EditTarget(text, root, path, node), []


def existing(text: str, path: FieldPath) -> EditTarget:
    target, missing = locate(text, path)
    if missing:
        target.refuse_if_inherited(missing[0])
        raise EditRefused(f"“{missing[0]}” is no longer in this file.")
    return target


def _missing_keys(target: EditTarget, steps: FieldPath) -> list[str]:
    keys = [step for step in steps if isinstance(step, str)]
    if len(steps) > 1 and isinstance(steps[0], str):
        target.refuse_if_inherited(steps[0])
    if len(keys) < len(steps):
        raise EditRefused("That item is no longer in its list.")
    if target.node.form is not Form.MAPPING and not target.node.is_null:
        held = "a list" if target.node.form is Form.LIST else "a single value"
        raise EditRefused(
            f"Line {target.node.line} holds {held}, so “{keys[0]}” cannot go inside it. "
            "Remove it first, or make this change in the YAML tab."
        )
    return keys


def _inherits(mapping: Node, key: str) -> bool:
    merged = mapping.child(MERGE_KEY)
    if merged is None:
        return False
    sources = merged.children if merged.form is Form.LIST else [merged]
    return any(source.child(key) or _inherits(source, key) for source in sources)
