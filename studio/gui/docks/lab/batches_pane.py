"""Start, stop, resume and read the project's batches."""

import asyncio
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from studio.gui.controllers.batch_sides import BatchSideBuilder
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.batch import BatchDialog, BatchMode, BatchRequest, LimitFields
from studio.gui.dialogs.dialog import choose_save_path, form, open_dialog
from studio.gui.docks.lab.report_view import ReportView, StartChore
from studio.gui.widgets.controls import Banner, Option, Picker, button, hbox, menu_button, panel, vbox
from studio.lab.batches.estimate import estimate
from studio.lab.batches.header import header_for
from studio.lab.batches.list_files import lists_among
from studio.lab.batches.progress import BatchProgress
from studio.lab.batches.renames import follow_renames
from studio.lab.batches.runner import play_batch
from studio.lab.batches.store import SavedBatch, batches_of
from studio.lab.reports.exports import export
from studio.lab.reports.results import Results, refuse_unlike
from studio.lab.reports.wording import name_of
from studio.schema.problems import StudioError

_EMPTY = (
    "No batch has been played yet. “New batch” asks every suspect a set of questions, and shows the worst "
    "replies. With the understudy it takes seconds and costs nothing."
)
_MAX_STEPS = 2**31 - 1
_EXPORTS = {"html": "Export as an HTML page…", "csv": "Export the turns as CSV…", "json": "Export as JSON…"}


