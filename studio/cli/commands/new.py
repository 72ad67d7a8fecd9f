"""`sleuth-studio new`: copy the shipped skills and cases into a new project."""

from argparse import ArgumentParser, Namespace

from studio.cli.arguments import add_project
from studio.cli.output import say, say_json
from studio.project.storage.folder import list_files
from studio.project.storage.shipped import create_project


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser, "DIR")


def run(arguments: Namespace) -> int:
    create_project(arguments.project)
    files = list_files(arguments.project)
    if arguments.json:
        say_json({"project": str(arguments.project), "files": files})
    else:
        folder = f'"{arguments.project}"' if " " in str(arguments.project) else arguments.project
        say(f"Created {len(files)} files. Open them with: sleuth-studio {folder}")
    return 0
