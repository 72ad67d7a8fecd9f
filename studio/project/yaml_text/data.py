"""The data that YAML edits take and give, apart from how it is written."""

import re
from itertools import repeat
from typing import TypeAlias

import yaml

from studio.project.yaml_text.tree import Form, Node


class Raw(str):
    """A number or boolean, written unquoted as it is."""

    __slots__ = ()


Value: TypeAlias = str | Raw | list["Value"] | dict[str, "Value"]

_RESOLVER = yaml.resolver.Resolver()
# What other readers convert, although PyYAML does not.
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|0o[0-7]+|\d+(:\d\d)+", re.ASCII)
_BOOLEANS = ("y", "Y", "n", "N")


def scalar_type(unquoted: str) -> str:
    """What some YAML reader would take this for: "str", "number", "bool", "null" and so on."""
    if unquoted in _BOOLEANS:
        return "bool"
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, unquoted, (True, False))
    kind = tag.rpartition(":")[2]
    return "number" if kind in ("int", "float") or _NUMBER.fullmatch(unquoted) else kind


def form_of(value: Value) -> Form:
    if isinstance(value, str):
        return Form.SCALAR
    return Form.LIST if isinstance(value, list) else Form.MAPPING


def plain(node: Node | None) -> Value | None:
    """A node's data. Unquoted numbers and booleans are Raw, and an empty value inside it is Raw("")."""
    return None if node is None or node.is_null else value_of(node)


def value_of(node: Node) -> Value:
    if node.form is Form.LIST:
        return [value_of(item) for item in node.children]
    if node.form is Form.MAPPING:
        return {key.value: value_of(child) for key, child in zip(node.keys, node.children, strict=True)}
    if node.is_null:
        return Raw("")
    return node.value if node.style or scalar_type(node.value) == "str" else Raw(node.value)


def has_value(node: Node, value: Value) -> bool:
    """Whether the node has exactly this data, keys in order."""
    if node.form is not form_of(value):
        return False
    if isinstance(value, str):
        is_null = isinstance(value, Raw) and value in ("", "~", "null")
        return node.is_null == is_null and (is_null or node.value == value)
    if isinstance(value, dict):
        same_keys = [key.value for key in node.keys] == list(value)
        return same_keys and all(map(has_value, node.children, value.values()))
    return len(node.children) == len(value) and all(map(has_value, node.children, value))


def differs_only_at(before: Node, after: Node, edited: Node, value: Value) -> bool:
    """Whether `after` is `before`, with the value in place of the edited node and of its aliases."""
    if before is edited or before.original is edited:
        return has_value(after, value)
    if before.form is not after.form:
        return False
    if before.form is Form.SCALAR:
        return before.value == after.value and (
            before.style == after.style or before.is_null == after.is_null
        )
    if len(before.children) != len(after.children):
        return False
    same_keys = [key.value for key in before.keys] == [key.value for key in after.keys]
    return same_keys and all(
        map(differs_only_at, before.children, after.children, repeat(edited), repeat(value))
    )
