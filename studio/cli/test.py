"""`sleuth-studio test`: play every plan and check its expectations."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from studio.cli.arguments import add_case, add_models, add_project
from studio.cli.junit import junit_xml
from studio.cli.models import chosen_model_set, open_factory
from studio.cli.opening import open_project
from studio.cli.output import complain, say, say_json
from studio.playtest.plans.results import PlanResult, plan_results
from studio.project.checks import check
from studio.project.kinds import FileKind
from studio.project.loader import Project
from studio.project.outputs import refuse_overwriting
from studio.project.storage import write_text
from studio.schema.ports import ModelSet
from studio.schema.problems import UnknownName


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser, "default: all")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")
    add_models(parser)


def run(arguments: Namespace) -> int:
    if arguments.junit:
        refuse_overwriting(arguments.junit, [arguments.project], {})
    # A misspelt key in a plan is only a warning, but it leaves an expectation unchecked.
    project, has_errors = open_project(arguments, warn_about=FileKind.PLAN)
    if arguments.case and arguments.case not in project.case_ids:
        raise UnknownName("case", arguments.case, project.case_ids)
    case_ids = [arguments.case] if arguments.case else project.case_ids
    contents = filter(None, map(project.find_content, case_ids))
    with open_factory(arguments) as factory:
        model_set = chosen_model_set(
            factory, arguments, [content.language for content in contents if content.plans]
        )
        results = asyncio.run(_play_all(project, case_ids, model_set, arguments.json))
    failed = sum(bool(result.failures) for result in results)
    if arguments.json:
        say_json({"plans": list(map(_record, results)), "passed": len(results) - failed, "failed": failed})
    else:
        say(f"{len(results) - failed} of {len(results)} plans passed.")
    if arguments.junit:
        started = time.perf_counter()
        errors = [str(problem) for problem in check(project) if problem.is_error]
        write_text(arguments.junit, junit_xml(results, errors, time.perf_counter() - started))
    return int(has_errors or failed > 0)


async def _play_all(
    project: Project, case_ids: Sequence[str], model_set: ModelSet, quietly: bool
) -> list[PlanResult]:
    results = []
    for case_id in case_ids:
        async for result in plan_results(project, case_id, model_set):
            results.append(result)
            for note in result.not_judged:
                complain(f"{result.file}: {note}")
            if not quietly:
                verdict = f"{'FAIL' if result.failures else 'ok  '} {result.file}"
                say("\n     ".join([verdict, *map(str, result.failures)]))
    return results


def _record(result: PlanResult) -> dict[str, object]:
    names = {"case": result.case, "plan": result.name, "file": result.file}
    return {**names, "passed": not result.failures, "failures": list(map(str, result.failures))}
