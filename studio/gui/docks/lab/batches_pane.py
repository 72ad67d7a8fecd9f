"""Start, stop, resume and read the project's batches."""

import asyncio
from functools import partial

from markupsafe import Markup
from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from studio.gui.controllers import CommandRunner, ProjectController
from studio.gui.controllers.batches import BatchController
from studio.gui.dialogs.batch import BatchDialog, BatchMode, LimitFields
from studio.gui.dialogs.dialog import choose_save_path, confirm, open_dialog
from studio.gui.tasks import BackgroundTasks
from studio.gui.widgets.controls import Banner, Option, Picker, RichTextView, button, menu_button
from studio.gui.widgets.layout import form, hbox, panel, vbox
from studio.gui.widgets.markup import muted
from studio.gui.widgets.theme import current_colours
from studio.lab.batches.jobs import estimate
from studio.lab.batches.runner import BatchProgress
from studio.lab.batches.store import SavedBatch
from studio.lab.reports.pages import ReportPages
from studio.lab.reports.results import Results, check_comparable, read_in_steps
from studio.lab.reports.wording import batch_name
from studio.schema.problems import StudioError
from studio.support.time_slicer import TimeSlicer


class ReportView(RichTextView):
    """A batch's report, read from its file without stalling the window."""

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


_EMPTY = (
    "No batch has been played yet. “New batch” asks every suspect a set of questions, and shows the worst "
    "replies. With the understudy it takes seconds and costs nothing."
)
_PLAYING = "The report follows when the batch ends, or is stopped. You can go on editing."
_MAX_STEPS = 2**31 - 1
_EXPORTS = {"html": "Export as an HTML page…", "csv": "Export the turns as CSV…", "json": "Export as JSON…"}


