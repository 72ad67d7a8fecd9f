"""Turn a YAML tree into plain values in one language, with each text knowing its source."""

from collections.abc import Iterable
from typing import Any

from studio.project.yaml_text.tree import MERGE_KEY, Form, Node
from studio.schema.records import canonical_key
from studio.schema.terms import Language
from studio.schema.text import FieldPath, Source, Text, to_nfc

_LANGUAGES = frozenset(language.value for language in Language)
_FIRST_KEYS = _LANGUAGES | {MERGE_KEY}
# A check may be set by its mode alone, as in `word_count: warn`.
_MODE = "mode"


def is_per_language(node: Node) -> bool:
    if node.form is not Form.MAPPING or not node.keys or node.keys[0].value not in _FIRST_KEYS:
        return False
    keys = {key.value for key, _ in entries(node)}
    return bool(keys) and keys <= _LANGUAGES


def values(node: Node, file: str, language: Language, path: FieldPath = ()) -> Any:
    """A node as dicts, lists and `Text`s, for the schema to interpret. A key with no value is absent."""
    if node.form is Form.SCALAR:
        return _text(node, file, path)
    if node.form is Form.LIST:
        # A blank item stays, so that an index here is also the index in the file.
        items = [values(child, file, language, (*path, index)) for index, child in enumerate(node.children)]
        for index, item in enumerate(items):
            if item is None:
                items[index] = Text.at("", Source(file, node.children[index].line, (*path, index)))
        return items
    if is_per_language(node):
        written = {key.value: child for key, child in entries(node) if not _is_blank(child)}
        chosen = language.value if language.value in written else next(iter(written), None)
        return None if chosen is None else values(written[chosen], file, language, (*path, chosen))
    mapping = {}
    for key, child in entries(node):
        value = None if child.is_null else values(child, file, language, (*path, key.value))
        if value is not None:
            mapping[_text(key, file, (*path, key.value))] = value
    return mapping


def overlaid(base: Any, changes: Any) -> Any:
    """Lay a settings file's changes over the shipped values: blocks merge, and anything else replaces."""
    if isinstance(base, dict) and isinstance(changes, Text) and _MODE in base:
        changes = {Text.at(_MODE, changes.source): changes}
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    remaining = {canonical_key(key): key for key in base}
    merged = {}
    for key, value in changes.items():
        # The shipped spelling is kept, because that is what the rules look up.
        shipped = remaining.pop(canonical_key(key), None)
        if shipped is None or (shipped != key and shipped in changes):
            merged[key] = value
        else:
            merged[Text.at(shipped, key.source)] = overlaid(base[shipped], value)
    return merged | {key: base[key] for key in remaining.values()}


def entries(node: Node) -> Iterable[tuple[Node, Node]]:
    """Keys and values, with those that `<<` merges in and the block does not replace."""
    own = list(zip(node.keys, node.children, strict=True))
    if MERGE_KEY not in [key.value for key in node.keys]:
        return own
    merged = node.child(MERGE_KEY)
    blocks = [] if merged is None else merged.children if merged.form is Form.LIST else [merged]
    # A `<<` with anything but blocks stays, and is reported as an unknown key.
    if not blocks or any(block.form is not Form.MAPPING for block in blocks):
        return own
    inherited = [entry for block in reversed(blocks) for entry in entries(block)]
    return {key.value: (key, child) for key, child in (*inherited, *own) if key.value != MERGE_KEY}.values()


def _is_blank(node: Node) -> bool:
    return node.is_null or not (node.value or node.children)


def _text(node: Node, file: str, path: FieldPath) -> Text:
    is_block = node.style in ("|", ">")
    text = Text.at(to_nfc(node.value.strip()), Source(file, node.line + is_block, path))
    if node.style == "|":
        text.keeps_lines = True
    return text
