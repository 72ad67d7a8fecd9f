"""The project's feedback folder, whose files hold one record a line."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from studio.lab.evaluation.rows import MAX_BYTES, Versioned, read_rows
from studio.project.storage.atomic import explain_os_error, write_text
from studio.schema.problems import StudioError

_Record = TypeVar("_Record", bound=Versioned)


def read_records(path: Path, row_type: type[_Record]) -> list[_Record]:
    with explain_os_error(f"read {path}"), suppress(FileNotFoundError):
        return read_rows(path, row_type)
    return []


def write_records(path: Path, records: Iterable[Versioned]) -> None:
    lines = (
        {"format": record.format, **record.model_dump(mode="json", exclude_unset=True)} for record in records
    )
    text = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise StudioError(f"{path} would pass its limit of {MAX_BYTES // 1_000_000} MB, so nothing is saved.")
    write_text(path, text)
