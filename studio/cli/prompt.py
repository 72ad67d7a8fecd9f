"""`sleuth-studio prompt`: print a suspect's composed prompt."""

from argparse import Namespace

from studio.cli.common import chosen_case, chosen_suspect, open_project, say, say_json
from studio.engine.prompt import write_prompt
from studio.playtest.preview import staged_moment
from studio.playtest.records import prompt_record


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments)
    content = chosen_case(project, arguments)
    suspect = chosen_suspect(project, content, arguments.suspect)
    moment = staged_moment(content, suspect, arguments.state, arguments.memory, arguments.guilty)
    prompt = write_prompt(moment)
    if arguments.json:
        say_json(prompt_record(moment, prompt))
    else:
        say(f"State shown: {moment.shown.state}")
        for layer in moment.composition.layers:
            say(f"{layer.priority:>6g}  {layer.name}  ({layer.source.file})")
        for message in prompt.messages:
            say(f"\n--- {message.role} ---\n{message.content}")
    return int(has_errors)