class BatchesPane(QWidget):
    def __init__(
        self, workspace: ProjectController, company: BatchSideBuilder, start_chore: StartChore
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._company = company
        self._start_chore = start_chore
        self._batches: dict[str, SavedBatch] = {}
        self._playing: SavedBatch | None = None
        self._task: asyncio.Task[None] | None = None
        self.new_buttons = {
            mode: button(f"{text}…", partial(workspace.attempt, partial(self.offer, mode)), mode)
            for mode, text in zip(BatchMode, ("New batch", "Sweep", "A/B"), strict=True)
        }
        self.batch = Picker("Batch", width=16)
        self.more = menu_button("More", self._fill_more)
        self.resume_button = button("Resume…", lambda: workspace.attempt(self._offer_resuming))
        self.progress = QProgressBar()
        self.stop_button = button("Stop", self.stop, "What has been played is kept, and it can be resumed")
        self.under_way = panel(hbox(self.progress, self.stop_button, stretch=self.progress))
        self.banner = Banner()
        self.report = ReportView(start_chore)
        bar = hbox(*self.new_buttons.values(), self.batch, self.resume_button, self.more, stretch=self.batch)
        self.setLayout(vbox(bar, self.under_way, self.banner, self.report, stretch=self.report, margin=3))
        self.setFocusProxy(self.report)

        self.batch.picked.connect(self._show_chosen)
        self.report.changed.connect(self._offer_controls)
        self._show_chosen()

    @property
    def is_busy(self) -> bool:
        return self._playing is not None or self.report.is_reading

    def offer(self, mode: BatchMode) -> None:
        self._workspace.flushing.emit()
        if self._playing:
            raise StudioError("A batch is being played. Wait for it, or stop it.")
        BatchDialog(self, mode, self._workspace, self._company, self._begin).open()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def take_stock(self, chosen: SavedBatch | None = None) -> None:
        """The command line saves its batches in the same place."""
        was = self.batch.value
        ids, saved = self._workspace.ids, batches_of(self._workspace.drafts.root)
        self._batches = {str(batch.path): follow_renames(batch, ids) for batch in saved}
        self.batch.set_options(
            [Option(path, self._described(batch)) for path, batch in self._batches.items()]
        )
        if chosen:
            self.batch.set_quietly(str(chosen.path))
        if chosen or self.batch.value != was:
            self._show_chosen()

    def _described(self, batch: SavedBatch) -> str:
        has_cases = len(self._workspace.snapshot.case_ids) > 1
        return name_of(batch.heading) + f" · {batch.heading.title}" * has_cases

    def _show_chosen(self) -> None:
        batch = self._batches.get(self.batch.value)
        if batch is None:
            self.report.show_message(_EMPTY)
        elif self._playing and batch.path == self._playing.path:
            self.report.show_message(
                "The report follows when the batch ends, or is stopped. You can go on editing."
            )
        else:
            self.report.read(batch)

    def _offer_controls(self) -> None:
        results, is_idle = self.report.results, self._playing is None
        for new in self.new_buttons.values():
            new.setEnabled(is_idle)
        self.under_way.setVisible(not is_idle)
        self.resume_button.setVisible(is_idle and bool(results and not _is_done(results)))
        self.batch.setEnabled(bool(self._batches))
        self.more.setEnabled(bool(self._batches))

    def _begin(self, order: BatchRequest) -> None:
        self._workspace.drafts.renames.log_unsaved()
        self._play(SavedBatch.create(self._workspace.drafts.root, header_for(order.spec, order.sides)), order)

    def _offer_resuming(self) -> None:
        if results := self.report.results:
            batch, limits = SavedBatch.open(results.batch.path), LimitFields()  # Under its own ids.
            spec, sides = batch.heading.recipe, self._company.sides_of(batch.heading)
            planned = estimate(spec, sides)
            text = (
                f"{results.played:,} of {spec.total:,} are played. Of those, only failures are repeated. "
                f"The whole batch is {planned}"
            )
            answers = {
                "Resume": lambda: self._play(batch, limits.request(spec, sides)),
                "Cancel": None,
            }
            open_dialog(
                self, "Resume the batch", text, answers, form(limits.fields) if planned.most_calls else None
            )

    def _play(self, batch: SavedBatch, order: BatchRequest) -> None:
        self._playing = batch
        self.banner.show_message("")
        self.progress.setRange(0, 0)
        self._task = self._start_chore(self._follow(batch, order))
        # Not in the task's own `finally`, which never runs if it is stopped before it starts.
        self._task.add_done_callback(lambda _: self._end(batch, order))
        self.take_stock(batch)

    async def _follow(self, batch: SavedBatch, order: BatchRequest) -> None:
        try:
            progress = await play_batch(batch, order.sides, order.concurrency, order.max_calls, self._advance)
            self.banner.show_message(progress.stopped_by, "warning")
        except StudioError as error:
            self.banner.show_message(str(error))

    def _advance(self, progress: BatchProgress) -> None:
        step = 1 + progress.planned_turns // _MAX_STEPS
        self.progress.setRange(0, progress.planned_turns // step)
        self.progress.setValue(progress.position // step)
        self.progress.setFormat(str(progress))

    def _end(self, batch: SavedBatch, order: BatchRequest) -> None:
        for side in order.sides:
            side.model_set.actor.close()
        self._playing = None
        self._offer_controls()
        # A window that is closing must start nothing more.
        if self.window().isVisible() and self.batch.value == str(batch.path):
            self._show_chosen()

    def _fill_more(self, menu: QMenu) -> None:
        menu.clear()
        results, batch = self.report.results, self._batches[self.batch.value]
        entries = {"Compare to an earlier batch…": partial(self._offer_baselines, batch)}
        if results:
            entries |= {text: partial(self._offer_export, results, kind) for kind, text in _EXPORTS.items()}
        for text, run in {**entries, "Delete…": partial(self._offer_deleting, batch)}.items():
            menu.addAction(text, partial(self._workspace.attempt, run))

    def _offer_baselines(self, batch: SavedBatch) -> None:
        others = [
            Option(path, self._described(other))
            for path, other in self._batches.items()
            if other.path != batch.path and other.heading.recipe.case == batch.heading.recipe.case
        ]
        if not others:
            raise StudioError("This case has no other batch yet.")
        earlier = Picker("Earlier batch", others, width=30)

        def compare() -> None:
            refuse_unlike(batch.heading, self._batches[earlier.value].heading)
            self.report.read(batch, self._batches[earlier.value])

        text = "It is A, and this batch is B. Runs of the same suspect and questions are paired."
        open_dialog(
            self, "Compare", text, {"Compare": compare, "Cancel": None}, form({"Earlier batch": earlier})
        )

    def _offer_export(self, results: Results, suffix: str) -> None:
        async def write(path: Path) -> None:
            self._workspace.inputs |= dict.fromkeys(lists_among([path], results.heading.recipe), "questions")
            self._workspace.refuse_overwriting(path)
            await asyncio.to_thread(export, results, path)
            self._workspace.noted.emit(f"The batch is exported to {path}.")

        name = f"{results.heading.recipe.case}-lab.{suffix}"
        choose_save_path(self, "Export the batch", name, lambda path: self._start_chore(write(path)))

    def _offer_deleting(self, batch: SavedBatch) -> None:
        def delete() -> None:
            if self._playing and batch.path == self._playing.path:
                raise StudioError("Stop it first.")
            batch.delete()
            self.take_stock()

        text = f"{name_of(batch.heading)}\n\nIts results are removed for good."
        open_dialog(self, "Delete the batch?", text, {"Cancel": None, "Delete": delete})


def _is_done(results: Results) -> bool:
    own = results.reports[-1:] if results.baseline else results.reports
    return results.is_whole and not any(report.faults for report in own)
