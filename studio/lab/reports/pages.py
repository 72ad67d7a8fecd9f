"""The HTML pages of a batch, a sweep or an A/B test, by name, with the links between them."""

import re
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from studio.lab.reports import charts, wording
from studio.lab.reports.figures import figure_tables
from studio.lab.reports.report import Metric, MetricKey, Report
from studio.lab.reports.results import Results
from studio.schema.phrasing import counted
from studio.support.html import render

_RUN_PREFIX = "run-"
_BREAK_BETWEEN_TAGS = re.compile(r"> *\n\s*<")

# A sweep's way down is set under its way up, state for state. Stage 0 stands for an empty column.
_SWEEP_STAGES = ((1, 2, 3, 4), (7, 6, 5, 0))


class _SidePages:
    """The names and contents of one side's pages. Each name starts with `prefix`."""

    def __init__(self, report: Report, prefix: str, only: str | None) -> None:
        self.report = report
        self.prefix = prefix
        self.summary_page, self.figures_page = f"{prefix}summary", f"{prefix}figures"
        self.tables = figure_tables(report, only)
        self.titles = {row.key: f"{table.title}: {row.label}" for table in self.tables for row in table.rows}
        self.titles |= {key: f"Suspicion under {key.name}" for key in report.keys(Metric.CURVE)}
        numbers = {key: number for number, key in enumerate(sorted(report.figures))}
        self.example_pages = {key: f"{prefix}turns-{numbers[key]}" for key in self.titles}

    def run_page(self, job: int) -> str:
        return f"{_RUN_PREFIX}{self.prefix}{job}"

    def curves(self) -> dict[MetricKey, dict[str, list[float]]]:
        """Return the mean suspicion at each turn, by source of questions and by speaker."""
        return {
            key: {
                wording.speaker(suspect, self.report.side): [point.mean or 0 for point in curve]
                for suspect, curve in self.report.curves[key.name].items()
            }
            for key in self.report.keys(Metric.CURVE)
        }


class ReportPages:
    """Renders the pages of some results. With `links_to_runs`, turns link to a `run_page`."""

    def __init__(
        self, results: Results, colours: charts.Colours, only: str | None = None, links_to_runs: bool = False
    ) -> None:
        self._results = results
        prefixes = ("a-", "b-") if results.comparison else ("",)
        self._sides = [_SidePages(*side, only) for side in zip(results.reports, prefixes, strict=True)]
        self._pages: dict[str, Callable[[], Markup]] = {}
        self._menu: dict[str, str] = {}
        self._context = {
            "results": results,
            "colours": colours,
            "only": only,
            "links_to_runs": links_to_runs,
            "menu": self._menu,
            "charts": charts,
            "wording": wording,
            "counted": counted,
        }
        if results.comparison:
            self._add("comparison", "comparison.html", "A against B", a=self._sides[0], b=self._sides[1])
        if results.sweeps:
            tables = [
                {stage: wording.stage_name(stage) if stage else "" for stage in row} for row in _SWEEP_STAGES
            ]
            self._add("sweep", "sweep.html", "Side by side", tables=tables)
        for side in self._sides:
            letter = f"{side.prefix[0].upper()}: " if side.prefix else ""
            self._add(side.summary_page, "summary.html", f"{letter}Worst transcripts", side=side)
            self._add(side.figures_page, "figures.html", f"{letter}Statistics", side=side)
            for key, name in side.example_pages.items():
                self._add(name, "examples.html", side=side, key=key, new_first=key.metric is Metric.NEW)

    @property
    def names(self) -> list[str]:
        """The names that `page` takes, starting with the page to open on."""
        return list(self._pages)

    def page(self, name: str) -> Markup:
        return self._pages[name]()

    def run_page(self, name: str) -> Markup:
        """Render one whole interrogation. This reads through the batch's file, so call it in a thread."""
        letter, _, number = name.removeprefix(_RUN_PREFIX).rpartition("-")
        is_a, baseline = letter == "a", self._results.baseline
        jobs = (baseline if is_a and baseline else self._results.batch).job_results()
        job = next((job for job in jobs if job.number == int(number)), None)
        run = job and job.runs[0 if is_a and not baseline else -1]
        return self._render(name, "run.html", side=self._sides[0 if is_a else -1], job=job, run=run)

    def _add(self, name: str, template: str, menu_text: str = "", **values: object) -> None:
        self._pages[name] = partial(self._render, name, template, **values)
        if menu_text:
            self._menu[name] = menu_text

    def _render(self, name: str, template: str, **values: object) -> Markup:
        html = render(__package__, template, current=name, **self._context, **values)
        # Unlike a browser, Qt shows some of the templates' line breaks as spaces.
        return Markup(_BREAK_BETWEEN_TAGS.sub("><", html).strip())
