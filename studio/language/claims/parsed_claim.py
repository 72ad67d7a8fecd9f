"""The parts of a claim: who, where, when and what, and how firmly."""

from typing import NamedTuple

DAY = 24 * 60
HALF_DAY = 12 * 60

SPEAKER = "self"
"""The suspect, whether they say "I" or the detective says "you"."""
SOMEONE = "someone"
"""Another person or a thing, which the case does not name."""
THAT_DAY = "that day"
YESTERDAY = "yesterday"
DAY_IN_QUESTION = frozenset({THAT_DAY, YESTERDAY})
ANOTHER_DAY = "another day"
LATELY = "lately"
LONG_AGO = "long ago"
AS_A_RULE = "as a rule"
"""The day of a habit, which is no day in particular."""


class Span(NamedTuple):
    """A range of minutes after midnight. One that crosses midnight ends past 24 hours."""

    start: int
    end: int

    @classmethod
    def between(cls, start: int, end: int) -> "Span":
        return cls(start, start + (end - start) % DAY)

    def overlaps(self, other: "Span", period: int = DAY) -> bool:
        """Whether the spans share a moment."""
        # Spans that only touch do not: one leaves a room at the moment of entering the next.
        return self._contains_start_of(other, period) or other._contains_start_of(self, period)

    def holds(self, other: "Span", period: int = DAY) -> bool:
        length = self.end - self.start
        return length >= period or (other.start - self.start) % period + other.end - other.start <= length

    def _contains_start_of(self, other: "Span", period: int) -> bool:
        offset = (other.start - self.start) % period
        both_alike = (self.start == self.end) == (other.start == other.end)
        return 0 < offset < self.end - self.start or (offset == 0 and both_alike)


class When(NamedTuple):
    days: frozenset[str] = frozenset()
    sure: Span | None = None
    """The claim holds for all of this span."""
    reach: Span | None = None
    """The claim holds for nothing outside this span."""
    core: Span | None = None
    """The hours that are most likely meant."""
    event: frozenset[str] = frozenset()
    """The main words of "when the lights went out"."""
    half_open: bool = False
    """The words do not say whether it was before or after noon."""

    @property
    def has_hours(self) -> bool:
        return bool(self.sure or self.reach or self.event)

    @property
    def is_all_night(self) -> bool:
        """Whether the words say "all night", and name no hour."""
        return self.sure is not None and self.sure.end > DAY and self.sure == self.core != self.reach


class Spot(NamedTuple):
    """A place that a claim names. A case's own places have their ids as names."""

    name: str
    inside: frozenset[str] = frozenset()
    """The places that hold it, or may."""
    kind: str = ""
    """A place of the case, a common place or a city. Only places of one kind can be compared."""
    common: "Spot | None" = None
    """The common place that a place of the case was called."""


class ParsedClaim(NamedTuple):
    sentence: str
    """The sentence as it was said, for quoting."""
    text: str
    """The clause as the suspect would say it, complete without its question."""
    who: str = SPEAKER
    where: tuple[Spot, ...] = ()
    when: When = When()
    what: frozenset[str] = frozenset()
    """The clause's main words, without those for the time."""
    negated: bool = False
    hedged: bool = False
    passing: bool = False
    """The subject was arriving, not staying."""
    only_places: bool = False
    """The claim says where the subject was, and nothing else."""
    remark: bool = False
    """The claim is a whole sentence, not read into parts. Only the inference model reads it."""
    written: bool = False
    """A writer filled the claim in, so it was not read from words."""
