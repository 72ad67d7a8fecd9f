"""All the pages of a batch, a sweep or an A/B test, by name, with the links between them."""

from collections import defaultdict
from functools import partial

from studio.lab.batches.records import JobResult, TurnRecord
from studio.lab.batches.sweep import STAGES
from studio.lab.reports import charts, wording
from studio.lab.reports.charts import Inks
from studio.lab.reports.comparison import SCORE, Comparison, Difference
from studio.lab.reports.html import ReportHtml, link, paragraph, plain
from studio.lab.reports.report import MEASURES, Metric, MetricKey
from studio.lab.reports.report_pages import RUN, Pages, ReportPages
from studio.lab.reports.results import Results
from studio.schema.phrasing import counted
from studio.schema.terms import STATES

_WORSE_WHEN_HIGHER = (Metric.RETRIED, Metric.LEAKED)


class Site:
    def __init__(
        self, results: Results, inks: Inks, only: str | None = None, links_to_runs: bool = False
    ) -> None:
        self._results = results
        self._pen = ReportHtml(inks)
        self._only = only
        prefixes = ("a-", "b-") if results.comparison else ("",)
        self._sides = {
            prefix: ReportPages(report, self._pen, prefix, only, links_to_runs)
            for prefix, report in zip(prefixes, results.reports, strict=True)
        }
        self._pages: Pages = {}
        self._menu: dict[str, str] = {}
        if comparison := results.comparison:
            self._pages["comparison"], self._menu["comparison"] = (
                partial(self._comparison, comparison),
                "A against B",
            )
        if results.sweeps:
            self._pages["sweep"], self._menu["sweep"] = self._sweep, "Side by side"
        for prefix, side in self._sides.items():
            letter = f"{prefix[:1].upper()}: " * bool(prefix)
            self._pages |= side.pages()
            self._menu |= {
                side.summary_name: f"{letter}Worst transcripts",
                side.figures_name: f"{letter}Statistics",
            }

    @property
    def names(self) -> list[str]:
        """The first is the one to open on."""
        return list(self._pages)

    def page(self, name: str) -> str:
        return self._framed(name, self._pages[name]())

    def run_page(self, name: str) -> str:
        """It reads through the batch's file, so a window gives it a thread."""
        prefix, _, number = name.removeprefix(f"{RUN}-").rpartition("-")
        is_a, baseline = prefix == "a", self._results.baseline
        jobs = (baseline if is_a and baseline else self._results.batch).played()
        played = next((played for played in jobs if played.number == int(number)), None)
        if played is None:
            return self._framed(name, self._pen.note("That interrogation is no longer in the batch's file."))
        run = played.runs[0 if is_a and not baseline else -1]
        return self._framed(name, self._sides[prefix and f"{prefix}-"].transcript(played, run))

    def _framed(self, name: str, html: str) -> str:
        tabs = (
            f"<b>{plain(text)}</b>" if page == name else link(text, page) for page, text in self._menu.items()
        )
        warning = wording.unfinished(self._results)
        top = paragraph(self._pen.inked(" · ", "muted").join(tabs), 0)
        return (
            top + paragraph(self._pen.inked(warning, "warning"), 6) * bool(warning) + paragraph("", 4) + html
        )

    def _comparison(self, comparison: Comparison) -> str:
        pen, reports = self._pen, self._results.reports
        first, *rest = wording.comparison_verdict(comparison, reports)
        html = paragraph(f"<b>{plain(first)}</b>", 6) + "".join(
            paragraph(pen.inked(line, "warning")) for line in rest
        )
        for letter, report in zip("AB", reports, strict=True):
            html += pen.note(f"{letter} is {report.side.label}. {wording.cast(report.side)}", 4)
        found = comparison.differences(self._only)
        note = f"With 95% intervals over {counted(comparison.pairs, 'pair')} of whole interrogations."
        heads = ("", "A", "B", "B − A", "Interval", "")
        html += pen.heading("Differences", note) + pen.table(
            heads, (self._difference(d, comparison) for d in found)
        )
        pairs = list(comparison.most_changed)
        html += pen.heading(
            "The replies that differ most", "Every reply is the same on both sides." * (not pairs)
        )
        for one, other in pairs:
            cells = [
                pen.reply(turn, report.side) + pen.facts(turn)
                for turn, report in zip((one, other), reports, strict=True)
            ]
            html += paragraph(pen.question(one), 10) + pen.table(("A", "B"), [cells], even=True)
        return html

    def _difference(self, found: Difference, comparison: Comparison) -> list[str]:
        name, a, b, change, spread = wording.difference_cells(found, comparison.basis)
        if found.measure in MEASURES:
            key = MetricKey(Metric.QUALITY, found.measure, comparison.basis)
        else:
            key = MetricKey(Metric.PASSED if found.measure == SCORE else Metric(found.measure))
        is_gain = (found.change.mean > 0) != (found.measure in _WORSE_WHEN_HIGHER)
        ink = ("good" if is_gain else "error") if found.change.excludes_zero else "muted"
        reach = max(abs(value or 0) for value in found.change) or 1
        return [
            plain(name),
            *(side.link_to(key, text) for side, text in zip(self._sides.values(), (a, b), strict=True)),
            self._pen.inked(change, ink, bold=found.change.excludes_zero),
            plain(spread).replace(" ", "&nbsp;"),
            charts.whisker(found.change, reach, ink, self._pen.inks),
        ]

    def _sweep(self) -> str:
        return "".join(map(self._swept, sorted(self._results.sweeps, key=lambda played: played.number)))

    def _swept(self, played: JobResult) -> str:
        pen, run = self._pen, played.runs[-1]
        asked: dict[str, dict[int, TurnRecord]] = defaultdict(dict)
        for turn in (turn for turn in run.turns if turn.stage):
            asked[turn.question][turn.stage] = turn
        between = sum(not turn.stage for turn in run.turns)
        moved = f"{counted(between, 'other question')} moved the mood between them."
        html = pen.heading(wording.speaker(played.suspect, self._results.reports[-1].side), moved)
        html += paragraph(pen.inked(gap, "warning")) if (gap := wording.sweep_gap(run)) else ""
        for turns in asked.values():
            html += paragraph(pen.question(next(iter(turns.values()))), 12)
            for stages in (range(1, len(STATES) + 1), range(len(STAGES), len(STATES), -1)):
                cells = [self._swept_cell(turns.get(stage)) for stage in stages]
                heads = list(map(wording.stage_name, stages))
                # The way down is set under the way up, state for state.
                padding = [""] * (len(STATES) - len(cells))
                html += pen.table([*heads, *padding], [[*cells, *padding]], even=True) if any(cells) else ""
        return html

    def _swept_cell(self, turn: TurnRecord | None) -> str:
        if turn is None:
            return ""
        forced = "" if turn.state is STAGES[turn.stage - 1] else f", shown as {turn.state}"
        return self._pen.reply(turn) + self._pen.note(f"suspicion {turn.suspicion:g}{forced}")
