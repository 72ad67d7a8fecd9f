"""Work out what might be reached if suspicion were always right. What is not, never can be."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from heapq import heapify, heappop, heappush

from studio.analysis.solver.facts import Fact, FactKind, Facts
from studio.analysis.solver.ways import Way, Ways


class Reach:
    def __init__(self, ways: Ways, barred: Collection[Fact] = (), assumed: Collection[Fact] = ()) -> None:
        open_ways = {
            fact: [way for way in options if not way.obstacle] + [Way()] * (fact in assumed)
            for fact, options in ways.items()
            if fact not in barred
        }
        self.easiest = _easiest(open_ways)
        """The way that looks least work for each fact. A fact comes after those that this way needs."""
        self.ways = {
            fact: [way for way in open_ways[fact] if all(need in self.easiest for need in way.needs)]
            for fact in self.easiest
        }

    def __contains__(self, fact: Fact) -> bool:
        return fact in self.easiest

    def unavoidable(self, goal: Iterable[Fact]) -> Facts:
        """What every route to the goal brings about, the goal included."""
        return frozenset[Fact]().union(*(self._landmarks[fact] for fact in goal))

    @cached_property
    def _landmarks(self) -> dict[Fact, Facts]:
        found: dict[Fact, Facts] = {}
        is_settled = False
        while not is_settled:
            is_settled = True
            for fact, ways in self.ways.items():
                known = (way.needs for way in ways if all(need in found for need in way.needs))
                each = [frozenset([fact]).union(*(found[need] for need in needs)) for needs in known]
                shared = each[0].intersection(*each[1:])
                is_settled &= found.get(fact) == shared
                found[fact] = shared
        return found


def _easiest(ways: Ways) -> dict[Fact, Way]:
    listed = [(fact, way) for fact, options in ways.items() for way in options]
    users = defaultdict(list)
    for index, (_, way) in enumerate(listed):
        for need in way.needs:
            users[need].append(index)
    lacking = [len(way.needs) for _, way in listed]
    work = [(fact.kind in (FactKind.GIVEN, FactKind.SECRET)) + way.takes_suspicion for fact, way in listed]
    ready = [(work[index], index) for index, count in enumerate(lacking) if not count]
    heapify(ready)
    easiest: dict[Fact, Way] = {}
    while ready:
        done, index = heappop(ready)
        fact, way = listed[index]
        if fact not in easiest:
            easiest[fact] = way
            for user in users[fact]:
                lacking[user] -= 1
                work[user] += done
                if not lacking[user]:
                    heappush(ready, (work[user], user))
    return easiest
