"""`sleuth-studio play`: play a plan, or question a suspect at the terminal."""

import asyncio
from argparse import ArgumentParser, Namespace

from studio.cli.arguments import add_case, add_models, add_project, add_suspect
from studio.cli.models import chosen_model_set, open_factory
from studio.cli.opening import chosen_case, chosen_suspect, open_project
from studio.cli.output import complain
from studio.cli.plans import chosen_plan
from studio.cli.terminal import Terminal, show_turn
from studio.playtest.plans.runner import play_plan
from studio.project.kinds import FileKind
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    add_suspect(parser, required=False)
    parser.add_argument(
        "--plan", metavar="FILE", help="a plan's file, or the name of one of the case's plans"
    )
    add_models(parser)


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments, FileKind.PLAN if arguments.plan else None)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect) if arguments.suspect else ""
    plan = chosen_plan(arguments.plan, arguments.project, project, content) if arguments.plan else None
    if not (plan or content.suspects):
        raise StudioError(f"The case {content.id} has no suspect that can be played.")
    with open_factory(arguments) as factory:
        model_set = chosen_model_set(factory, arguments, [content.language])
        if plan:
            return int(
                not asyncio.run(_play(content, plan, model_set, suspect, arguments.json)) or has_errors
            )
        if not suspect:
            suspect = next(iter(content.suspects))
            others = ", ".join(content.suspects)
            complain(f"Questioning {suspect}. Use --suspect or /suspect for another: {others}.")
        went_well = Terminal(content, suspect, model_set, arguments.json).run()
    return int(has_errors or not went_well)


async def _play(content: Content, plan: Plan, model_set: ModelSet, suspect: str, as_json: bool) -> bool:
    as_expected = True
    async for step in play_plan(content, plan, model_set, suspect):
        show_turn(step.turn, as_json)
        for failure in step.failures:
            complain(failure)
            as_expected = False
    return as_expected
