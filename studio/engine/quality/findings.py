"""What an estimate finds: scores, ticks on the checklist, and patterns of failure."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from studio.schema.phrasing import in_quotes
from studio.schema.text import Source

_MAX_QUOTED = 3


class Criterion(StrEnum):
    VOCABULARY = "uses_archetype_vocabulary"
    SPEECH_PATTERN = "maintains_speech_pattern"
    STATE = "matches_current_state"
    COOPERATION = "appropriate_cooperation_level"
    LENGTH = "answer_length"
    RELEVANCE = "relevant_to_question"
    GUILT = "appropriate_for_guilt_status"
    LANGUAGE = "proper_language"
    TONE = "conversational_tone"
    FORMALITY = "appropriate_formality"


class ChecklistEntry(NamedTuple):
    item: Criterion
    met: bool
    note: str = ""
    """How it was missed, in a few words."""


class PatternName(StrEnum):
    DRIFT = "drift"
    MISMATCH = "mismatch"
    OVERLOAD = "overload"
    DROUGHT = "drought"
    UNNATURAL = "unnatural"


class Pattern(NamedTuple):
    name: PatternName
    message: str
    hint: str
    source: Source
    """The field that the hint asks the designer to change."""


class Findings(NamedTuple):
    """One dimension's scores, checklist entries and patterns. None is what could not be measured."""

    shares: Mapping[str, float | None]
    ticks: Sequence[ChecklistEntry | None]
    patterns: Sequence[Pattern | None]


def tick(item: Criterion, met: bool | None, if_missed: str) -> ChecklistEntry | None:
    return None if met is None else ChecklistEntry(item, met, "" if met else if_missed)


def saturating(hits: float, first: float = 0.75) -> float:
    """Turn a count into a score below 1, to which each further hit adds less."""
    return 1 - float((1 - first) ** hits)


def within(count: float, least: float, most: float) -> float:
    if count < least:
        return count / least
    return most / count if count > most else 1.0


def quoted(cues: Iterable[str]) -> str:
    return in_quotes(list(dict.fromkeys(cues))[:_MAX_QUOTED])
