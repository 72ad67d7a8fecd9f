"""The solver: the shortest way to each secret and to the whole proof, and what can never be reached."""

import asyncio
from collections.abc import Sequence

from studio.playtest.ending import accusable
from studio.playtest.solver.chain import chain_of
from studio.playtest.solver.effort import Effort, Progress, Watcher
from studio.playtest.solver.facts import Fact, Kind, proof_fact
from studio.playtest.solver.findings import silent_memories, unreached
from studio.playtest.solver.killer_mood import telltale_moods
from studio.playtest.solver.report import Report, Route, Status
from studio.playtest.solver.routing import Router
from studio.playtest.solver.stage import Stage
from studio.playtest.solver.verdicts import Verdicts
from studio.schema.content import Content
from studio.schema.ports import Models, no_models
from studio.schema.text import Text

BUDGET = 50_000
"""The turns that one search may try."""

_PROOF = "the whole proof"


def solve(
    content: Content, models: Models = no_models, budget: int = BUDGET, watcher: Watcher = lambda _: None
) -> Report:
    """It runs an event loop of its own, so a caller that has one gives it a thread."""
    effort, stage = Effort(watcher), Stage(content)
    verdicts = Verdicts(stage)
    secrets = [fact for fact in verdicts.ways if fact.kind is Kind.SECRET]
    listed = [proof_fact(name, content) for name in content.case.solution.proof]
    routes: dict[Fact, Route] = {}
    # What is learned of a secret spares the searches for those that need it.
    in_order = [fact for fact in dict.fromkeys([*verdicts.reach.easiest, *secrets]) if fact in secrets]
    with asyncio.Runner() as runner:
        router = Router(stage, models, budget, effort, runner)
        try:
            for done, secret in enumerate(in_order):
                effort.progress = Progress(done, len(secrets) + 1, str(secret))
                effort.report()
                if verdicts.status(secret) is Status.REACHED:
                    routes[secret] = _route_to(secret, router, verdicts)
                    verdicts.note(secret, routes[secret])
            effort.progress = Progress(len(secrets), len(secrets) + 1, _PROOF)
            proof = _proof(listed or secrets, routes, router, verdicts)
        finally:
            for seat in stage.seats.values():
                seat.forget()
    chain = chain_of(verdicts, frozenset(listed))
    return Report(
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


def _route_to(secret: Fact, router: Router, verdicts: Verdicts) -> Route:
    ways = verdicts.reach.ways[secret]
    if all(way.other_setting for way in ways):
        return Route(Status.UNKNOWN, reason=ways[0].other_setting)
    return verdicts.softened(router.route(f"The way to {secret}", frozenset([secret]), verdicts.reach))


def _proof(goal: Sequence[Fact], routes: dict[Fact, Route], router: Router, verdicts: Verdicts) -> Route:
    content = verdicts.stage.content
    if content.culprits and set(content.culprits).isdisjoint(accusable(content)):
        reason = f"the killer, {content.culprits[0]}, is a witness, and cannot be accused"
        return Route(Status.NEVER, reason=reason)
    if not goal:
        return Route(
            Status.UNKNOWN, reason="the case has no proof and no secrets, so there is nothing to find"
        )
    for status, words in ((Status.NEVER, "can never be reached"), (Status.UNKNOWN, "is in doubt")):
        if fact := next((fact for fact in goal if verdicts.status(fact) is status), None):
            return Route(status, reason=f"“{fact}” {words}, because {verdicts.reason(fact)}")
    if verdicts.stage.left_out and not content.case.solution.proof:
        return Route(Status.UNKNOWN, reason="a suspect's file has errors, so not every secret is known")
    title = _PROOF.capitalize()
    if len(goal) == 1 and (same := routes.get(goal[0])) and same.plan:
        return same._replace(plan=same.plan.model_copy(update={"title": Text(title)}))
    return verdicts.softened(router.route(title, frozenset(goal), verdicts.reach))
