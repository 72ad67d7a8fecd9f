"""What the solver found out about a case."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from studio.analysis.solver.facts import Fact
from studio.schema.phrasing import plural
from studio.schema.plans import Plan
from studio.schema.problems import Problem
from studio.schema.text import Source


class RouteStatus(StrEnum):
    REACHED = "reached"
    NEVER = "never"
    UNKNOWN = "unknown"


class Code(StrEnum):
    """Of a finding. These are the solver's own: `check` does not search."""

    CIRCULAR_UNLOCK = "circular-unlock"
    NEVER_UNLOCKS = "never-unlocks"
    NEVER_BROKEN = "never-broken"
    NEVER_AVAILABLE = "never-available"
    NEVER_RAISED = "never-raised"
    NEVER_FIRES = "never-fires"
    KILLER_STANDS_OUT = "killer-stands-out"
    UNKNOWN = "unknown"
    LEFT_OUT = "left-out"


class Route(NamedTuple):
    status: RouteStatus
    plan: Plan | None = None
    is_shortest: bool = False
    """Proved to be."""
    reason: str = ""
    """Why there is no plan, as a clause."""

    @property
    def turns(self) -> int | None:
        return len(self.plan.steps) if self.plan else None

    def __str__(self) -> str:
        if self.turns is None:
            return f"{self.status}: {self.reason}"
        length = f"{self.turns} {plural(self.turns, 'turn')}"
        return f"{length}, {'the shortest' if self.is_shortest else 'shortest found'}"


class Link(NamedTuple):
    """An item of the chain of evidence, lies and secrets."""

    fact: Fact
    noun: str
    """Its kind, but testimony that is false by honest mistake is no lie."""
    source: Source
    status: RouteStatus
    reason: str
    needs: tuple[Fact, ...]
    """Other items that lead to it, by any way."""
    relies_on: tuple[Fact, ...]
    """Those that its easiest way takes, or all if it has none."""
    is_proof: bool


@dataclass(frozen=True)
class SolverReport:
    case: str
    proof: Route
    has_proof: bool
    """The case lists its own. If not, all its secrets stand in."""
    secrets: dict[Fact, Route]
    chain: tuple[Link, ...]
    findings: tuple[Problem, ...]
    steps: int
    assumes: str

    @property
    def solvable(self) -> bool | None:
        return {RouteStatus.REACHED: True, RouteStatus.NEVER: False}.get(self.proof.status)

    @property
    def verdict(self) -> str:
        goal = "the whole proof" if self.has_proof else "unlocking every secret"
        verdict = {
            RouteStatus.REACHED: f"Solvable: {goal} takes {self.proof}, assuming {self.assumes}.",
            RouteStatus.NEVER: f"Unsolvable: {self.proof.reason}.",
            RouteStatus.UNKNOWN: f"Unknown: {self.proof.reason}.",
        }[self.proof.status]
        stands_in = not self.has_proof and bool(self.secrets)
        return verdict + " The solution lists no proof, so all the secrets stand in for it." * stands_in
