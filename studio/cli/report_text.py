"""The lab's results as text for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import indent

from studio.cli.output import format_table
from studio.lab.batches.records import OVERALL, JobResult, TurnRecord
from studio.lab.reports import wording
from studio.lab.reports.comparison import Comparison
from studio.lab.reports.figures import FigureRow, figure_tables
from studio.lab.reports.report import Metric, Report
from studio.lab.reports.results import Results
from studio.schema.phrasing import counted

_WORST_RUNS, _WORST_TURNS = 2, 3
_MARKS = {True: "met", False: "MISSED", None: ""}


def results_text(results: Results, only: str | None) -> str:
    report = results.reports[-1]
    lines = [*filter(None, [wording.unfinished_warning(results)])]
    for job in results.sweeps:
        lines += _sweep(job, report)
    if results.comparison and not results.baseline:
        for letter, side in zip("AB", results.reports, strict=True):
            lines += [wording.introduce_side(letter, side.side), *_verdict(side, only), ""]
    else:
        lines += [*_verdict(report, only), *_worst(report), *_statistics(report, only), ""]
    if results.comparison:
        lines += _comparison(results.comparison, results.reports, only)
    return "\n".join([*lines, f"Saved as {results.batch.path}"])


def _verdict(report: Report, only: str | None) -> Iterator[str]:
    yield from wording.verdict(report, only)
    yield from (f"  {line}" for line in wording.failed_runs(report))


def _worst(report: Report) -> Iterator[str]:
    for job, run in islice(report.worst, _WORST_RUNS):
        yield f"\nAmong the worst: {wording.run_title(job, report.side)}. {wording.run_summary(run)}"
        for turn in sorted(run.turns, key=_badness)[:_WORST_TURNS]:
            yield f"  {turn.number}. Detective: {turn.question}"
            yield f"     {wording.speaker(turn.suspect, report.side)} [{turn.state}]: {turn.reply}"
            yield from (f"     ! {problem}" for problem in wording.problems(turn))


def _badness(turn: TurnRecord) -> tuple[bool, bool, float]:
    return turn.passed, not wording.problems(turn), turn.scores.get(OVERALL, 0)


def _statistics(report: Report, only: str | None) -> Iterator[str]:
    for table in figure_tables(report, only):
        yield f"\n{table.title}"
        yield _indented_table([_cells(row) for row in table.rows])
        figures = (report.figures[row.key] for row in table.rows if row.key.metric is Metric.NO_TOPIC)
        questions = (turn.question for figure in figures for _, turn in figure.examples)
        yield from (f"  “{words}”" for words in dict.fromkeys(questions))
    if not only and (missed := list(wording.never_reached(report))):
        yield "\nNever reached"
        yield from (f"  {name}. {text}" for name, text in missed)
    yield f"\n{wording.models_used(report.side)} {wording.cost(report)}"


def _cells(row: FigureRow) -> tuple[str, ...]:
    target = row.target and f"target {row.target}"
    return row.label, row.value, target, _MARKS[row.met], counted(row.turns, "turn")


def _indented_table(rows: Sequence[Sequence[str]]) -> str:
    """Lay out a label and then figures set to the right. An empty column of figures is left out."""
    labels, *columns = zip(*rows, strict=True)
    figures = list(filter(any, columns))
    align = ["left"] + ["right"] * len(figures)
    return indent(format_table(zip(labels, *figures, strict=True), align), "  ")


def _comparison(comparison: Comparison, reports: list[Report], only: str | None) -> Iterator[str]:
    if rows := [wording.difference_cells(one, comparison.basis) for one in comparison.differences(only)]:
        headers = (f"Over {counted(comparison.pairs, 'pair')}", "A", "B", "B − A", "95% interval")
        yield _indented_table([headers, *rows])
    yield from wording.comparison_verdict(comparison, reports)


def _sweep(job: JobResult, report: Report) -> Iterator[str]:
    run = job.runs[-1]
    yield f"{wording.speaker(job.suspect, report.side)}. {wording.sweep_warning(run)}".rstrip()
    for question, turns in run.turns_by_question().items():
        yield f"  Detective: {question}"
        yield from (f"    {wording.stage_name(stage):18}{turn.reply}" for stage, turn in turns.items())
    yield ""
