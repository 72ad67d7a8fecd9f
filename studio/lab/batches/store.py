"""Batches on disk, in the studio's home: JSON Lines, with a heading and then a line for each job."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import ValidationError

from studio.lab.batches.header import BatchHeader
from studio.lab.batches.records import JobResult
from studio.project.atomic import append, replacing
from studio.project.preferences import BATCHES_FOLDER, home
from studio.project.storage import write_bytes
from studio.schema.problems import NewerFormat, StudioError, TooLarge
from studio.support.json_values import adapter

FORMAT = 1
SUFFIX = ".jsonl"
MAX_EXPORT_BYTES = 200_000_000


class SavedBatch:
    """Its jobs are read from the file each time, so that a large one takes no more memory than a small."""

    def __init__(self, path: Path, heading: BatchHeader, exported: list[JobResult] | None = None) -> None:
        self.path = path
        self.heading = heading
        self._exported = exported

    @classmethod
    def create(cls, root: Path, heading: BatchHeader) -> "SavedBatch":
        path = folder_for(root) / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
        write_bytes(path, _heading_line(heading))
        return cls(path, heading)

    @classmethod
    def open(cls, path: Path) -> "SavedBatch":
        """A batch's own file, its export as JSON, or the output of `--json`, which names the file."""
        with _faults(path), path.open("rb") as stream:
            stored = (
                stream.readline(MAX_EXPORT_BYTES) if path.suffix == SUFFIX else stream.read(MAX_EXPORT_BYTES)
            )
        if len(stored) == MAX_EXPORT_BYTES:
            raise TooLarge(path, MAX_EXPORT_BYTES)
        try:
            keys = json.loads(stored)
            if keys["format"] > FORMAT:
                raise NewerFormat(path, keys["format"], FORMAT)
            if "batch" not in keys and Path(keys["file"]).suffix == SUFFIX != path.suffix:
                return cls.open(Path(keys["file"]))
            heading = adapter(BatchHeader).validate_python(keys["batch"])
            if path.suffix == SUFFIX:
                return cls(path, heading)
            # No kill tears an export, so a job that cannot be read is not passed over.
            exported = adapter(list[JobResult]).validate_python(keys["interrogations"])
            if any(len(played.runs) != len(heading.sides) for played in exported):
                raise ValueError
            return cls(path, heading, exported)
        except (ValueError, LookupError, TypeError, RecursionError) as fault:
            raise StudioError(f"{path} is not a batch of the lab, or is damaged{_place_of(fault)}.") from None

    def played(self) -> Iterator[JobResult]:
        """A line that a kill cut short is passed over, and its job is played again."""
        if self._exported is not None:
            yield from self._exported
            return
        for line in self._lines():
            with suppress(ValueError):
                played = adapter(JobResult).validate_json(line)
                if len(played.runs) == len(self.heading.sides):
                    yield played

    @property
    def is_finished(self) -> bool:
        if self._exported is not None:
            return len(self._exported) >= self.heading.recipe.total
        return sum(line.endswith(b"\n") for line in self._lines()) >= self.heading.recipe.total

    def add(self, played: JobResult) -> None:
        append(self.path, _line(played))

    def tidy(self) -> set[int]:
        """Drop the jobs that failed or were cut short, and return the numbers of the rest."""
        done = set()
        with replacing(self.path) as stream:
            stream.write(_heading_line(self.heading))
            for played in self.played():
                if not played.has_failed:
                    done.add(played.number)
                    stream.write(_line(played))
        return done

    def delete(self) -> None:
        with self.held(), _faults(self.path):
            self.path.unlink()
        Path(self._lock.lock_file).unlink(missing_ok=True)

    @contextmanager
    def held(self) -> Iterator[None]:
        with _faults(self.path):
            try:
                self._lock.acquire()
            except Timeout:
                raise StudioError("This batch is being played by another window or command.") from None
        try:
            with suppress(OSError):
                self.path.with_suffix(".tidying").unlink()  # Version 0.1 left it after a kill or a full disk.
            yield
        finally:
            self._lock.release()

    @cached_property
    def _lock(self) -> FileLock:
        return FileLock(self.path.with_suffix(".lock"), blocking=False)

    def _lines(self) -> Iterator[bytes]:
        with _faults(self.path), self.path.open("rb") as stream:
            stream.readline()
            yield from stream


def folder_for(root: Path) -> Path:
    """Outside the project, since results are large and are not for git."""
    whole = root.resolve()
    return home() / BATCHES_FOLDER / f"{whole.name}-{hashlib.sha256(bytes(whole)).hexdigest()[:12]}"


def batches_of(root: Path) -> Iterator[SavedBatch]:
    """The latest first. One that this program cannot read is left out, and left alone."""
    for path in sorted(folder_for(root).glob(f"*{SUFFIX}"), reverse=True):
        with suppress(StudioError):
            yield SavedBatch.open(path)


def left_unfinished(root: Path, heading: BatchHeader) -> SavedBatch | None:
    """Only the latest counts: one that was given up for a fresh start stays given up."""
    latest = next((batch for batch in batches_of(root) if batch.heading.is_same_batch(heading)), None)
    return None if latest is None or latest.is_finished else latest


def as_stored(value: BatchHeader | JobResult) -> Any:
    """The JSON data that a batch's file holds for it."""
    kind: type = type(value)
    return adapter(kind).dump_python(value, mode="json")


def _place_of(fault: Exception) -> str:
    if isinstance(fault, json.JSONDecodeError):
        return f" at line {fault.lineno}"
    if isinstance(fault, ValidationError) and (keys := fault.errors()[0]["loc"]):
        return f" at {'.'.join(map(str, keys))}"
    return ""


def _heading_line(heading: BatchHeader) -> bytes:
    return json.dumps({"format": FORMAT, "batch": as_stored(heading)}, ensure_ascii=False).encode() + b"\n"


def _line(played: JobResult) -> bytes:
    return adapter(JobResult).dump_json(played) + b"\n"


@contextmanager
def _faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise StudioError(f"Cannot use {path}: {fault.strerror}.") from None
