"""`sleuth-studio prompt`: print a suspect's composed prompt."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace

from studio.analysis.preview.context import preview_context
from studio.cli.arguments import add_case, add_project, add_suspect, name
from studio.cli.output import say, say_json
from studio.cli.projects import chosen, chosen_case, chosen_suspect, open_project
from studio.engine.prompt import write_prompt
from studio.engine.short_prompt import write_short_prompt
from studio.game.json_output import prompt_record
from studio.project.kinds import FileKind
from studio.schema.problems import StudioError, UnknownName, no_such
from studio.schema.terms import State


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    add_suspect(parser, required=True)
    parser.add_argument(
        "--state", type=_state, choices=list(State), help="the mood; memories may override it"
    )
    parser.add_argument(
        "--memory", type=name, action="append", default=[], help="a memory to make active; may be repeated"
    )
    parser.add_argument("--short", action="store_true", help="the prompt that a small model gets")
    parser.add_argument("--guilty", action=BooleanOptionalAction, help="override the suspect's guilt")


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments.project)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect)
    memories = [
        chosen(FileKind.MEMORY, name, content.memories, project, content) for name in arguments.memory
    ]
    try:
        context = preview_context(content, suspect, arguments.state, memories, arguments.guilty)
    except UnknownName as error:
        # Every name that was typed is known, so this one comes from the project's files.
        raise StudioError(str(error)) from None
    prompt = (write_short_prompt if arguments.short else write_prompt)(context)
    if arguments.json:
        say_json(prompt_record(context, prompt))
    else:
        say(f"State shown: {context.shown.state}")
        for layer in context.composition.layers:
            say(f"{layer.priority:>6g}  {layer.name}  ({layer.source.file})")
        for message in prompt.messages:
            say(f"\n--- {message.role} ---\n{message.content}")
    return int(has_errors)


def _state(typed: str) -> State:
    try:
        return State(typed)
    except ValueError:
        raise ArgumentTypeError(no_such("state", typed, State)) from None
