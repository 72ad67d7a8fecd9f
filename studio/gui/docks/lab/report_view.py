"""A batch's report, read from its file without stalling the window."""

import asyncio

from markupsafe import Markup
from PySide6.QtCore import QUrl, Signal

from studio.gui.tasks import BackgroundTasks
from studio.gui.widgets.controls import RichTextView
from studio.gui.widgets.markup import muted
from studio.gui.widgets.theme import current_colours
from studio.lab.batches.store import SavedBatch
from studio.lab.reports.pages import ReportPages
from studio.lab.reports.results import Results, read_in_steps
from studio.schema.problems import StudioError
from studio.support.time_slicer import TimeSlicer


class ReportView(RichTextView):
    changed = Signal()

    def __init__(self, tasks: BackgroundTasks) -> None:
        super().__init__("Report")
        self._tasks = tasks
        self._task: asyncio.Task[None] | None = None
        self._page = ""
        self._notice = ""
        self.results: Results | None = None
        self.anchorClicked.connect(self._follow)

    def show_message(self, notice: str) -> None:
        """Show a notice in place of a report."""
        if self._task:
            self._task.cancel()
        self.results, self._notice = None, notice
        self.refresh()
        self.changed.emit()

    def read(self, batch: SavedBatch, baseline: SavedBatch | None = None) -> None:
        self.show_message("Reading the batch…")
        self._task = self._tasks.start(self._read(batch, baseline))

    def refresh(self) -> None:
        if self.results is None:
            self.show_html(muted(self._notice))
            return
        site = ReportPages(self.results, current_colours(), links_to_runs=True)
        if self._page in site.names or not self._page:
            self.show_html(Markup(site.page(self._page or site.names[0])))
        else:
            self._task = self._tasks.start(self._show_run(site, self._page))

    async def _read(self, batch: SavedBatch, baseline: SavedBatch | None) -> None:
        slicer, steps = TimeSlicer(), read_in_steps(batch, baseline)
        try:
            results = next(steps)
            for _ in steps:
                await slicer.yield_if_due()
        except StudioError as error:
            self._notice = str(error)
        else:
            self.results, self._page = results, ""
        self.refresh()
        self.changed.emit()

    async def _show_run(self, site: ReportPages, name: str) -> None:
        html = await asyncio.to_thread(site.run_page, name)
        if name == self._page:
            self.show_html(Markup(html))

    def _follow(self, link: QUrl) -> None:
        self._page = link.fragment()
        self.verticalScrollBar().setValue(0)
        self.refresh()
