"""Problems in a project, as values with a stable code and a place."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum

from studio.schema.phrasing import plural
from studio.schema.text import Source


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Problem:
    code: str
    severity: Severity
    source: Source
    message: str

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    def __str__(self) -> str:
        return f"{self.source}: {self.severity}: {self.message} [{self.code}]"


def error(code: str, source: Source, message: str) -> Problem:
    return Problem(code, Severity.ERROR, source, message)


def warning(code: str, source: Source, message: str) -> Problem:
    return Problem(code, Severity.WARNING, source, message)


class StudioError(Exception):
    """Something cannot be done. The message is written for the user, and names the cause."""


class UsageError(StudioError):
    """The mistake is in what was asked for, and not in the project."""


class UnknownName(UsageError):
    def __init__(self, what: str, name: str, known: Iterable[str]) -> None:
        super().__init__(no_such(what, name, known))


class NewerFormat(StudioError):
    def __init__(self, subject: object, found: object, known: int) -> None:
        super().__init__(
            f"{subject} has format {found}, which is newer than this program's {known}. Update Sleuth Studio."
        )


class TooLarge(StudioError):
    def __init__(self, subject: object, max_bytes: int) -> None:
        super().__init__(f"{subject} is larger than the limit of {max_bytes / 1_000_000:g} MB.")


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(typed.casefold(), spellings, n=1)
    return f" Did you mean “{spellings[close[0]]}”?" if close else ""


def no_such(what: str, name: str, known: Iterable[str]) -> str:
    names = sorted(set(known))
    choices = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 12 else ""
    return f"There is no {what} “{name}”.{did_you_mean(name, names) or choices}"


def tally(problems: Sequence[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    parts = [f"{counts[kind]} {plural(counts[kind], kind)}" for kind in Severity if counts[kind]]
    return ", ".join(parts) or "No problems"
