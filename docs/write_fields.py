"""Write docs/fields.md from the schema: `uv run python -m docs.write_fields`."""

from collections.abc import Iterator
from pathlib import Path

from studio.project.kinds import SCHEMAS
from studio.schema.layers import LayerFile
from studio.schema.records import Document, Record
from studio.schema.shapes import FieldShape, ValueKind, field_shapes

PAGE = Path(__file__).with_name("fields.md")

_INTRODUCTION = """\
# Fields

Every key of every kind of file, with the help that the editor shows. A key in **bold** is required,
except in the tuning and the other settings files, which take what they lack from the shipped ones.
[Files](files.md) explains how values may be written. `docs/write_fields.py` writes this page from the schema.
"""
_SHARED: dict[type[Record], str] = {Document: "Every file", LayerFile: "Every emotion, tactic and memory"}


def page() -> str:
    records: list[type[Record]] = [*_SHARED, *SCHEMAS.values()]
    sections = [_INTRODUCTION]
    for record in records:  # The list grows as blocks are found.
        inherited = {
            key
            for base in _SHARED
            if base is not record and issubclass(record, base)
            for key in base.file_keys()
        }
        fields = {key: shape for key, shape in field_shapes(record).items() if key not in inherited}
        records += dict.fromkeys(
            block for shape in fields.values() for block in _blocks(shape) if block not in records
        )
        rows = [
            f"| {'**' * s.required}`{key}`{'**' * s.required} | {_kind(s)} | {s.help} |"
            for key, s in fields.items()
        ]
        title = _SHARED.get(record, record.__name__)
        sections.append("\n".join([f"## {title}\n", "| Key | Holds | Meaning |", "|---|---|---|", *rows, ""]))
    return "\n".join(sections)


def _blocks(shape: FieldShape) -> Iterator[type[Record]]:
    if shape.record:
        yield shape.record
    if shape.item:
        yield from _blocks(shape.item)


def _kind(shape: FieldShape) -> str:
    if shape.record:
        return f"[{shape.record.__name__}](#{shape.record.__name__.lower()})"
    if shape.item:
        return f"{_kind(shape.item)}, by {_kind(shape.key)}" if shape.key else f"list of {_kind(shape.item)}"
    if shape.choices:
        return " / ".join(f"`{choice}`" for choice in shape.choices)
    names = {ValueKind.PROSE: "text", ValueKind.FLAG: "true or false"}
    return shape.target or names.get(shape.kind, shape.kind.name.lower().replace("_", " "))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
