"""What is left to do for a goal once some facts hold: whom to question, and how many turns it must take."""

import math
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from studio.analysis.solver.facts import Fact, FactKind, Facts, evidence
from studio.analysis.solver.interests import Interest
from studio.analysis.solver.reach import Reach
from studio.analysis.solver.simulator import Position, TurnSimulator
from studio.analysis.solver.ways import Way

_ROUNDING = 1e-4
_POINTS_LIKE_A_FACT = 40
_WINDOW_WEIGHT = 3


class _Duty(NamedTuple):
    """What an unavoidable fact takes of the one suspect who can bring it about."""

    suspect: str
    topics: frozenset[str]
    """One of these must be a turn's topic. Empty if none must."""
    suspicion: float


class Goal:
    """A goal, and the outlooks on it that have been worked out."""

    def __init__(self, goal: Facts, stage: TurnSimulator, reach: Reach) -> None:
        self.goal, self.stage, self.reach = goal, stage, reach
        duties = {fact: self._duty(fact) for fact in sorted(reach.unavoidable(goal))}
        self.duties = {fact: duty for fact, duty in duties.items() if duty}
        self._interests: dict[Facts, Interest] = {}
        self._outlooks: dict[Facts, RemainingWork] = {}
        self._bearing = RemainingWork(self, stage.at_start).wanted

    @property
    def takes_suspicion(self) -> bool:
        """Whether any way to it, or to what it needs, depends on how suspicious someone is."""
        return any(way.takes_suspicion for fact in self._bearing for way in self.reach.ways[fact])

    def outlook(self, facts: Facts) -> "RemainingWork":
        key = facts & self._bearing
        if key not in self._outlooks:
            self._outlooks[key] = RemainingWork(self, facts)
        return self._outlooks[key]

    def interest(self, suspect: str, wanted: Facts) -> Interest:
        if wanted not in self._interests:
            self._interests[wanted] = Interest(self.stage.seats[suspect], wanted, self.reach)
        return self._interests[wanted]

    def _duty(self, fact: Fact) -> _Duty | None:
        ways = self.reach.ways[fact]
        if fact.kind is FactKind.EVIDENCE:
            givers = [need for way in ways for need in way.needs]
            if len({giver.suspect for giver in givers}) != 1:
                return None
            is_testimony = all(giver.kind is FactKind.GIVEN for giver in givers)
            return _Duty(givers[0].suspect, frozenset(giver.id for giver in givers if is_testimony), 0)
        topics = {fact.id} if fact.kind is FactKind.GIVEN else {way.topic or "" for way in ways}
        return _Duty(fact.suspect, frozenset(() if "" in topics else topics), min(way.least for way in ways))


class RemainingWork:
    def __init__(self, quest: Goal, facts: Facts) -> None:
        # The quest keeps its outlooks, and a circle would wait for the slow collector.
        self._quest: Goal = weakref.proxy(quest)
        self._facts = facts
        self.is_reached = quest.goal <= facts
        self.interests: dict[str, Interest] = {}
        wanted: set[Fact] = set()
        fresh = set(quest.goal - facts)
        while fresh:
            wanted |= self._behind(fresh, quest.reach.ways.__getitem__)
            own = defaultdict(list)
            for fact in wanted:
                own[fact.suspect].append(fact)
            self.interests = {
                name: quest.interest(name, frozenset(own[name])) for name in quest.stage.seats if name in own
            }
            useful = {evidence(item) for interest in self.interests.values() for item in interest.evidence}
            fresh = {item for item in useful - facts - wanted if item in quest.reach}
        self.wanted = frozenset(wanted)
        """All that does not hold yet and could help."""

    def fewest_turns(self, positions: Mapping[str, Position]) -> float:
        """Never too many, so a route that takes this many is the shortest."""
        total = 0.0
        for name, (turns, suspicion) in self._duties.items():
            gap = suspicion - positions[name].suspicion
            if gap > 0:
                rise = self._quest.stage.seats[name].temperament.steepest_rise
                turns = max(turns, math.ceil(gap / (rise + _ROUNDING)))
            total += turns
        return max(total, not self.is_reached)

    def work_left(self, positions: Mapping[str, Position]) -> float:
        """A guess, which leads to some route quickly."""
        count, windows = self._easiest
        gaps = 0.0
        for name, least, most in windows:
            suspicion, can_wait = positions[name].suspicion, self._quest.stage.seats[name].temperament.decay
            gaps += max(least - suspicion, 0 if can_wait else suspicion - most, 0)
        return count + gaps / _POINTS_LIKE_A_FACT

    @cached_property
    def to_question(self) -> list[str]:
        """Someone who must be questioned, and whoever could give evidence for that. The rest can wait."""
        circles = [self._with_givers(name) for name in self._duties]
        circle = min(circles, key=len, default=self.interests.keys())
        return [name for name in self.interests if name in circle]

    def _with_givers(self, suspect: str) -> set[str]:
        circle, fresh = {suspect}, [suspect]
        while fresh:
            lacking = self.wanted.intersection(map(evidence, self.interests[fresh.pop()].evidence))
            ways = (way for item in lacking for way in self._quest.reach.ways[item])
            givers = {need.suspect for way in ways for need in way.needs} - circle
            circle |= givers
            fresh += givers
        return circle

    @cached_property
    def _duties(self) -> dict[str, tuple[int, float]]:
        """For each suspect, a number of turns and the suspicion that they must get to."""
        left = defaultdict(list)
        for fact, duty in self._quest.duties.items():
            if fact in self.wanted:
                left[duty.suspect].append(duty)
        return {
            name: (max(_separate_topics(duties), 1), max(duty.suspicion for duty in duties))
            for name, duties in left.items()
        }

    @cached_property
    def _easiest(self) -> tuple[int, list[tuple[str, float, float]]]:
        easiest = self._quest.reach.easiest
        route = self._behind(self._quest.goal - self._facts, lambda fact: [easiest[fact]])
        windows = sorted(
            (fact.suspect, way.least, way.most) for fact in route if (way := easiest[fact]).takes_suspicion
        )
        # A window weighs more than its whole gap, or a secret that takes calm would be put off for ever.
        return sum(fact.kind is not FactKind.SHOWN for fact in route) + _WINDOW_WEIGHT * len(windows), windows

    def _behind(self, facts: Iterable[Fact], ways_to: Callable[[Fact], Iterable[Way]]) -> set[Fact]:
        """These facts, and all that they still need."""
        found = set(facts)
        fresh = list(found)
        while fresh:
            for way in ways_to(fresh.pop()):
                more = way.needs - self._facts - found
                found |= more
                fresh += more
        return found


def _separate_topics(duties: Iterable[_Duty]) -> int:
    """A turn has one topic, so duties that share none take a turn each."""
    taken: set[str] = set()
    turns = 0
    for duty in sorted(duties, key=lambda duty: len(duty.topics)):
        if duty.topics and taken.isdisjoint(duty.topics):
            taken |= duty.topics
            turns += 1
    return turns
