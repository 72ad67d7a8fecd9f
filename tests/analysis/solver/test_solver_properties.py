"""On random cases, the solver's plans work and its claims agree with a search that leaves nothing out."""

from collections import Counter

from studio.analysis.solver import solve
from studio.analysis.solver.facts import facts_in, proof_fact
from studio.analysis.solver.report import RouteStatus
from tests.analysis.solver.random_cases import breadth_first, random_case
from tests.builders import played


def goals(content, report):
    yield from ((frozenset([secret]), route) for secret, route in report.secrets.items())
    yield frozenset(proof_fact(name, content) for name in content.case.solution.proof), report.proof


def check_plans(content, budget=2000):
    tally = Counter()
    for goal, route in goals(content, solve(content, budget=budget)):
        tally[route.status] += 1
        assert (route.plan is not None) == (route.status is RouteStatus.REACHED)
        if route.plan:
            steps = played(content, route.plan)
            assert "start" not in route.plan.model_fields_set
            assert not [failure for step in steps for failure in step.failures]
            assert goal <= frozenset().union(*(facts_in(step.turn.after) for step in steps))
    return tally


def check_claims(content, depth, waits=(0,)):
    tally, turns_to = Counter(), breadth_first(content, depth, waits)
    report = solve(content, budget=5000)
    for goal, route in goals(content, report):
        fewest = min((turns for facts, turns in turns_to.items() if goal <= facts), default=None)
        if route.status is RouteStatus.NEVER:
            assert fewest is None, goal
        elif route.is_shortest:
            assert fewest is None or route.turns <= fewest, goal
        elif route.status is RouteStatus.UNKNOWN:
            assert fewest is None or "could not try" in route.reason, goal
        tally["never" if route.status is RouteStatus.NEVER else "compared"] += route.turns == fewest
    ever = frozenset().union(*turns_to)
    assert not [link.fact for link in report.chain if link.status is RouteStatus.NEVER and link.fact in ever]
    return tally


def test_every_plan_really_unlocks_its_secret():
    cases = (random_case(seed, ("ada", "bram", "cora"), pieces=4, topics=3) for seed in range(12))
    tally = sum(map(check_plans, cases), Counter())
    assert tally[RouteStatus.REACHED] >= 30
    assert tally[RouteStatus.NEVER] >= 5


def test_shortest_and_never_hold_across_suspects():
    cases = (random_case(seed, pieces=2, bounds=0) for seed in range(6))
    tally = sum((check_claims(content, depth=2) for content in cases), Counter())
    assert tally["compared"] >= 10
    assert tally["never"] >= 3


def test_shortest_and_never_hold_where_suspicion_counts():
    cases = (random_case(seed, ("ada",), pieces=1, topics=1, secrets=3, bounds=0.9) for seed in range(6))
    tally = sum((check_claims(content, depth=2, waits=(0, 90, 3000)) for content in cases), Counter())
    assert tally["compared"] >= 6
    assert tally["never"] >= 2
