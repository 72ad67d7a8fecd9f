"""`sleuth-studio play`: play a plan, or question a suspect at the terminal."""

import asyncio
from argparse import Namespace
from pathlib import Path

from studio.cli.common import chosen_case, chosen_suspect, chosen_troupe, complain, open_project
from studio.cli.terminal import Terminal, show_turn
from studio.playtest.plans import play_plan
from studio.project.checks.references import broken_references_in
from studio.project.files import ProjectFile
from studio.project.kinds import Kind
from studio.project.storage import read_text
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Troupe
from studio.schema.problems import StudioError, UnknownName, UsageError


def run(arguments: Namespace) -> int:
    troupe = chosen_troupe(arguments)
    project, has_errors = open_project(arguments)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect) if arguments.suspect else ""
    if arguments.plan:
        plan = _read_plan(arguments.plan, arguments.project, content)
        went_well = asyncio.run(_play(content, plan, troupe, suspect, arguments.json))
    elif suspect:
        went_well = Terminal(content, suspect, troupe, arguments.json).run()
    else:
        raise UsageError(f"Give a --plan, or a --suspect to question: {', '.join(content.suspects)}.")
    return int(has_errors or not went_well)


def _read_plan(typed: str, root: Path, content: Content) -> Plan:
    folders = (Path(), root, root / "cases" / content.id, root / "cases" / content.id / "plans")
    path = next(
        (folder / typed for folder in folders if (folder / typed).exists() and not (folder / typed).is_dir()),
        None,
    )
    if path is None:
        if typed not in content.plans:
            raise UnknownName("plan", typed, content.plans)
        return content.plans[typed]
    reading = ProjectFile(typed, read_text(path, typed), Kind.PLAN).reading(content.language)
    plan = reading.document
    problems = [*reading.problems, *(broken_references_in(plan, content) if plan else ())]
    for problem in problems:
        complain(problem)
    if not isinstance(plan, Plan) or any(problem.is_error for problem in problems):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return plan


async def _play(content: Content, plan: Plan, troupe: Troupe, suspect: str, as_json: bool) -> bool:
    as_expected = True
    async for step in play_plan(content, plan, troupe, suspect):
        show_turn(step.turn, as_json)
        for failure in step.failures:
            complain(failure)
            as_expected = False
    return as_expected