class BatchesPane(QWidget):
    def __init__(
        self,
        project: ProjectController,
        batches: BatchController,
        tasks: BackgroundTasks,
        commands: CommandRunner,
    ) -> None:
        super().__init__()
        self._project = project
        self._batches = batches
        self._commands = commands
        self._saved: dict[str, SavedBatch] = {}
        self.new_buttons = {
            mode: button(f"{text}…", partial(commands.run, self._set_up, mode), mode)
            for mode, text in zip(BatchMode, ("New batch", "Sweep", "A/B"), strict=True)
        }
        self.batch = Picker("Batch", width=16)
        self.more = menu_button("More", self._fill_more)
        self.resume_button = button("Resume…", lambda: commands.run(self._confirm_resume))
        self.progress = QProgressBar()
        self.stop_button = button("Stop", batches.stop, "What has been played is kept, and it can be resumed")
        self.under_way = panel(hbox(self.progress, self.stop_button, stretch=self.progress))
        self.banner = Banner()
        self.report = ReportView(tasks)
        bar = hbox(*self.new_buttons.values(), self.batch, self.resume_button, self.more, stretch=self.batch)
        self.setLayout(vbox(bar, self.under_way, self.banner, self.report, stretch=self.report, margin=3))
        self.setFocusProxy(self.report)

        self.batch.picked.connect(self._show_chosen)
        self.report.changed.connect(self._update_controls)
        batches.started.connect(self._show_started)
        batches.advanced.connect(self._show_progress)
        batches.interrupted.connect(self._show_interruption)
        batches.ended.connect(self._show_ended)
        self._show_chosen()

    def list_batches(self, chosen: SavedBatch | None = None) -> None:
        was, self._saved = self.batch.value, self._batches.load_saved()
        self.batch.set_options([Option(path, self._described(batch)) for path, batch in self._saved.items()])
        if chosen:
            self.batch.set_quietly(str(chosen.path))
        if chosen or self.batch.value != was:
            self._show_chosen()

    def _described(self, batch: SavedBatch) -> str:
        has_cases = len(self._project.snapshot.case_ids) > 1
        return batch_name(batch.header) + f" · {batch.header.title}" * has_cases

    def _show_chosen(self) -> None:
        batch = self._saved.get(self.batch.value)
        if batch is None:
            self.report.show_message(_EMPTY)
        elif self._batches.is_playing(batch):
            self.report.show_message(_PLAYING)
        else:
            self.report.read(batch)

    def _update_controls(self) -> None:
        results, is_idle = self.report.results, self._batches.playing is None
        for new in self.new_buttons.values():
            new.setEnabled(is_idle)
        self.under_way.setVisible(not is_idle)
        self.resume_button.setVisible(is_idle and bool(results and not results.succeeded))
        self.batch.setEnabled(bool(self._saved))
        self.more.setEnabled(bool(self._saved))

    def _set_up(self, mode: BatchMode) -> None:
        if self._batches.playing:
            raise StudioError("A batch is being played. Wait for it, or stop it.")
        BatchDialog(self, mode, self._project, self._batches.sides, self._batches.start).open()

    def _confirm_resume(self) -> None:
        if results := self.report.results:
            batch, limits = SavedBatch.open(results.batch.path), LimitFields()  # Under its own ids.
            spec, sides = batch.header.spec, self._batches.sides.sides_of(batch.header)
            planned = estimate(spec, sides)
            text = (
                f"{results.played:,} of {spec.total:,} are played. Of those, only failures are repeated. "
                f"The whole batch is {planned}"
            )

            def resume() -> None:
                self._batches.play(batch, limits.request(spec, sides))

            fields = form(limits.fields) if planned.most_calls else None
            confirm(self, "Resume the batch", text, "Resume", resume, fields)

    def _show_started(self, batch: SavedBatch) -> None:
        self.banner.show_message("")
        self.progress.setRange(0, 0)
        self.list_batches(batch)

    def _show_interruption(self, reason: str, is_error: bool) -> None:
        self.banner.show_message(reason, "error" if is_error else "warning")

    def _show_progress(self, progress: BatchProgress) -> None:
        step = 1 + progress.planned_turns // _MAX_STEPS
        self.progress.setRange(0, progress.planned_turns // step)
        self.progress.setValue(progress.position // step)
        self.progress.setFormat(str(progress))

    def _show_ended(self, batch: SavedBatch) -> None:
        self._update_controls()
        # A window that is closing must start nothing more.
        if self.window().isVisible() and self.batch.value == str(batch.path):
            self._show_chosen()

    def _fill_more(self, menu: QMenu) -> None:
        results, batch = self.report.results, self._saved[self.batch.value]
        entries = {"Compare to an earlier batch…": partial(self._choose_baseline, batch)}
        if results:
            entries |= {text: partial(self._export, results, kind) for kind, text in _EXPORTS.items()}
        for text, run in {**entries, "Delete…": partial(self._confirm_delete, batch)}.items():
            menu.addAction(text, partial(self._commands.run, run))

    def _choose_baseline(self, batch: SavedBatch) -> None:
        others = [
            Option(path, self._described(other))
            for path, other in self._saved.items()
            if other.path != batch.path and other.header.spec.case == batch.header.spec.case
        ]
        if not others:
            raise StudioError("This case has no other batch yet.")
        earlier = Picker("Earlier batch", others, width=30)

        def compare() -> None:
            check_comparable(batch.header, self._saved[earlier.value].header)
            self.report.read(batch, self._saved[earlier.value])

        text = "It is A, and this batch is B. Runs of the same suspect and questions are paired."
        confirm(self, "Compare", text, "Compare", compare, form({"Earlier batch": earlier}))

    def _export(self, results: Results, suffix: str) -> None:
        name = f"{results.header.spec.case}-lab.{suffix}"
        choose_save_path(self, "Export the batch", name, partial(self._batches.export, results))

    def _confirm_delete(self, batch: SavedBatch) -> None:
        def delete() -> None:
            self._batches.delete(batch)
            self.list_batches()

        text = f"{batch_name(batch.header)}\n\nIts results are removed for good."
        open_dialog(self, "Delete the batch?", text, {"Cancel": None, "Delete": delete})
