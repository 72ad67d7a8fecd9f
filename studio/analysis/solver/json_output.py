"""The solver's report as plain values, for JSON."""

from studio.analysis.solver.report import Route, SolverReport
from studio.game.json_output import problem_record


def report_record(report: SolverReport) -> dict[str, object]:
    return {
        "case": report.case,
        "solvable": report.solvable,
        "verdict": report.verdict,
        "assumes": report.assumes,
        "proof": {"listed": report.has_proof, **_route_record(report.proof)},
        "secrets": [
            {"suspect": fact.suspect, "id": fact.id, **_route_record(route)}
            for fact, route in report.secrets.items()
        ],
        "findings": [problem_record(finding) for finding in report.findings],
        "steps": report.steps,
    }


def _route_record(route: Route) -> dict[str, object]:
    return {
        "status": route.status.value,
        "turns": route.turns,
        "shortest": route.is_shortest,
        "reason": route.reason or None,
        "plan": route.plan and route.plan.model_dump(mode="json", by_alias=True, exclude_unset=True),
    }
