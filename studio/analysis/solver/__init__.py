"""The solver: the shortest way to each secret and to the whole proof, and what can never be reached."""

import asyncio
from collections.abc import Sequence

from studio.analysis.solver.chain import chain_of
from studio.analysis.solver.effort import Effort, SolverProgress, Watcher
from studio.analysis.solver.facts import Fact, FactKind, proof_fact
from studio.analysis.solver.findings import silent_memories, unreached
from studio.analysis.solver.killer_mood import telltale_moods
from studio.analysis.solver.report import Route, RouteStatus, SolverReport
from studio.analysis.solver.routing import RouteFinder
from studio.analysis.solver.simulator import TurnSimulator
from studio.analysis.solver.verdicts import Verdicts
from studio.schema.content import Content
from studio.schema.ports import Models, no_models
from studio.schema.text import Text

BUDGET = 50_000
"""The turns that one search may try."""

_PROOF = "the whole proof"


def solve(
    content: Content, models: Models = no_models, budget: int = BUDGET, watcher: Watcher = lambda _: None
) -> SolverReport:
    """It runs an event loop of its own, so a caller that has one gives it a thread."""
    effort, stage = Effort(watcher), TurnSimulator(content)
    verdicts = Verdicts(stage)
    secrets = [fact for fact in verdicts.ways if fact.kind is FactKind.SECRET]
    listed = [proof_fact(name, content) for name in content.case.solution.proof]
    routes: dict[Fact, Route] = {}
    # What is learned of a secret spares the searches for those that need it.
    in_order = [fact for fact in dict.fromkeys([*verdicts.reach.easiest, *secrets]) if fact in secrets]
    with asyncio.Runner() as runner:
        router = RouteFinder(stage, models, budget, effort, runner)
        try:
            for done, secret in enumerate(in_order):
                effort.progress = SolverProgress(done, len(secrets) + 1, str(secret))
                effort.report()
                if verdicts.status(secret) is RouteStatus.REACHED:
                    routes[secret] = _route_to(secret, router, verdicts)
                    verdicts.note(secret, routes[secret])
            effort.progress = SolverProgress(len(secrets), len(secrets) + 1, _PROOF)
            proof = _proof(listed or secrets, routes, router, verdicts)
        finally:
            for seat in stage.seats.values():
                seat.forget()
    chain = chain_of(verdicts, frozenset(listed))
    return SolverReport(
        content.id,
        proof,
        bool(listed),
        {
            fact: routes.get(fact) or Route(verdicts.status(fact), reason=verdicts.reason(fact))
            for fact in secrets
        },
        chain,
        (*unreached(chain, verdicts), *silent_memories(verdicts), *telltale_moods(stage)),
        effort.steps,
        stage.assumptions,
    )


def _route_to(secret: Fact, router: RouteFinder, verdicts: Verdicts) -> Route:
    ways = verdicts.reach.ways[secret]
    if all(way.other_setting for way in ways):
        return Route(RouteStatus.UNKNOWN, reason=ways[0].other_setting)
    return verdicts.softened(router.route(f"The way to {secret}", frozenset([secret]), verdicts.reach))


def _proof(goal: Sequence[Fact], routes: dict[Fact, Route], router: RouteFinder, verdicts: Verdicts) -> Route:
    content = verdicts.stage.content
    if content.culprits and set(content.culprits).isdisjoint(content.accusable):
        reason = f"the killer, {content.culprits[0]}, is a witness, and cannot be accused"
        return Route(RouteStatus.NEVER, reason=reason)
    if not goal:
        return Route(
            RouteStatus.UNKNOWN, reason="the case has no proof and no secrets, so there is nothing to find"
        )
    for status, words in ((RouteStatus.NEVER, "can never be reached"), (RouteStatus.UNKNOWN, "is in doubt")):
        if fact := next((fact for fact in goal if verdicts.status(fact) is status), None):
            return Route(status, reason=f"“{fact}” {words}, because {verdicts.reason(fact)}")
    if verdicts.stage.left_out and not content.case.solution.proof:
        return Route(RouteStatus.UNKNOWN, reason="a suspect's file has errors, so not every secret is known")
    title = _PROOF.capitalize()
    if len(goal) == 1 and (same := routes.get(goal[0])) and same.plan:
        return same._replace(plan=same.plan.model_copy(update={"title": Text(title)}))
    return verdicts.softened(router.route(title, frozenset(goal), verdicts.reach))
