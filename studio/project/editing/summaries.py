"""Sum up a closed row's value in one line."""

from studio.project.loading.yaml_values import entries, is_per_language
from studio.project.yaml_text.tree import Form, Node
from studio.schema.records import canonical_key
from studio.schema.shapes import FieldShape, ValueKind

_MAX_LENGTH = 200
_TRUE = ("true", "yes", "on", "y", "t", "1")
_FALSE = ("false", "no", "off", "n", "f", "0")
_UNKNOWN = FieldShape(ValueKind.ANYTHING)


def flag_of(text: str) -> bool | None:
    """Read a flag, or give None if the text is not one of the words that the schema takes for one."""
    word = text.strip().casefold()
    return word in _TRUE if word in (*_TRUE, *_FALSE) else None


def summary(node: Node, shape: FieldShape, title: str = "") -> str:
    """Sum up a closed row's value in one line, without what only repeats the row's title."""
    if node.form is Form.SCALAR:
        return " ".join(node.value.split())[:_MAX_LENGTH]
    parts, length = [], 0
    # Flags lead, or a long text would push them off the end.
    for key, child, inner in sorted(
        _children(node, shape), key=lambda row: row[2].kind is not ValueKind.FLAG
    ):
        named = child.child("id")
        part = named.value if named else summary(child, inner)
        if key and inner.kind is ValueKind.FLAG:
            # Away from its name, a flag says nothing.
            name = key.replace("_", " ")
            part = {True: name, False: "", None: part and f"{name}: {part}"}[flag_of(part)]
        if part and part != title:
            parts.append(part)
            length += len(part)
        if length > _MAX_LENGTH:
            break
    return " · ".join(parts)[:_MAX_LENGTH]


def _children(node: Node, shape: FieldShape) -> list[tuple[str, Node, FieldShape]]:
    """A node's children, each with its key, if it has one, and its shape."""
    if is_per_language(node):
        return [("", node.children[0], shape)]
    if node.form is Form.LIST:
        return [("", child, shape.item or shape) for child in node.children]
    if shape.kind is ValueKind.LIST and shape.item:
        shape = shape.item  # A lone entry may be written without its list.
    return [
        (key.value, child, shape.item or shape.fields.get(canonical_key(key.value), _UNKNOWN))
        for key, child in entries(node)
    ]
