"""Batches on disk, in the studio's home: JSON Lines, with a header and then a line for each job."""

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
from studio.project.storage.atomic import append, replacing, write_bytes
from studio.project.storage.preferences import BATCHES_FOLDER, home
from studio.schema.problems import NewerFormat, StudioError, TooLarge
from studio.support.json_values import adapter

FORMAT = 1
SUFFIX = ".jsonl"
MAX_EXPORT_BYTES = 200_000_000


class SavedBatch:
    """A batch's file. Its jobs are read each time they are needed, so a large one takes no more memory."""

    def __init__(self, path: Path, header: BatchHeader, exported: list[JobResult] | None = None) -> None:
        self.path = path
        self.header = header
        self._exported = exported

    @classmethod
    def create(cls, root: Path, header: BatchHeader) -> "SavedBatch":
        path = folder_for(root) / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
        write_bytes(path, _header_line(header))
        return cls(path, header)

    @classmethod
    def open(cls, path: Path) -> "SavedBatch":
        """Open a batch's own file, its export as JSON, or the output of `--json`, which names the file."""
        with _file_errors(path), path.open("rb") as stream:
            read = stream.readline if path.suffix == SUFFIX else stream.read
            stored = read(MAX_EXPORT_BYTES)
        if len(stored) == MAX_EXPORT_BYTES:
            raise TooLarge(path, MAX_EXPORT_BYTES)
        try:
            keys = json.loads(stored)
            if keys["format"] > FORMAT:
                raise NewerFormat(path, keys["format"], FORMAT)
            if "batch" not in keys and Path(keys["file"]).suffix == SUFFIX != path.suffix:
                return cls.open(Path(keys["file"]))
            header = adapter(BatchHeader).validate_python(keys["batch"])
            if path.suffix == SUFFIX:
                return cls(path, header)
            # An export is written in one piece, so a job that cannot be read is an error.
            exported = adapter(list[JobResult]).validate_python(keys["interrogations"])
            if any(len(result.runs) != len(header.sides) for result in exported):
                raise ValueError
            return cls(path, header, exported)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise StudioError(f"{path} is not a batch of the lab, or is damaged{_location(error)}.") from None

    def job_results(self) -> Iterator[JobResult]:
        """Yield each job's result. A line that a kill cut short is skipped, and its job is played again."""
        if self._exported is not None:
            yield from self._exported
            return
        for line in self._lines():
            with suppress(ValueError):
                result = adapter(JobResult).validate_json(line)
                if len(result.runs) == len(self.header.sides):
                    yield result

    @property
    def is_finished(self) -> bool:
        if self._exported is not None:
            return len(self._exported) >= self.header.spec.total
        return sum(line.endswith(b"\n") for line in self._lines()) >= self.header.spec.total

    def add(self, result: JobResult) -> None:
        append(self.path, _job_line(result))

    def drop_failed_jobs(self) -> set[int]:
        """Drop the jobs that failed or were cut short, and return the numbers of the rest."""
        done = set()
        with replacing(self.path) as stream:
            stream.write(_header_line(self.header))
            for result in self.job_results():
                if not result.has_failed:
                    done.add(result.number)
                    stream.write(_job_line(result))
        return done

    def delete(self) -> None:
        with self.locked(), _file_errors(self.path):
            self.path.unlink()
        Path(self._lock.lock_file).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with _file_errors(self.path):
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
        with _file_errors(self.path), self.path.open("rb") as stream:
            stream.readline()
            yield from stream


def folder_for(root: Path) -> Path:
    """Return the folder of a project's batches."""
    # It is outside the project, since results are large and are not for git.
    resolved = root.resolve()
    return home() / BATCHES_FOLDER / f"{resolved.name}-{hashlib.sha256(bytes(resolved)).hexdigest()[:12]}"


def batches_of(root: Path) -> Iterator[SavedBatch]:
    """Yield a project's batches, the latest first. Those that cannot be read are skipped, and left alone."""
    for path in sorted(folder_for(root).glob(f"*{SUFFIX}"), reverse=True):
        with suppress(StudioError):
            yield SavedBatch.open(path)


def find_unfinished(root: Path, header: BatchHeader) -> SavedBatch | None:
    """Return the latest batch with the same spec and sides, if it is unfinished."""
    # Only the latest counts: one that was given up for a fresh start stays given up.
    latest = next((batch for batch in batches_of(root) if batch.header.is_same_batch(header)), None)
    return None if latest is None or latest.is_finished else latest


def to_json_data(value: BatchHeader | JobResult) -> Any:
    """Return the data that a batch's file holds for a header or a job."""
    kind: type = type(value)
    return adapter(kind).dump_python(value, mode="json", by_alias=True)


def _location(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f" at line {error.lineno}"
    if isinstance(error, ValidationError) and (keys := error.errors()[0]["loc"]):
        return f" at {'.'.join(map(str, keys))}"
    return ""


def _header_line(header: BatchHeader) -> bytes:
    return json.dumps({"format": FORMAT, "batch": to_json_data(header)}, ensure_ascii=False).encode() + b"\n"


def _job_line(result: JobResult) -> bytes:
    return adapter(JobResult).dump_json(result) + b"\n"


@contextmanager
def _file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StudioError(f"Cannot use {path}: {error.strerror}.") from None
