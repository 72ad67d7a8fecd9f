"""Results as plain JSON values. Other programs read these keys, so they only grow."""

from collections.abc import Sequence
from typing import Any

from studio.engine.validation import Basis
from studio.playtest.lab.comparison import Comparison
from studio.playtest.lab.report import About, Key, Report, measures_for
from studio.playtest.lab.results import Results
from studio.playtest.lab.store import FORMAT

_EXAMPLES = 3


def results_record(results: Results, only: str | None = None) -> dict[str, Any]:
    """The figures at the top are those of the side under test, which in a comparison is B."""
    record = {
        "format": FORMAT,
        "file": str(results.batch.path),
        "case": results.heading.recipe.case,
        "finished": results.is_whole,
        **_report(results.reports[-1], only),
    }
    if results.comparison:
        record |= _comparison(results.comparison) | {"a": _report(results.reports[0], only)}
    return record


def _report(report: Report, only: str | None) -> dict[str, Any]:
    side, bases = report.side, (Basis.JUDGED, Basis.ESTIMATED)

    def scores(about: About, basis: str, names: Sequence[str], target: str = "") -> dict[str, Any]:
        figures = {name: report.figures.get(Key(about, name, basis)) for name in names}
        return {
            name: {"mean": figure.mean, "turns": figure.count, "target": side.targets[target or name]}
            for name, figure in figures.items()
            if figure
        }

    memories = [key.name for key in report.keys(About.MEMORY)]
    return {
        "label": side.label,
        "actor": side.actor,
        "judge": side.judge or None,
        "runs": report.runs,
        "failed_runs": report.faults.total(),
        "faults": dict(report.faults),
        "turns": report.turns,
        "pass_rate": report.mean(About.PASSED),
        "unanswered_rate": round(report.unanswered / report.turns, 6) if report.turns else None,
        "retry_rate": report.mean(About.RETRIED),
        "leak_rate": report.mean(About.LEAKED),
        "shown_leak_rate": report.mean(About.LEAK_SHOWN),
        "not_judged_rate": report.mean(About.NOT_JUDGED),
        "quality": {basis: scores(About.QUALITY, basis, measures_for(only)) for basis in bases},
        "below_target": report.shortfalls(only),
        "memories": {basis: scores(About.MEMORY, basis, memories, "memory") for basis in bases},
        "new_information": {
            state: {"rate": report.mean(About.NEW, state), "target": target}
            for state, target in side.new_information.items()
        },
        "patterns": {key.name: _counted(report, key, _EXAMPLES) for key in report.keys(About.PATTERN)},
        "no_topic": {key.name: _counted(report, key, None) for key in report.keys(About.NO_TOPIC)},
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


def _counted(report: Report, key: Key, most: int | None) -> dict[str, Any]:
    figure = report.figures[key]
    examples = [
        {
            "run": job,
            "suspect": turn.suspect,
            "turn": turn.number,
            "question": turn.question,
            "reply": turn.reply,
        }
        for job, turn in figure.examples
    ]
    return {"turns": figure.count, "rate": round(report.share(key), 6), "examples": examples[:most]}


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
