"""Results as plain JSON values. Other programs read these keys, so they only grow."""

from collections.abc import Sequence
from typing import Any

from studio.engine.validation import ScoreBasis
from studio.lab.batches.store import FORMAT
from studio.lab.reports.comparison import Comparison
from studio.lab.reports.report import Metric, MetricKey, Report, measures_for
from studio.lab.reports.results import Results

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
