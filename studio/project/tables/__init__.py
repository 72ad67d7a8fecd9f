"""Read rows from the text, JSON and CSV files that people bring."""

import re
from pathlib import Path

from studio.project.storage.atomic import explain_os_error
from studio.project.storage.folder import read_at_most
from studio.project.tables.delimited import delimited_rows, listed_rows
from studio.project.tables.json_rows import json_rows
from studio.project.tables.rows import TableRow, TableSchema
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc

_JSON = (".json", ".jsonl", ".ndjson")
_DELIMITED = (".csv", ".tsv", ".tab")
# What is copied from a chat comes fenced as code. The lines stay, so that the others keep their numbers.
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)


def read_table(path: Path, schema: TableSchema, max_bytes: int) -> list[TableRow]:
    """Read a file's rows. Raises StudioError, with the file, the line and the cause."""
    text, suffix = _FENCE.sub("", _text_of(path, max_bytes)), path.suffix.casefold()
    if suffix in _JSON or (suffix not in _DELIMITED and text.lstrip().startswith(("{", '["', "[\n", "[{"))):
        return json_rows(text, str(path), schema)
    if suffix in _DELIMITED or not schema.header_optional:
        return delimited_rows(text, str(path), schema)
    return listed_rows(text, str(path), schema)


def _text_of(path: Path, max_bytes: int) -> str:
    with explain_os_error(f"read {path}"):
        stored = read_at_most(path, max_bytes)
    advice = "Save it again in UTF-8, which a spreadsheet calls “CSV UTF-8”."
    try:
        text = stored.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise StudioError(f"{path}:{line}: This is not text in UTF-8. {advice}") from None
    if "\0" in text:
        raise StudioError(f"{path}:1: This is not text in UTF-8. {advice}")
    # Joined files have marks of byte order inside.
    text = to_nfc(text).replace("\ufeff", "").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
