"""The project's log of renames, by which playtests, batches and feedback find what they refer to."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from studio.project.storage.atomic import explain_os_error, locked, write_bytes
from studio.project.storage.folder import read_at_most
from studio.schema.problems import StudioError
from studio.support.timestamps import now

RENAMES_FILE = "renames.jsonl"

_MAX_BYTES = 10_000_000


class RenameKind(StrEnum):
    CASE = "case"
    TITLE = "title"
    SUSPECT = "suspect"
    NAME = "name"
    EVIDENCE = "evidence"


class Rename(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1] = 1
    time: str = Field(default_factory=now)
    what: RenameKind
    case: str = ""
    """The id, at that time, of the case in which it was made. Empty if the case itself was renamed."""
    old: str
    new: str
    unsaved: bool = False
    """Something was recorded under `old`, an id in unsaved text. The files on disk had `new`."""


def read_renames(root: Path) -> list[Rename]:
    """Read the log, skipping any line that is damaged or newer, such as a marker of a merge conflict."""
    renames = []
    with suppress(StudioError):
        for line in _stored(root).decode("utf-8-sig", errors="replace").split("\n"):
            with suppress(ValueError):
                renames.append(Rename.model_validate_json(line))
    return renames


def log_renames(root: Path, renames: Sequence[Rename]) -> None:
    if renames:
        with locked(root / RENAMES_FILE):
            lines = [*_stored(root).splitlines(), *(one.model_dump_json().encode() for one in renames)]
            write_bytes(root / RENAMES_FILE, b"".join(line + b"\n" for line in lines))


def _stored(root: Path) -> bytes:
    with explain_os_error(f"read {root / RENAMES_FILE}"), suppress(FileNotFoundError):
        return read_at_most(root / RENAMES_FILE, _MAX_BYTES)
    return b""
