"""`sleuth-studio test`: play every plan and check its expectations."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator

from studio.cli.common import complain, open_project, say, say_json
from studio.cli.troupe import chosen_troupe
from studio.playtest.plans import play_plan
from studio.project.kinds import Kind
from studio.project.loader import Project
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Troupe
from studio.schema.problems import StudioError, UnknownName
from studio.schema.records import file_stem


def run(arguments: Namespace) -> int:
    # A misspelt key in a plan is only a warning, but it leaves an expectation unchecked.
    project, has_errors = open_project(arguments, warn_about=Kind.PLAN)
    if arguments.case and arguments.case not in project.case_ids:
        raise UnknownName("case", arguments.case, project.case_ids)
    case_ids = [arguments.case] if arguments.case else project.case_ids
    contents = filter(None, map(project.find_content, case_ids))
    troupe = chosen_troupe(arguments, [content.language for content in contents if content.plans])
    results = []
    for case_id in case_ids:
        for file, failures in _outcomes(project, case_id, troupe):
            names = {"case": case_id, "plan": file_stem(file), "file": file}
            results.append({**names, "passed": not failures, "failures": failures})
            if not arguments.json:
                say("\n     ".join([f"{'FAIL' if failures else 'ok  '} {file}", *failures]))
    failed = sum(not result["passed"] for result in results)
    if arguments.json:
        say_json({"plans": results, "passed": len(results) - failed, "failed": failed})
    else:
        say(f"{len(results) - failed} of {len(results)} plans passed.")
    return int(has_errors or failed > 0)


def _outcomes(project: Project, case_id: str, troupe: Troupe) -> Iterator[tuple[str, list[str]]]:
    """Each plan's file with its failures. A plan that cannot be played has not passed."""
    content = project.find_content(case_id)
    for plan in project.partial_content(case_id).plans.values():
        if content:
            yield plan.file, asyncio.run(_failures(content, plan, troupe))
        else:
            yield plan.file, [f"cases/{case_id}/case.yaml is missing or has errors."]
    for file in project.broken_files(Kind.PLAN, case_id):
        yield file, ["The plan has errors."]


async def _failures(content: Content, plan: Plan, troupe: Troupe) -> list[str]:
    failures: list[str] = []
    try:
        async for step in play_plan(content, plan, troupe):
            if fault := step.turn.performance.shown.validation.judge_fault:
                complain(f"{plan.file}: turn {step.turn.number} was not judged. {fault}")
            failures += (f"{failure.source}: {failure.message}" for failure in step.failures)
    except StudioError as unplayable:
        failures.append(str(unplayable))
    return failures
