"""Write new values as YAML, in the manner of the file and of their neighbours."""

from collections.abc import Sequence

from studio.project.yaml_text.data import Value, form_of
from studio.project.yaml_text.layout import ParsedText, is_block_collection
from studio.project.yaml_text.scalars import (
    QUOTES,
    ValueText,
    can_be_block,
    can_be_plain,
    literal_block,
    one_line,
)
from studio.project.yaml_text.tree import Form, Node


def example_among(siblings: Sequence[Node], value: Value) -> Node | None:
    """The last of the siblings that shows how the writer likes such a value written."""
    alike = (node for node in reversed(siblings) if node.form is form_of(value))
    return next(filter(_shows_a_choice, alike), None)


def example_for_key(mapping: Node | None, key: str, value: Value) -> Node | None:
    """The same key's value in a similar mapping, or else the quotes that all its texts share."""
    if mapping is None:
        return None
    if same_key := mapping.child(key):
        return example_among([same_key], value)
    texts = [node for node in mapping.children if node.form is Form.SCALAR and _shows_a_choice(node)]
    return example_among(texts, value) if len({node.style for node in texts}) == 1 else None


def flow_text(doc: ParsedText, value: Value, like: Node | None = None) -> str:
    if isinstance(value, str):
        return one_line(value, _style(doc, like), in_flow=True)
    if isinstance(value, list):
        items = like.children if like else []
        opening, closing = "[]"
        parts = [flow_text(doc, item, example_among(items, item)) for item in value]
    else:
        opening, closing = "{}"
        parts = [flow_pair(doc, key, inner, like) for key, inner in value.items()]
    padded = parts and like and like.flow and doc.text.startswith(opening + " ", doc.start(like))
    padding = " " if padded else ""
    return opening + padding + ", ".join(parts) + padding + closing


def flow_pair(doc: ParsedText, key: str, value: Value, mapping: Node | None) -> str:
    written = flow_text(doc, value, example_for_key(mapping, key, value))
    return f"{_key_text(key, mapping, in_flow=True)}: {written}"


def takes_own_lines(value: Value, like: Node | None) -> bool:
    """Whether the value is to be a block list or mapping."""
    return not isinstance(value, str) and bool(value) and not (like and like.flow and like.children)


def block_value(
    doc: ParsedText, value: Value, column: int, like: Node | None, *, under_key: bool
) -> ValueText:
    """What follows the colon or dash of an entry that starts in this column."""
    if isinstance(value, str):
        if "\n" in value and can_be_block(value) and not doc.cautious:
            return literal_block(value, column, doc.indents.mapping if under_key else 2)
        return ValueText(one_line(value, _style(doc, like)))
    if not takes_own_lines(value, like):
        return ValueText(flow_text(doc, value, like))
    if under_key:
        step = doc.indents.dashes if isinstance(value, list) else doc.indents.mapping
        return ValueText("", tuple(block_lines(doc, value, column + step, like)))
    first, *rest = block_lines(doc, value, column + 2, like)
    return ValueText(first.lstrip(" "), tuple(rest))


def block_lines(doc: ParsedText, value: Value, column: int, like: Node | None) -> list[str]:
    """The lines of a list or mapping."""
    if isinstance(value, dict):
        return [line for key, inner in value.items() for line in pair_lines(doc, key, inner, column, like)]
    items = like.children if like else []
    return [line for item in value for line in item_lines(doc, item, column, example_among(items, item))]


def pair_lines(doc: ParsedText, key: str, value: Value, column: int, mapping: Node | None) -> list[str]:
    written = block_value(doc, value, column, example_for_key(mapping, key, value), under_key=True)
    return _entry_lines(" " * column + _key_text(key, mapping, in_flow=False) + ":", written)


def item_lines(doc: ParsedText, value: Value, column: int, like: Node | None) -> list[str]:
    dash = " " * column + "-"
    if like and is_block_collection(like) and takes_own_lines(value, like):
        start = doc.start(like)
        first, *rest = block_lines(doc, value, max(doc.column(start), column + 2), like)
        if doc.starts_line(start) and not like.anchor:
            return [dash, first, *rest]
        if doc.before(start).strip() == "-" and doc.before(start).index("-") == column:
            return [dash + first[len(dash) :], *rest]
    return _entry_lines(dash, block_value(doc, value, column, like, under_key=False))


def _entry_lines(mark: str, written: ValueText) -> list[str]:
    return [f"{mark} {written.head}" if written.head else mark, *written.lines]


def _key_text(key: str, mapping: Node | None, *, in_flow: bool) -> str:
    keys = mapping.keys if mapping else []
    all_quoted = all(other.style in QUOTES for other in keys) and any(map(_shows_a_choice, keys))
    return one_line(key, keys[-1].style if all_quoted else "", in_flow=in_flow)


def _style(doc: ParsedText, like: Node | None) -> str:
    if doc.cautious:
        return '"'
    return like.style if like else ""


def _shows_a_choice(node: Node) -> bool:
    """Whether the writer chose its style. Quotes around "no" and an empty list's brackets are forced."""
    if node.alias:
        return False
    if node.form is not Form.SCALAR:
        return bool(node.children)
    return node.style in ("", *QUOTES) and can_be_plain(node.value)
