"""The log of unexpected errors. It is small, and safe to send to someone: it holds no server's key."""

import logging
import platform
import re
import traceback
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

_MAX_BYTES = 256_000
_LONGEST_TEXT = 2000
_MAX_FRAMES = 60
# Any library may quote what it was given, so an error that came through these loses its own words.
_HOLDS_KEYS = re.compile(
    r"(studio\.backends|studio\.gui\.dialogs\.(profile_form|models)"
    r"|openai|http\w*|h11|keyring|huggingface_hub)(\.|$)"
)
_WITHHELD = "(its text is left out, since it could hold a key)"


def append(path: Path, error: BaseException, count: int) -> None:
    """A full log replaces the one before it, as errors.log.1. Raises OSError."""
    from logging.handlers import RotatingFileHandler  # Few runs ever need it.

    path.parent.mkdir(parents=True, exist_ok=True)
    where = f"Python {platform.python_version()} on {platform.system()}"
    record = logging.makeLogRecord({"msg": f"Occurrence {count}, {where}\n{_described(error)}"})
    with closing(
        RotatingFileHandler(
            path, maxBytes=_MAX_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
    ) as file:
        file.setFormatter(logging.Formatter("{asctime} {message}", style="{"))
        file.handle(record)


def _described(error: BaseException) -> str:
    chain = list(_with_causes(error, set()))
    frames = (frame for one in chain for frame, _ in traceback.walk_tb(one.__traceback__))
    is_secret = any(_HOLDS_KEYS.match(frame.f_globals.get("__name__", "")) for frame in frames)
    return "Which led to:\n".join(
        "".join(traceback.format_tb(one.__traceback__, -_MAX_FRAMES))
        + f"{type(one).__name__}: {_WITHHELD if is_secret else str(one)[:_LONGEST_TEXT]}\n"
        for one in chain
    )


def _with_causes(error: BaseException | None, seen: set[int]) -> Iterator[BaseException]:
    if error is not None and id(error) not in seen:
        seen.add(id(error))
        hidden = error.__suppress_context__
        yield from _with_causes(error.__cause__ if hidden else error.__context__, seen)
        for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
            yield from _with_causes(member, seen)
        yield error
