"""Results as one HTML page, a CSV table of turns, or JSON. Programs read its keys, so they only grow."""

import csv
import json
import re
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any, TextIO

from studio.engine.validation import ScoreBasis
from studio.lab.batches.store import FORMAT, to_json_data
from studio.lab.reports import wording
from studio.lab.reports.comparison import Comparison
from studio.lab.reports.pages import ReportPages
from studio.lab.reports.report import Metric, MetricKey, Report, basis_of, measures_for
from studio.lab.reports.results import Results
from studio.project.storage.atomic import replacing
from studio.project.storage.shipped import colour_tables
from studio.schema.problems import UsageError
from studio.support.html import render

# A spreadsheet would run such a cell as a formula.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_TURN_KEYS = ("suspect", "number", "question", "evidence", "type", "topic", "state", "suspicion", "memories")
_REPLY_KEYS = ("unlocked", "reply", "origin", "attempts", "passed", "score", "leak", "is_new", "failures")


def refuse_unknown_format(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise UsageError(f"{path} must end in {', '.join(_WRITERS)}, which says how to write it.")


def export(results: Results, path: Path, only: str | None = None) -> None:
    refuse_unknown_format(path)
    suffix = path.suffix.lower()
    with replacing(path) as stored:
        # Without the mark, Excel misreads Korean.
        stream = TextIOWrapper(stored, "utf-8-sig" if suffix == ".csv" else "utf-8", newline="")
        _WRITERS[suffix](results, only, stream)
        stream.detach()


def _html(results: Results, only: str | None, stream: TextIO) -> None:
    colours, header = colour_tables()["light"], results.header
    values = {"title": header.title, "subtitle": wording.batch_name(header), "colours": colours}
    print(
        render(__package__, "export.html", pages=ReportPages(results, colours, only), **values), file=stream
    )


def _csv(results: Results, only: str | None, stream: TextIO) -> None:
    measures, keys, table = measures_for(only), (*_TURN_KEYS, *_REPLY_KEYS), csv.writer(stream)
    # Two sides may have one label, as one model on two servers has.
    letters = ("a", "b") if len(results.header.sides) > 1 else ("b" if results.baseline else "",)
    scores = [(basis, name) for basis in ("judged", "estimated") for name in measures]
    table.writerow(
        ["side", "label", "run", "source", "repeat", *keys, "patterns", *map("_".join, scores), "run_fault"]
    )
    for job in results.batch.job_results():
        for letter, side, run in zip(letters, results.header.sides, job.runs, strict=True):
            place = [letter, side.label, job.number, job.source, job.repeat]
            rows = [
                [
                    *(getattr(turn, key) for key in keys),
                    tuple(pattern.name for pattern in turn.patterns),
                    *(turn.scores.get(name) if basis_of(turn) == basis else None for basis, name in scores),
                ]
                for turn in run.turns
            ]
            empty: list[object] = [job.suspect, *[None] * (len(keys) + len(scores))]
            table.writerows(map(_cell, (*place, *row, run.fault)) for row in rows or [empty])


def _cell(value: object) -> object:
    text = "; ".join(value) if isinstance(value, tuple) else value
    return f"'{text}" if isinstance(text, str) and _FORMULA.match(text) else text


def _json(results: Results, only: str | None, stream: TextIO) -> None:
    record = {**results_record(results, only), "batch": to_json_data(results.header)}
    del record["file"]  # It would name a folder of this computer.
    stream.write(json.dumps(record, ensure_ascii=False).removesuffix("}") + ', "interrogations": [\n')
    for number, job in enumerate(results.batch.job_results()):
        stream.write(",\n" * bool(number) + json.dumps(to_json_data(job), ensure_ascii=False))
    stream.write("\n]}\n")


_WRITERS: dict[str, Callable[[Results, str | None, TextIO], None]] = {
    ".html": _html,
    ".csv": _csv,
    ".json": _json,
}


_EXAMPLES = 3


def results_record(results: Results, only: str | None = None) -> dict[str, Any]:
    """Return the JSON report. Its top-level figures are those of the side under test: B in a comparison."""
    record = {
        "format": FORMAT,
        "file": str(results.batch.path),
        "case": results.header.spec.case,
        "finished": results.is_finished,
        **_report(results.reports[-1], only),
    }
    if results.comparison:
        record |= _comparison(results.comparison) | {"a": _report(results.reports[0], only)}
    return record


def _report(report: Report, only: str | None) -> dict[str, Any]:
    side, bases = report.side, (ScoreBasis.JUDGED, ScoreBasis.ESTIMATED)

    def scores(metric: Metric, basis: str, names: Sequence[str], target: str = "") -> dict[str, Any]:
        figures = {name: report.figures.get(MetricKey(metric, name, basis)) for name in names}
        return {
            name: {"mean": figure.mean, "turns": figure.count, "target": side.targets[target or name]}
            for name, figure in figures.items()
            if figure
        }

    memories = [key.name for key in report.keys(Metric.MEMORY)]
    return {
        "label": side.label,
        "actor": side.actor,
        "judge": side.judge or None,
        "runs": report.runs,
        "failed_runs": report.faults.total(),
        "faults": dict(report.faults),
        "turns": report.turns,
        "pass_rate": report.mean(Metric.PASSED),
        "unanswered_rate": round(report.unanswered / report.turns, 6) if report.turns else None,
        "retry_rate": report.mean(Metric.RETRIED),
        "leak_rate": report.mean(Metric.LEAKED),
        "shown_leak_rate": report.mean(Metric.LEAK_SHOWN),
        "not_judged_rate": report.mean(Metric.NOT_JUDGED),
        "quality": {basis: scores(Metric.QUALITY, basis, measures_for(only)) for basis in bases},
        "below_target": report.shortfalls(only),
        "memories": {basis: scores(Metric.MEMORY, basis, memories, "memory") for basis in bases},
        "new_information": {
            state: {"rate": report.mean(Metric.NEW, state), "target": target}
            for state, target in side.new_information.items()
        },
        "patterns": {key.name: _count_record(report, key, _EXAMPLES) for key in report.keys(Metric.PATTERN)},
        "no_topic": {key.name: _count_record(report, key, None) for key in report.keys(Metric.NO_TOPIC)},
        "never_reached": report.never_reached(),
        "suspicion": {
            source: {suspect: [point.mean for point in curve] for suspect, curve in curves.items()}
            for source, curves in report.curves.items()
        },
        "seconds": round(report.seconds, 3),
        "calls": report.calls,
        "prompt_tokens": report.prompt_tokens,
        "reply_tokens": report.reply_tokens,
    }


def _count_record(report: Report, key: MetricKey, limit: int | None) -> dict[str, Any]:
    figure = report.figures[key]
    examples = [
        {"run": job, "suspect": one.suspect, "turn": one.number, "question": one.question, "reply": one.reply}
        for job, one in figure.examples
    ]
    return {"turns": figure.count, "rate": round(report.share(key), 6), "examples": examples[:limit]}


def _comparison(comparison: Comparison) -> dict[str, Any]:
    differences = {
        found.measure: {"a": found.a, "b": found.b, "pairs": found.pairs, **found.change._asdict()}
        for found in comparison.differences()
    }
    return {
        "winner": comparison.winner,
        "pairs": comparison.pairs,
        "pairs_left_out": comparison.left_out,
        "unpaired": comparison.unpaired,
        "basis": comparison.basis,
        "differences": differences,
    }
