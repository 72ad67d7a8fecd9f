"""Rows from a JSON list, an object that holds one, or JSON Lines, each with its line."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

from studio.project.tables.rows import TableRow, TableSchema, column_key, columns_of
from studio.schema.problems import StudioError

_GAP = re.compile(r"[\s,:]*")


class _JsonObject(dict[str, Any]):
    """A JSON object that also keeps a key that comes twice, which `dict` would drop."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


_DECODER = json.JSONDecoder(object_pairs_hook=_JsonObject, strict=False)


def json_rows(text: str, file: str, schema: TableSchema) -> list[TableRow]:
    breaks = [found.start() for found in re.finditer("\n", text)]

    def place(offset: int) -> TableRow:
        return TableRow(file, bisect(breaks, offset - 1) + 1)

    def items(offset: int, value: object) -> Iterator[tuple[int, object]]:
        if isinstance(value, list):
            yield from _values(text, offset + 1, "]")
        elif isinstance(value, _JsonObject) and (key := _list_key(value, schema, place(offset))) is not None:
            members = list(_values(text, offset + 1, "}"))
            yield from items(*members[2 * [name for name, _ in value.pairs].index(key) + 1])
        else:
            yield offset, value

    try:
        found = [item for document in _values(text, 0) for item in items(*document)]
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise place(error.pos).error(f"This is not valid JSON: {cause} at column {error.colno}.") from None
    except (RecursionError, ValueError):
        raise StudioError(f"{file}:1: The JSON is nested too deeply, or has too long a number.") from None
    return [_row(value, schema, place(offset)) for offset, value in found if value is not None]


def _values(text: str, offset: int, closer: str = "") -> Iterator[tuple[int, object]]:
    """Values that follow one another, with where each starts. In an object, keys count as values."""
    while (gap := _GAP.match(text, offset)) and text[gap.end() : gap.end() + 1] != closer:
        value, offset = _DECODER.raw_decode(text, gap.end())
        yield gap.end(), value


def _list_key(holder: _JsonObject, schema: TableSchema, place: TableRow) -> str | None:
    """The key under which an object holds the rows, or None if the object is itself a row."""
    keys = [key for key, value in holder.pairs if isinstance(value, list | dict)]
    if named := [key for key in keys if column_key(key) in schema.list_keys]:
        keys = named
    elif any(schema.column(key) in schema.required for key in holder if key not in keys):
        return None
    else:
        keys = [key for key in keys if isinstance(holder[key], list)] or keys
    if len(keys) > 1:
        raise place.error(
            f"The object has several lists ({', '.join(keys[:5])}). Keep one named “{schema.list_keys[0]}”."
        )
    return keys[0] if keys else None


def _row(value: object, schema: TableSchema, place: TableRow) -> TableRow:
    if isinstance(value, str) and schema.header_optional:
        return TableRow(place.file, place.line, {schema.first: value})
    if not isinstance(value, _JsonObject):
        kinds = "text or an object" if schema.header_optional else "an object"
        raise place.error(f"Each item must be {kinds} with {', '.join(schema.required)}.")
    columns = columns_of([key for key, _ in value.pairs], schema, place)
    cells = {column: cell for column, (_, cell) in zip(columns, value.pairs, strict=True) if column}
    if not cells:
        raise place.error(f"This item has no “{schema.first}”. Its keys: {', '.join(value)[:200] or 'none'}.")
    return TableRow(place.file, place.line, cells)
