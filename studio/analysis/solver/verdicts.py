"""Keep track of what can never be reached and what is in doubt, and say why."""

from collections import deque
from collections.abc import Iterator

from studio.analysis.solver.facts import Fact, FactKind, evidence
from studio.analysis.solver.reach import Reach
from studio.analysis.solver.report import Route, RouteStatus
from studio.analysis.solver.simulator import TurnSimulator
from studio.analysis.solver.ways import ways_of

_NO_WAY = {
    FactKind.EVIDENCE: "it is not available at the start, and nothing grants it",
    FactKind.GIVEN: "it has no “asked” line, and no evidence raises it",
    FactKind.BROKEN: "it has no evidence under “broken_by”",
    FactKind.SECRET: "it has no “unlock” conditions",
}


class Verdicts:
    def __init__(self, stage: TurnSimulator) -> None:
        self.stage = stage
        self.ways = ways_of(stage)
        self._failed: dict[Fact, Route] = {}
        self._reached: list[Fact] = []
        # A suspect whose file cannot be read might grant anything.
        self._perhaps_granted = [f for f in self.ways if f.kind is FactKind.EVIDENCE and stage.left_out]
        self._work_out()

    def note(self, fact: Fact, route: Route) -> None:
        if route.status is RouteStatus.REACHED:
            self._reached.append(fact)
        else:
            self._failed[fact] = route
            self._work_out()

    def softened(self, route: Route) -> Route:
        """A search that lacked some suspects proves nothing, unless they could have added no evidence."""
        if all(fact in self.stage.at_start for fact in self._perhaps_granted):
            return route
        if route.status is RouteStatus.NEVER:
            return Route(RouteStatus.UNKNOWN, reason=self._lacking_suspects)
        return route._replace(is_shortest=route.is_shortest and (route.turns or 0) <= 1)

    def status(self, fact: Fact) -> RouteStatus:
        if fact in self._likely:
            return RouteStatus.REACHED
        is_left_out = any(str(fact).startswith(f"{name}.") for name in self.stage.left_out)
        return RouteStatus.UNKNOWN if fact in self._possible or is_left_out else RouteStatus.NEVER

    def reason(self, fact: Fact) -> str:
        """Why it is not reached, as a clause."""
        if fact in self._failed:
            return self._failed[fact].reason
        if self.status(fact) is RouteStatus.UNKNOWN:
            if fact not in self.reach:
                return self._lacking_suspects
            doubtful = min(need for need in self.reach.easiest[fact].needs if need not in self._likely)
            return f"it needs {doubtful.described}, to which no way was found"
        if fact not in self.ways:
            return "the case has nothing of that name"
        if circle := self.circle(fact):
            return f"it needs {', which needs '.join(need.described for need in circle)}, in a circle"
        reasons = [
            way.obstacle or f"it needs {min(self._lacking(way.needs)).described}, which is out of reach"
            for way in self.ways[fact]
        ]
        return "; or ".join(dict.fromkeys(reasons)) or _NO_WAY[fact.kind]

    def circle(self, fact: Fact) -> list[Fact]:
        """The shortest run of unreachable needs that comes back to the fact, if there is one."""
        trails, seen = deque([[fact]]), set()
        while trails:
            trail = trails.popleft()
            ways = () if trail[-1] in self._failed else self.ways.get(trail[-1], ())
            for need in (need for way in ways if not way.obstacle for need in self._lacking(way.needs)):
                if need == fact:
                    return [*trail[1:], fact]
                if need not in seen:
                    seen.add(need)
                    trails.append([*trail, need])
        return []

    @property
    def _lacking_suspects(self) -> str:
        return f"it may depend on a suspect whose file has errors ({', '.join(self.stage.left_out)})"

    def _lacking(self, needs: frozenset[Fact]) -> Iterator[Fact]:
        for need in sorted(needs):
            if need not in self._possible:
                yield evidence(need.id) if need.kind is FactKind.SHOWN else need

    def _work_out(self) -> None:
        never = [fact for fact, route in self._failed.items() if route.status is RouteStatus.NEVER]
        self.reach = Reach(self.ways, never)
        """What a search may count on."""
        self._possible = Reach(self.ways, never, self._perhaps_granted) if self.stage.left_out else self.reach
        self._likely = Reach(self.ways, self._failed, self._reached) if self._failed else self.reach
