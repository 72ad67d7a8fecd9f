"""One side's pages: the worst transcripts, the statistics, and the turns behind each figure."""

from collections.abc import Callable
from functools import partial

from studio.lab.batches.records import JobResult, Run
from studio.lab.reports import charts, wording
from studio.lab.reports.figures import FigureRow, FigureTable, tables
from studio.lab.reports.html import ReportHtml, link, paragraph, plain
from studio.lab.reports.report import Metric, MetricKey, Report

Pages = dict[str, Callable[[], str]]

RUN = "run"
"""Starts the name of a whole interrogation's page, which is read from the batch's file when it is wanted."""


class ReportPages:
    def __init__(
        self, report: Report, pen: ReportHtml, side: str, only: str | None, links_to_runs: bool
    ) -> None:
        """`side` starts the name of each page."""
        self._report = report
        self._pen = pen
        self._side = side
        self._only = only
        self._links_to_runs = links_to_runs
        self._behind = {key: f"{side}turns-{number}" for number, key in enumerate(sorted(report.figures))}
        self._tables = tables(report, only)
        self.summary_name, self.figures_name = f"{side}summary", f"{side}figures"

    def pages(self) -> Pages:
        titles = {row.key: f"{table.title}: {row.label}" for table in self._tables for row in table.rows}
        titles |= {key: f"Suspicion under {key.name}" for key in self._report.keys(Metric.CURVE)}
        behind = {self._behind[key]: partial(self._turns_behind, key, title) for key, title in titles.items()}
        return {self.summary_name: self._summary, self.figures_name: self._figures, **behind}

    def link_to(self, key: MetricKey, text: str) -> str:
        is_shown = any(row.key == key for table in self._tables for row in table.rows)
        return link(text, self._behind[key]) if is_shown else plain(text)

    def transcript(self, played: JobResult, run: Run, with_facts: bool = True) -> str:
        pen, side = self._pen, self._report.side
        turns = (pen.turn(turn, side) + pen.facts(turn) * with_facts for turn in run.turns)
        return pen.heading(wording.title_of(played, side), wording.diagnosis(run)) + "".join(turns)

    def _summary(self) -> str:
        pen, report = self._pen, self._report
        html = "".join(paragraph(plain(line)) for line in wording.verdict(report, self._only))
        html += paragraph(link("See the statistics", self.figures_name), 6)
        for fault, count in report.faults.most_common():
            html += paragraph(pen.inked(f"{count:,} × {fault}", "error"), 6)
        if worst := list(report.worst):
            html += pen.note("The worst interrogations come first.", 14)
        return html + "".join(self.transcript(played, run, with_facts=False) for played, run in worst)

    def _figures(self) -> str:
        pen, report = self._pen, self._report
        html = pen.note(f"{wording.cast(report.side)} {wording.cost(report)} Each figure opens its turns.")
        html += "".join(map(self._table, self._tables))
        for key in report.keys(Metric.CURVE):
            lines = {
                wording.speaker(suspect, report.side): [point.mean or 0 for point in curve]
                for suspect, curve in report.curves[key.name].items()
            }
            html += pen.heading(f"Mean suspicion: {key.name}")
            html += paragraph(charts.curves(lines, pen.inks)) if lines else ""
            html += paragraph(link("The turns under most suspicion", self._behind[key]))
        if missed := list(wording.never_reached(report)):
            html += pen.heading(
                "Never reached", "In this batch. The solver says what cannot be reached at all."
            )
            html += "".join(paragraph(f"<b>{plain(name)}</b> {plain(told)}", 5) for name, told in missed)
        return html

    def _table(self, table: FigureTable) -> str:
        heads = ("", "", "Found", "Target" * any(row.target for row in table.rows), "Turns")
        return self._pen.heading(table.title, table.note) + self._pen.table(heads, map(self._row, table.rows))

    def _row(self, row: FigureRow) -> list[str]:
        pen, page = self._pen, self._behind[row.key]
        mark, ink = {True: ("✔ ", "good"), False: ("✖ ", "error"), None: ("", "accent")}[row.met]
        return [
            link(row.label, page),
            charts.bar(row.share or 0, row.target_share, ink, pen.inks),
            pen.inked(mark, ink) + link(row.value, page),
            plain(row.target),
            f"{row.turns:,}",
        ]

    def _turns_behind(self, key: MetricKey, title: str) -> str:
        pen, examples = self._pen, list(self._report.figures[key].examples)
        order = "Those with something new come first" if key.about is Metric.NEW else "The worst come first"
        html = paragraph(link("Back to the statistics", self.figures_name))
        html += pen.heading(title, f"{order}, and repeats are shown once." if examples else "There are none.")
        for job, turn in examples:
            whole = link("the whole interrogation", f"{RUN}-{self._side}{job}") * self._links_to_runs
            html += pen.turn(turn, self._report.side) + pen.facts(turn, whole)
        return html
