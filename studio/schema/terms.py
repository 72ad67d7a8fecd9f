"""The fixed terms of the game: languages, states and question types."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import Self


class Term(StrEnum):
    """A choice that may be typed in any letter case, with spaces or hyphens for underscores."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        # Input methods for Korean and Japanese can type full-width letters.
        typed = (
            unicodedata.normalize("NFKC", str(value)).strip().casefold().replace(" ", "_").replace("-", "_")
        )
        return next((term for term in cls if term.casefold().replace("-", "_") == typed), None)


class Language(Term):
    ENGLISH = "en"
    KOREAN = "ko"

    @property
    def label(self) -> str:
        return self.name.capitalize()


class State(Term):
    COOPERATIVE = "COOPERATIVE"
    NERVOUS = "NERVOUS"
    DEFENSIVE = "DEFENSIVE"
    AGGRESSIVE = "AGGRESSIVE"

    @property
    def rank(self) -> int:
        return STATES.index(self)

    def nearest(self, among: Iterable["State"]) -> "State | None":
        """The closest of some states to this one. A tie goes to the calmer, which tells more."""
        return min(among, key=lambda other: (abs(other.rank - self.rank), other.rank), default=None)


STATES = tuple(State)


class QuestionType(Term):
    ACCUSATION = "direct_accusation"
    ALIBI_CHALLENGE = "alibi_challenge"
    CONTRADICTION_POINT = "contradiction_point"
    NEUTRAL = "neutral_question"
    SYMPATHETIC = "sympathetic"
    SUPPORTIVE = "supportive"
    SMALL_TALK = "small_talk"

    @property
    def seeks_an_answer(self) -> bool:
        """Whether it calls for testimony. An accusation or a kind word calls for a reaction."""
        return self in (QuestionType.NEUTRAL, QuestionType.ALIBI_CHALLENGE)

    @property
    def soothes(self) -> bool:
        return self in (QuestionType.SYMPATHETIC, QuestionType.SUPPORTIVE)
