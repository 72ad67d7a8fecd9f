"""Turn a YAML tree into plain values in one language, with each text knowing its source."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from studio.project.yaml_tree import MERGE_KEY, Form, Node
from studio.schema.terms import Language
from studio.schema.text import FieldPath, Source, Text

_LANGUAGES = frozenset(language.value for language in Language)


def is_per_language(node: Node) -> bool:
    return node.form is Form.MAPPING and bool(node.keys) and all(key.value in _LANGUAGES for key in node.keys)


def values(node: Node, file: str, language: Language, path: FieldPath = ()) -> Any:
    """Every scalar stays text, for the schema to interpret. A key with no value counts as absent."""
    if node.form is Form.SCALAR:
        return _text(node, file, path)
    if node.form is Form.LIST:
        return [values(child, file, language, (*path, index)) for index, child in enumerate(node.children)]
    if is_per_language(node):
        written = {key.value: child for key, child in _entries(node) if not _is_blank(child)}
        chosen = language.value if language.value in written else next(iter(written), None)
        return None if chosen is None else values(written[chosen], file, language, (*path, chosen))
    mapping = {}
    for key, child in _entries(node):
        value = None if child.is_null else values(child, file, language, (*path, key.value))
        if value is not None:
            mapping[_text(key, file, (*path, key.value))] = value
    return mapping


def overlaid(base: Any, changes: Any) -> Any:
    """Settings files give only what they change: blocks merge, and anything else replaces."""
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    merged = {key: overlaid(base.get(key), value) for key, value in changes.items()}
    return merged | {key: value for key, value in base.items() if key not in merged}


def _entries(node: Node) -> Iterator[tuple[Node, Node]]:
    """Keys and values, with those that `<<` merges in first, so that the block's own replace them."""
    if merged := node.child(MERGE_KEY):
        for block in reversed(merged.children) if merged.form is Form.LIST else [merged]:
            if block.form is Form.MAPPING:
                yield from _entries(block)
    yield from ((k, child) for k, child in zip(node.keys, node.children, strict=True) if k.value != MERGE_KEY)


def _is_blank(node: Node) -> bool:
    return node.is_null or not (node.value or node.children)


def _text(node: Node, file: str, path: FieldPath) -> Text:
    is_block = node.style in ("|", ">")
    text = Text.at(unicodedata.normalize("NFC", node.value.strip()), Source(file, node.line + is_block, path))
    if node.style == "|":
        text.keeps_lines = True
    return text
