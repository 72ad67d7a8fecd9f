"""A tester's rating of one conversation."""

import datetime
from enum import StrEnum
from statistics import fmean

from pydantic import ConfigDict

from studio.lab.evaluation.rows import Versioned
from studio.schema.validator import Stars


class Aspect(StrEnum):
    BELIEVABILITY = "believability"
    CONSISTENCY = "consistency"
    NATURALNESS = "naturalness"
    ENGAGEMENT = "engagement"


class Rating(Versioned):
    model_config = ConfigDict(extra="allow")

    case: str = ""
    suspect: str
    conversation: str = ""
    tester: str = ""
    date: datetime.date | None = None
    time: str = ""
    """The time of day, which tells apart equal ratings of one day."""
    believability: Stars
    consistency: Stars
    naturalness: Stars
    engagement: Stars
    comment: str = ""

    def stars(self, aspect: Aspect) -> float:
        return float(getattr(self, aspect))

    @property
    def satisfaction(self) -> float:
        return fmean(map(self.stars, Aspect))

    @property
    def conversation_key(self) -> tuple[str, ...]:
        return self.case, self.suspect, self.conversation, self.tester

    @property
    def identity(self) -> tuple[object, ...]:
        return *self.conversation_key, self.date, self.time, *map(self.stars, Aspect)
