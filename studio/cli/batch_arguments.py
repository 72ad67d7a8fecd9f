"""The flags that `simulate` and `compare` share, and the batch that they ask for."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from studio.cli.arguments import whole_number
from studio.cli.projects import chosen_plan, chosen_suspect, plan_path
from studio.lab.batches.question_lists import read_question_list
from studio.lab.batches.runner import DEFAULT_CONCURRENCY, MAX_CONCURRENCY
from studio.lab.batches.spec import (
    DEFAULT_SET,
    DETECTIVE_TURNS,
    MAX_RUNS,
    MAX_TURNS,
    BatchSpec,
    QuestionSource,
    SourceKind,
)
from studio.lab.detectives.interview import DETECTIVES
from studio.lab.reports.exports import refuse_unknown_format
from studio.lab.reports.report import MEASURES
from studio.project.loading.project import Project
from studio.project.storage.outputs import refuse_overwriting
from studio.schema.content import Content
from studio.schema.problems import UsageError
from studio.schema.text import to_nfc


def add_batch_arguments(parser: ArgumentParser, runs: int) -> None:
    questions = parser.add_argument_group(
        "questions", f"Each may be repeated. With none, the set “{DEFAULT_SET}” is asked."
    )
    repeatable = partial(questions.add_argument, action="append", default=[])
    repeatable("--plan", metavar="FILE", help="a plan's file or name")
    repeatable("--questions", metavar="FILE", help="a question set's name, or a text, JSON or CSV list")
    repeatable("--detective", choices=list(DETECTIVES), help="a simulated detective")
    batch = parser.add_argument_group("the batch")
    batch.add_argument(
        "--suspect", action="append", default=[], type=to_nfc, help="may be repeated; default: all"
    )
    batch.add_argument(
        "--runs",
        type=whole_number(1, MAX_RUNS),
        metavar="N",
        help=f"for each suspect and source (default {runs})",
    )
    batch.add_argument(
        "--turns",
        type=whole_number(1, MAX_TURNS),
        default=DETECTIVE_TURNS,
        metavar="N",
        help="a detective's questions (default %(default)s)",
    )
    batch.add_argument(
        "--detective-model",
        metavar="NAME",
        help="a profile, or a model at --base-url, to play the detectives",
    )
    batch.add_argument("--seed", type=int, metavar="N", help="for the detectives and the models (default 0)")
    batch.add_argument(
        "--concurrency",
        type=whole_number(1, MAX_CONCURRENCY),
        metavar="K",
        help=f"interrogations at once (default {DEFAULT_CONCURRENCY} on a server)",
    )
    batch.add_argument(
        "--max-calls",
        type=whole_number(0, sys.maxsize),
        metavar="N",
        help="never call chat models more often",
    )
    batch.add_argument("--dry-run", action="store_true", help="only say how many calls it would make")
    batch.add_argument(
        "--fresh", action="store_true", help="do not go on with the same batch left unfinished"
    )
    reporting = parser.add_argument_group("the report")
    reporting.add_argument("--dimension", choices=MEASURES, help="report on this side of quality alone")
    reporting.add_argument(
        "--out",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="export as .html, .csv or .json; may be repeated",
    )
    parser.set_defaults(default_runs=runs)


def refuse_unwritable(arguments: Namespace, inputs: Mapping[Path, str]) -> None:
    """Check each `--out` path before the batch is played, which may take hours."""
    projects = [arguments.project, *([arguments.project_b] if "project_b" in arguments else ())]
    for path in arguments.out:
        refuse_unknown_format(path)
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        if path.is_dir() or not nearest.is_dir():
            raise UsageError(
                f"{path} cannot be written: it is a folder, or what should be its folder is a file."
            )
        refuse_overwriting(path, projects, inputs)


def chosen_sources(arguments: Namespace, project: Project, content: Content) -> list[QuestionSource]:
    paths = (plan_path(typed, arguments.project, content.id) for typed in arguments.plan)
    lists = dict.fromkeys(map(Path, arguments.questions), "the questions")
    refuse_unwritable(arguments, lists | dict.fromkeys(filter(None, paths), "a plan"))
    if arguments.detective_model and not arguments.detective:
        raise UsageError("--detective-model goes with --detective.")
    plans = (chosen_plan(typed, arguments.project, project, content) for typed in arguments.plan)
    return [
        *map(QuestionSource.of_plan, plans),
        *(_question_source(typed, content) for typed in arguments.questions),
        *(QuestionSource(SourceKind.DETECTIVE, name, turns=arguments.turns) for name in arguments.detective),
    ]


def chosen_spec(
    arguments: Namespace, project: Project, content: Content, sources: Sequence[QuestionSource]
) -> BatchSpec:
    named = [chosen_suspect(project, content, name) for name in dict.fromkeys(arguments.suspect)]
    return BatchSpec(
        content.id,
        tuple(sources) or (QuestionSource.of_set(DEFAULT_SET, content),),
        tuple(named or content.suspects),
        arguments.runs or arguments.default_runs,
        arguments.seed or 0,
        recasts_plans=bool(named),
    )


def _question_source(typed: str, content: Content) -> QuestionSource:
    path = Path(typed)
    if (path.exists() and not path.is_dir()) or path.suffix:
        return QuestionSource.of_list(path.name, read_question_list(path))
    return QuestionSource.of_set(to_nfc(typed), content)
