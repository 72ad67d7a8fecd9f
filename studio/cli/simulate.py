"""`sleuth-studio simulate`: play a batch of interrogations, and report on their quality."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio.cli.batches import (
    add_batch_arguments,
    chosen_recipe,
    chosen_sources,
    play_and_report,
    went_wrong,
    whole,
)
from studio.cli.common import chosen_case, complain, open_project
from studio.cli.troupe import chosen_troupe, chosen_voice
from studio.playtest.lab.heading import side_of
from studio.playtest.lab.recipe import MAX_TURNS, Source
from studio.playtest.lab.results import Results
from studio.playtest.lab.store import SavedBatch, batches_of
from studio.project.kinds import Kind
from studio.schema.problems import UsageError

LAST = "last"


def add_arguments(parser: ArgumentParser) -> None:
    add_batch_arguments(parser, runs=1)
    parser.add_argument(
        "--sweep",
        type=whole(1, MAX_TURNS),
        metavar="N",
        help="go up through the four states and back, with N questions in each",
    )
    parser.add_argument("--gate", action="store_true", help="exit with 1 if a score is below its target")
    parser.add_argument(
        "--compare-to",
        metavar="FILE",
        help=f"set it against a saved batch, its JSON, or “{LAST}”; with no questions named, ask that one's",
    )


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments, Kind.PLAN if arguments.plan else None)
    content = chosen_case(project, arguments)
    sources = chosen_sources(arguments, project, content)
    sources += [Source.of_sweep(arguments.sweep)] if arguments.sweep else []
    baseline = (
        _baseline(arguments.compare_to, arguments.project, content.id) if arguments.compare_to else None
    )
    recipe = chosen_recipe(arguments, project, content, sources)
    if baseline:
        earlier = baseline.heading.recipe
        asked = recipe if sources or arguments.suspect else earlier
        recipe = replace(
            asked,
            case=content.id,
            sources=tuple(sources) or earlier.sources,
            repeats=arguments.runs or earlier.repeats,
            seed=earlier.seed if arguments.seed is None else arguments.seed,
        )
    voice = chosen_voice(arguments)
    side = side_of("This batch", project, content.id, chosen_troupe(arguments, [content.language]), voice)
    results = play_and_report(arguments, recipe, [side], baseline)
    if results is None:
        return int(has_errors)
    is_shut = arguments.gate and _fails_gate(results, arguments.dimension)
    return int(has_errors or is_shut or went_wrong(results))


def _baseline(typed: str, root: Path, case: str) -> SavedBatch:
    if typed != LAST:
        if not Path(typed).is_file():
            raise UsageError(f"{typed} is not a file. Name a saved batch, or “{LAST}”.")
        return SavedBatch.open(Path(typed))
    for batch in batches_of(root):
        if batch.heading.recipe.case == case and batch.is_finished:
            return batch
    raise UsageError(f"No batch of the case {case} has been finished yet.")


def _fails_gate(results: Results, only: str | None) -> bool:
    report = results.reports[-1]
    if short := report.shortfalls(only):
        complain(f"The gate is shut. Below target, as {report.basis}: {', '.join(short)}.")
    return bool(short)
