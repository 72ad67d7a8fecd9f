"""`sleuth-studio play`: play a plan, or question a suspect at the terminal."""

import asyncio
from argparse import ArgumentParser, Namespace

from studio.cli.arguments import add_case, add_project, add_suspect, add_troupe
from studio.cli.opening import chosen_case, chosen_suspect, open_project
from studio.cli.output import complain
from studio.cli.plans import chosen_plan
from studio.cli.terminal import Terminal, show_turn
from studio.cli.troupe import chosen_troupe
from studio.playtest.plans import play_plan
from studio.project.kinds import Kind
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Troupe
from studio.schema.problems import StudioError


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    add_suspect(parser, required=False)
    parser.add_argument(
        "--plan", metavar="FILE", help="a plan's file, or the name of one of the case's plans"
    )
    add_troupe(parser)


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments, Kind.PLAN if arguments.plan else None)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect) if arguments.suspect else ""
    if arguments.plan:
        plan = chosen_plan(arguments.plan, arguments.project, project, content)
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


async def _play(content: Content, plan: Plan, troupe: Troupe, suspect: str, as_json: bool) -> bool:
    as_expected = True
    async for step in play_plan(content, plan, troupe, suspect):
        show_turn(step.turn, as_json)
        for failure in step.failures:
            complain(failure)
            as_expected = False
    return as_expected
