"""`sleuth-studio test`: play every plan and check its expectations."""

import asyncio
import re
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from studio.cli.arguments import add_case, add_models, add_project
from studio.cli.models import chosen_model_set, open_factory
from studio.cli.output import complain, say, say_json
from studio.cli.projects import open_project
from studio.playtest.plans.results import PlanResult, plan_results
from studio.project.checks import check
from studio.project.kinds import FileKind
from studio.project.loading.project import Project
from studio.project.storage.atomic import write_text
from studio.project.storage.outputs import refuse_overwriting
from studio.schema.ports import ModelSet
from studio.schema.problems import UnknownName

# XML 1.0 cannot hold these, even escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser, "default: all")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")
    add_models(parser)


def run(arguments: Namespace) -> int:
    if arguments.junit:
        refuse_overwriting(arguments.junit, [arguments.project], {})
    # A misspelt key in a plan is only a warning, but it leaves an expectation unchecked.
    project, has_errors = open_project(arguments.project, warn_about=FileKind.PLAN)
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
        write_text(arguments.junit, _junit_xml(results, errors, time.perf_counter() - started))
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


def _junit_xml(results: Sequence[PlanResult], errors: Sequence[str], check_seconds: float) -> str:
    """Return JUnit XML with a suite for each case."""
    # The project's `errors` fail the command, so they must fail the report too.
    root = Element("testsuites", name="Sleuth Studio")
    for case, of_case in groupby(results, key=lambda result: result.case):
        suite = SubElement(root, "testsuite", name=case)
        for result in of_case:
            test = SubElement(suite, "testcase", classname=case, name=result.name, file=result.file)
            test.set("time", f"{result.seconds:.3f}")
            _fail(test, [str(failure) for failure in result.failures])
    if errors:
        suite = SubElement(root, "testsuite", name="project")
        test = SubElement(
            suite, "testcase", classname="project", name="has no errors", time=f"{check_seconds:.3f}"
        )
        _fail(test, errors)
    for group in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            group.set(total, str(len(group.findall(f".//{tag}"))))
        seconds = sum(float(test.attrib["time"]) for test in group.iter("testcase"))
        group.set("time", f"{seconds:.3f}")
    indent(root)
    return _FORBIDDEN.sub("\ufffd", f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')


def _fail(test: Element, messages: Sequence[str]) -> None:
    if messages:
        SubElement(test, "failure", message=messages[0]).text = "\n".join(messages)
