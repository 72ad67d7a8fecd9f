"""A tester's rating of one conversation, and ratings summed up by suspect and date against the targets."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from pydantic import ConfigDict

from studio.lab.evaluation.rows import Versioned
from studio.project.loading.project import Project
from studio.schema.phrasing import counted
from studio.schema.terms import Language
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


SATISFACTION = "satisfaction"
MEASURES = (SATISFACTION, *(aspect.value for aspect in Aspect))


class RatedSuspect(NamedTuple):
    case: str
    suspect: str
    name: str
    file: str = ""
    """Empty if the project has no such suspect, or has several."""


class Tally(NamedTuple):
    ratings: int
    means: Mapping[str, float]
    """The mean of each measure. Empty with no ratings."""


@dataclass(frozen=True)
class RatingSummary:
    overall: Tally
    by_suspect: Mapping[RatedSuspect, Tally]
    """The least satisfying first."""
    by_date: Mapping[datetime.date, Tally]
    comments: Sequence[tuple[RatedSuspect, Rating]]
    """The latest first."""
    targets: Mapping[str, float]
    """The target of each measure but naturalness, which has none."""
    threshold: float
    since: datetime.date | None
    earlier: int
    undated: int
    """The number of ratings with no date. With `since`, they are left out, as the earlier ones are."""

    def misses(self, tally: Tally) -> list[str]:
        return [name for name, target in self.targets.items() if tally.means.get(name, target) < target]

    @property
    def low(self) -> list[RatedSuspect]:
        return [who for who, tally in self.by_suspect.items() if tally.means[SATISFACTION] < self.threshold]

    @property
    def scope(self) -> str:
        """Which ratings count, in a sentence or two."""
        total = counted(self.overall.ratings, "rating")
        if self.since is None:
            return f"{total}{f', {self.undated:,} with no date' * (self.undated > 0)}."
        left_out = ((self.earlier, "earlier"), (self.undated, "with no date"))
        parts = ", ".join(f"{count:,} {why}" for count, why in left_out if count)
        return f"{total} from {self.since}.{f' Left out: {parts}.' * bool(parts)}"

    def label(self, who: RatedSuspect) -> str:
        if not who.file:
            return f"{who.case}/" * bool(who.case) + f"{who.name} (no match in the project)"
        has_namesake = sum(other.name == who.name for other in self.by_suspect) > 1
        return who.name + f" ({who.case})" * has_namesake


def summarise(
    ratings: Sequence[Rating],
    project: Project,
    since: datetime.date | None = None,
    threshold: float | None = None,
) -> RatingSummary:
    targets = project.skills(Language.ENGLISH).validator.targets
    kept = [rating for rating in ratings if not since or (rating.date and rating.date >= since)]
    undated = sum(rating.date is None for rating in ratings)
    people = _people(project, {(rating.case, rating.suspect) for rating in kept})
    by_suspect, by_date = defaultdict(list), defaultdict(list)
    for rating in kept:
        by_suspect[people[rating.case, rating.suspect]].append(rating)
        if rating.date:
            by_date[rating.date].append(rating)
    tallies = {who: _tally(group) for who, group in by_suspect.items()}
    remarks = sorted(
        (r for r in kept if r.comment), key=lambda r: (r.date or datetime.date.min, r.time), reverse=True
    )
    return RatingSummary(
        overall=_tally(kept),
        by_suspect=dict(sorted(tallies.items(), key=lambda pair: (pair[1].means[SATISFACTION], pair[0]))),
        by_date={day: _tally(by_date[day]) for day in sorted(by_date)},
        comments=[(people[rating.case, rating.suspect], rating) for rating in remarks],
        targets={name: getattr(targets, name) for name in MEASURES if name != Aspect.NATURALNESS},
        threshold=targets.low_rating if threshold is None else threshold,
        since=since,
        earlier=len(ratings) - len(kept) - undated if since else 0,
        undated=undated,
    )


def _tally(ratings: Sequence[Rating]) -> Tally:
    if not ratings:
        return Tally(0, {})
    means = {aspect.value: fmean(rating.stars(aspect) for rating in ratings) for aspect in Aspect}
    means = {SATISFACTION: fmean(means.values()), **means}
    # Rounded as they are shown, so that 4.20 is never said to miss 4.2.
    return Tally(len(ratings), {name: round(mean, 2) for name, mean in means.items()})


def _people(project: Project, named: set[tuple[str, str]]) -> dict[tuple[str, str], RatedSuspect]:
    """Match each case and suspect as written to the project's. A game may give a name, and no case."""
    known: defaultdict[tuple[str, str], set[RatedSuspect]] = defaultdict(set)
    for case in project.case_ids if named else ():
        for key, suspect in project.partial_content(case).suspects.items():
            who = RatedSuspect(case, key, str(suspect.name), suspect.file)
            for place in (case, ""):
                for name in (key, who.name):
                    known[place.casefold(), name.casefold()].add(who)
    people, unmatched = {}, dict[tuple[str, str], RatedSuspect]()
    for case, name in sorted(named):
        spelling = (case.casefold(), name.casefold())
        if len(known[spelling]) == 1:
            (people[case, name],) = known[spelling]
        else:
            people[case, name] = unmatched.setdefault(spelling, RatedSuspect(case, name, name))
    return people
