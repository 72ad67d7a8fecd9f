"""`sleuth-studio solve`: find the shortest way to each secret, and what can never be reached."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from studio.analysis.solver import BUDGET, SolverReport, report_record, solve, turn_lines
from studio.cli.arguments import add_case, add_project
from studio.cli.models import open_factory, prepare_text_models
from studio.cli.output import say, say_json
from studio.cli.projects import chosen_case, open_project


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    parser.add_argument(
        "--budget", type=_count, metavar="STEPS", help="the turns that each search may try before giving up"
    )


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments.project)
    content = chosen_case(project, arguments)
    prepare_text_models(arguments, [content.language])
    with open_factory(arguments) as factory:
        report = solve(content, factory.text_models, arguments.budget or BUDGET)
    if arguments.json:
        say_json(report_record(report))
    else:
        _show(report)
    return int(has_errors)


def _show(report: SolverReport) -> None:
    for name, route in (*report.secrets.items(), ("The whole proof", report.proof)):
        say(f"{name}: {route}")
        for line in turn_lines(route.plan) if route.plan else ():
            say(f"  {line}")
    say("")
    for finding in report.findings:
        say(finding)
    say(report.verdict)


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError(f"“{typed}” is not a whole number above 0.")
    return int(typed)
