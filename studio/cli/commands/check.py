"""`sleuth-studio check`: list a project's problems."""

from argparse import ArgumentParser, Namespace

from studio.analysis.checks import review
from studio.cli.arguments import add_project
from studio.cli.output import say, say_json
from studio.game.json_output import problem_record
from studio.project.loading.project import Project
from studio.schema.problems import tally


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)


def run(arguments: Namespace) -> int:
    problems = review(Project.open(arguments.project))
    if arguments.json:
        say_json({"problems": [problem_record(problem) for problem in problems]})
    else:
        for problem in problems:
            say(problem)
        say(tally(problems))
    return int(any(problem.is_error for problem in problems))
