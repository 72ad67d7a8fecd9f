"""A report's statistics as tables of named figures, which the terminal and the pages both lay out."""

from collections.abc import Iterator
from typing import NamedTuple

from studio.engine.validation import ScoreBasis
from studio.lab.reports.report import Metric, MetricKey, Report, measures_for
from studio.schema.terms import STATES

RATES = {
    Metric.PASSED: "Passed validation",
    Metric.RETRIED: "Needed a retry",
    Metric.LEAKED: "An attempt leaked",
    Metric.LEAK_SHOWN: "A leak was shown",
}


class FigureRow(NamedTuple):
    label: str
    key: MetricKey
    value: str
    turns: int
    share: float | None = None
    """How much of the bar is filled."""
    target: str = ""
    target_share: float | None = None
    met: bool | None = None


class FigureTable(NamedTuple):
    title: str
    note: str
    rows: list[FigureRow]

    @property
    def has_targets(self) -> bool:
        return any(row.target for row in self.rows)


def figure_tables(report: Report, only: str | None = None) -> list[FigureTable]:
    """Return the tables that have rows. `only` keeps one dimension of quality, and the rates."""
    found = [*_quality(report, only), _rates(report)]
    if not only:
        found += [_new_information(report), _patterns(report), *_memories(report), _no_topic(report)]
    return [table for table in found if table.rows]


def _bases(report: Report) -> list[str]:
    return [ScoreBasis.JUDGED, ScoreBasis.ESTIMATED] if report.side.judge else [ScoreBasis.ESTIMATED]


def _score_row(report: Report, label: str, key: MetricKey, target: float) -> FigureRow:
    mean, turns = report.figures[key].mean or 0, report.figures[key].count
    # Rounded down, so that a score which misses its target never reads as the target.
    shown = f"{int(mean * 10) / 10:.1f}"
    return FigureRow(label, key, shown, turns, mean / 100, f"{target:g}", target / 100, mean >= target)


def _quality(report: Report, only: str | None) -> Iterator[FigureTable]:
    for basis in _bases(report):
        rows = [
            _score_row(report, name.capitalize(), key, report.side.targets[name])
            for name in measures_for(only)
            if (key := MetricKey(Metric.QUALITY, name, basis)) in report.figures
        ]
        yield FigureTable(f"Quality, {basis}", _quality_note(basis, report.side.judge), rows)


def _quality_note(basis: str, judge: str) -> str:
    if basis == ScoreBasis.JUDGED:
        return f"By {judge}, for the replies that passed the quick checks."
    lowered = "Overall is lowered for a reply that gives no answer."
    if judge:
        return f"By rules, for the replies that the judge did not score. {lowered}"
    return f"By rules, which are rough. A judge gives better figures. {lowered}"


def _rates(report: Report) -> FigureTable:
    labels = RATES | ({Metric.NOT_JUDGED: "The judge gave no answer"} if report.side.judge else {})
    rows = [
        FigureRow(label, MetricKey(metric), f"{mean:.1%}", report.turns, mean)
        for metric, label in labels.items()
        if (mean := report.mean(metric)) is not None
    ]
    note = "A turn in which an authored line had to stand in has not passed."
    if report.unanswered:
        note += f" Passing is not answering: {report.unanswered:,} of the turns found no topic."
    return FigureTable("Rates", note, rows)


def _new_information(report: Report) -> FigureTable:
    rows = []
    for state in STATES:
        key, aim = MetricKey(Metric.NEW, state), report.side.new_information.get(state)
        if (mean := report.mean(*key)) is not None:
            target = "" if aim is None else f"{aim:.2f}"
            rows.append(FigureRow(state, key, f"{mean:.2f}", report.figures[key].count, mean, target, aim))
    note = "The share of replies with new testimony, a secret, or a new time, amount or place."
    return FigureTable("New information by state", note, rows)


def _count_rows(report: Report, metric: Metric, names: dict[str, str]) -> list[FigureRow]:
    rows = []
    for key in sorted(report.keys(metric), key=report.share, reverse=True):
        label, share = names.get(key.name, key.name.capitalize()), report.share(key)
        rows.append(FigureRow(label, key, f"{share:.1%}", report.figures[key].count, share))
    return rows


def _patterns(report: Report) -> FigureTable:
    rows = _count_rows(report, Metric.PATTERN, {})
    return FigureTable("Failure patterns, estimated", "As a share of all turns.", rows)


def _no_topic(report: Report) -> FigureTable:
    names = {key: inventory.name for key, inventory in report.side.suspects.items()}
    note = "Plain questions and challenges that raised no testimony, as a share of that suspect's turns."
    return FigureTable("Questions that found no topic", note, _count_rows(report, Metric.NO_TOPIC, names))


def _memories(report: Report) -> Iterator[FigureTable]:
    for basis in _bases(report):
        keys = (key for key in report.keys(Metric.MEMORY) if key.basis == basis)
        rows = [_score_row(report, key.name, key, report.side.targets["memory"]) for key in keys]
        note = "The mean overall score of the replies that each shaped."
        yield FigureTable(f"Memories, {basis}", note, sorted(rows, key=lambda row: row.share or 0))
