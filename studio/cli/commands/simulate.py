"""`sleuth-studio simulate`: play a batch of interrogations, and report on their quality."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio.cli.arguments import add_case, add_models, add_project, whole_number
from studio.cli.batches import (
    add_batch_arguments,
    chosen_sources,
    chosen_spec,
    play_and_report,
    refuse_unwritable,
    show_results,
)
from studio.cli.models import chosen_detective, chosen_model_set, open_factory
from studio.cli.output import complain
from studio.cli.projects import chosen_case, open_project
from studio.lab.batches.header import side_of
from studio.lab.batches.question_lists import find_list_files
from studio.lab.batches.spec import MAX_TURNS, BatchSpec, QuestionSource
from studio.lab.batches.store import SavedBatch, batches_of, follow_renames
from studio.lab.reports.results import Results, results_of
from studio.project.kinds import FileKind
from studio.project.loading.current_ids import CurrentIds
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.problems import UsageError

LAST = "last"

_PLAYING_FLAGS = ("plan", "questions", "detective", "sweep", "suspect", "runs", "actor", "judge", "dry_run")


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)
    add_case(parser)
    add_models(parser)
    add_batch_arguments(parser, runs=1)
    parser.add_argument(
        "--sweep",
        type=whole_number(1, MAX_TURNS),
        metavar="N",
        help="go up through the four states and back, with N questions in each",
    )
    parser.add_argument("--gate", action="store_true", help="exit with 1 if a score is below its target")
    parser.add_argument(
        "--compare-to",
        metavar="FILE",
        help=f"set it against a saved batch, its JSON, or “{LAST}”; with no questions named, ask that one's",
    )
    parser.add_argument(
        "--report", metavar="FILE", help=f"play nothing, and report on a saved batch, its JSON, or “{LAST}”"
    )


def run(arguments: Namespace) -> int:
    project, has_errors = open_project(arguments.project, FileKind.PLAN if arguments.plan else None)
    results = _report_saved(arguments, project) if arguments.report else _play(arguments, project)
    if results is None:
        return int(has_errors)
    fails_gate = arguments.gate and _fails_gate(results, arguments.dimension)
    return int(has_errors or fails_gate or not results.succeeded)


def _play(arguments: Namespace, project: Project) -> Results | None:
    content = chosen_case(project, arguments)
    sources = chosen_sources(arguments, project, content)
    sources += [QuestionSource.of_sweep(arguments.sweep)] if arguments.sweep else []
    baseline = _open_saved(arguments.compare_to, arguments, project) if arguments.compare_to else None
    if baseline:
        spec = _spec_like(baseline.header.spec, sources, arguments, project, content)
    else:
        spec = chosen_spec(arguments, project, content, sources)
    with open_factory(arguments) as factory:
        detective = chosen_detective(factory, arguments)
        model_set = chosen_model_set(factory, arguments, [content.language])
        side = side_of("This batch", project, content.id, model_set, detective)
        return play_and_report(arguments, spec, [side], baseline)


def _report_saved(arguments: Namespace, project: Project) -> Results:
    if flag := next((name for name in _PLAYING_FLAGS if getattr(arguments, name)), None):
        raise UsageError(f"--report plays nothing, so it cannot go with --{flag.replace('_', '-')}.")
    baseline = _open_saved(arguments.compare_to, arguments, project) if arguments.compare_to else None
    return show_results(arguments, results_of(_open_saved(arguments.report, arguments, project), baseline))


def _spec_like(
    earlier: BatchSpec,
    sources: list[QuestionSource],
    arguments: Namespace,
    project: Project,
    content: Content,
) -> BatchSpec:
    """Return the saved batch's spec, changed only in what the command names."""
    spec = replace(
        chosen_spec(arguments, project, content, sources or earlier.sources),
        repeats=arguments.runs or earlier.repeats,
        seed=earlier.seed if arguments.seed is None else arguments.seed,
    )
    if arguments.suspect:
        return spec
    kept = tuple(name for name in earlier.suspects if name in content.suspects)
    if not kept:
        raise UsageError(
            f"The saved batch is of the case {earlier.case}, and {content.id} has none of its suspects."
        )
    if gone := [name for name in earlier.suspects if name not in kept]:
        complain(f"Left out, since the case no longer has them: {', '.join(gone)}.")
    return replace(spec, suspects=kept, recasts_plans=earlier.recasts_plans)


def _open_saved(typed: str, arguments: Namespace, project: Project) -> SavedBatch:
    batch = _find_saved(typed, arguments, project)
    lists = dict.fromkeys(find_list_files(arguments.out, batch.header.spec), "the questions")
    refuse_unwritable(arguments, lists | dict.fromkeys((Path(typed), batch.path), "the saved batch"))
    return batch


def _find_saved(typed: str, arguments: Namespace, project: Project) -> SavedBatch:
    ids = CurrentIds.read(arguments.project, project)
    if typed != LAST:
        if not Path(typed).is_file():
            raise UsageError(f"{typed} is not a file. Name a saved batch, or “{LAST}”.")
        return follow_renames(SavedBatch.open(Path(typed)), ids)
    case = chosen_case(project, arguments).id
    for batch in (follow_renames(saved, ids) for saved in batches_of(arguments.project)):
        if batch.header.spec.case == case and batch.is_finished and _has_successful_job(batch):
            return batch
    raise UsageError(f"No batch of the case {case} has been finished yet.")


def _has_successful_job(batch: SavedBatch) -> bool:
    # A try at a server that was down must not take the place of yesterday's batch.
    return not all(job.has_failed for job in batch.job_results())


def _fails_gate(results: Results, only: str | None) -> bool:
    tested = results.reports[-1]
    if short := tested.shortfalls(only):
        complain(f"The gate is shut. Below target, as {tested.basis}: {', '.join(short)}.")
    return bool(short)
