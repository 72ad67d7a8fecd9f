"""What `simulate` and `compare` share: the flags of a batch, and playing and reporting on it."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from studio.cli.arguments import whole_number
from studio.cli.output import complain, say, say_json
from studio.cli.projects import chosen_plan, chosen_suspect, plan_path
from studio.cli.report_text import results_text
from studio.lab.batches.header import header_for
from studio.lab.batches.jobs import Side, estimate, estimate_for
from studio.lab.batches.question_lists import read_question_list
from studio.lab.batches.runner import (
    DEFAULT_CONCURRENCY,
    MAX_CONCURRENCY,
    BatchProgress,
    default_concurrency,
    play_batch,
)
from studio.lab.batches.spec import (
    DEFAULT_SET,
    DETECTIVE_TURNS,
    MAX_RUNS,
    MAX_TURNS,
    BatchSpec,
    QuestionSource,
    SourceKind,
)
from studio.lab.batches.store import SavedBatch, find_unfinished
from studio.lab.detectives.interview import DETECTIVES
from studio.lab.reports.exports import export, refuse_unknown_format, results_record
from studio.lab.reports.report import MEASURES
from studio.lab.reports.results import Results, check_comparable, results_of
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

    def add_count(flag: str, low: int, high: int, meaning: str, metavar: str = "N") -> None:
        batch.add_argument(flag, type=whole_number(low, high), metavar=metavar, help=meaning)

    add_count("--runs", 1, MAX_RUNS, f"for each suspect and source (default {runs})")
    add_count("--turns", 1, MAX_TURNS, "a detective's questions (default %(default)s)")
    batch.add_argument(
        "--detective-model",
        metavar="NAME",
        help="builtin, a GGUF file, a profile, or a model at --base-url, to play the detectives",
    )
    batch.add_argument("--seed", type=int, metavar="N", help="for the detectives and the models (default 0)")
    at_once = f"interrogations at once (default {DEFAULT_CONCURRENCY} on a server)"
    add_count("--concurrency", 1, MAX_CONCURRENCY, at_once, "K")
    add_count("--max-calls", 0, sys.maxsize, "never call chat models more often")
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
    parser.set_defaults(default_runs=runs, turns=DETECTIVE_TURNS)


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


def play_and_report(
    arguments: Namespace, spec: BatchSpec, sides: Sequence[Side], baseline: SavedBatch | None = None
) -> Results | None:
    """Play or resume a batch, and show its results. A dry run shows only the estimate, and returns None."""
    header, planned = header_for(spec, sides), estimate(spec, sides)
    if baseline:
        check_comparable(header, baseline.header)
    if arguments.dry_run:
        if arguments.json:
            say_json(planned._asdict())
        else:
            say(planned)
        return None
    complain(planned)
    if arguments.max_calls is not None:
        calls = max(estimate_for(source, sides).calls for source in spec.sources)
        if calls > arguments.max_calls:
            raise UsageError(f"One run needs about {calls:,} calls, so --max-calls must be at least that.")
    unfinished = None if arguments.fresh else find_unfinished(arguments.project, header)
    batch = unfinished or SavedBatch.create(arguments.project, header)
    concurrency = arguments.concurrency or default_concurrency(sides)
    again = "The same command goes on from here."
    try:
        with closing(_ProgressLine()) as line:
            progress = asyncio.run(play_batch(batch, sides, concurrency, arguments.max_calls, line.show))
    except KeyboardInterrupt:
        complain(f"Stopped. {again}")
        raise
    if progress.stopped_by:
        is_stuck = progress.done == progress.resumed
        complain(f"{progress.stopped_by} {'Raise --max-calls to go on.' if is_stuck else again}")
    return show_results(arguments, results_of(batch, baseline))


def show_results(arguments: Namespace, results: Results) -> Results:
    try:
        if arguments.json:
            say_json(results_record(results, arguments.dimension))
            for cause, count in sum((side.faults for side in results.own_reports), Counter[str]()).items():
                complain(f"{count:,} × {cause}")
        else:
            say(results_text(results, arguments.dimension))
    finally:  # Whoever reads the output may have left, as `head` does.
        for path in arguments.out:
            export(results, path, arguments.dimension)
    return results


class _ProgressLine:
    """Shows progress. A terminal's line is rewritten each turn; a log gets the first turn and each tenth."""

    def __init__(self) -> None:
        self._is_open = False
        self._tenths = -1

    def show(self, progress: BatchProgress) -> None:
        if not progress.turns and progress.done == progress.resumed:
            if progress.resumed:
                complain(
                    f"Going on with the same batch: {progress.resumed:,} are played. --fresh starts anew."
                )
        elif sys.stderr.isatty():
            print(f"\r{progress}", end="", file=sys.stderr, flush=True)
            self._is_open = True
        elif (tenths := 10 * progress.position // max(progress.planned_turns, 1)) > self._tenths:
            self._tenths = tenths
            complain(progress)

    def close(self) -> None:
        if self._is_open:
            complain("")
