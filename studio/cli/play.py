"""`sleuth-studio play`: play a plan, or question a suspect at the terminal."""

import asyncio
from argparse import Namespace
from os.path import realpath
from pathlib import Path

from studio.cli.common import chosen, chosen_case, chosen_suspect, complain, open_project
from studio.cli.terminal import Terminal, show_turn
from studio.cli.troupe import chosen_troupe
from studio.playtest.plans import play_plan
from studio.project.checks.cases import plan_problems
from studio.project.checks.references import broken_references_in
from studio.project.files import ProjectFile
from studio.project.kinds import Kind
from studio.project.loader import Project
from studio.project.storage import read_text
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Troupe
from studio.schema.problems import StudioError
from studio.schema.records import composed


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments, Kind.PLAN if arguments.plan else None)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect) if arguments.suspect else ""
    if arguments.plan:
        plan = _chosen_plan(arguments.plan, arguments.project, project, content)
        troupe = chosen_troupe(arguments, [content.language])
        went_well = asyncio.run(_play(content, plan, troupe, suspect, arguments.json))
    elif content.suspects:
        troupe = chosen_troupe(arguments, [content.language])
        if not suspect:
            suspect = next(iter(content.suspects))
            others = ", ".join(content.suspects)
            complain(f"Questioning {suspect}. Use --suspect or /suspect for another: {others}.")
        went_well = Terminal(content, suspect, troupe, arguments.json).run()
    else:
        raise StudioError(f"The case {content.id} has no suspect that can be played.")
    return int(has_errors or not went_well)


def _chosen_plan(typed: str, root: Path, project: Project, content: Content) -> Plan:
    folders = (Path(), root, root / "cases" / content.id, root / "cases" / content.id / "plans")
    paths = (folder / typed for folder in folders)
    # Not is_file(): a plan may come through a pipe.
    path = next((path for path in paths if path.exists() and not path.is_dir()), None)
    if path is None:
        return content.plans[chosen(Kind.PLAN, composed(typed), content.plans, project, content)]
    # The case's own plans are already checked, and their problems reported.
    own = {realpath(root / plan.file): plan for plan in content.plans.values()}
    if plan := own.get(realpath(path)):
        return plan
    if any(realpath(root / file) == realpath(path) for file in project.broken_files(Kind.PLAN, content.id)):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return _outside_plan(path, typed, content)


def _outside_plan(path: Path, typed: str, content: Content) -> Plan:
    reading = ProjectFile(typed, read_text(path, typed), Kind.PLAN).reading(content.language)
    plan = reading.document
    problems = [*reading.problems, *(broken_references_in(plan, content) if plan else ())]
    problems += plan_problems(plan) if isinstance(plan, Plan) else ()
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
