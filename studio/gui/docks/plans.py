"""Every plan with its result, played again by the understudy after each edit while the dock is open."""

import asyncio

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from studio.backends.factory import understudy_only
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.widgets import markup
from studio.gui.widgets.controls import button, hbox, vbox
from studio.gui.widgets.elided_label import ElidedLabel
from studio.gui.widgets.theme import colour_of
from studio.gui.widgets.wrapped_tree import WrappedTree
from studio.language.text import load_dictionary
from studio.playtest.plans.results import Failure, PlanResult, plan_results
from studio.project.loader import Project
from studio.schema.phrasing import counted
from studio.schema.text import Source

_TYPING_PAUSE_MS = 400
_MAX_FAILURES_SHOWN = 5
_EMPTY = "There is no plan yet. Question a suspect, and press “Pin as test”."


class PlansPane(QWidget):
    checked = Signal(int)
    """How many plans fail."""
    plan_opened = Signal(object, object)
    """A Plan, and after how many steps to look, or None for all of them."""

    def __init__(self, workspace: ProjectController, desk: PlaytestController) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self._played: Project | None = None
        self._task: asyncio.Task[None] | None = None
        self._rows: list[tuple[PlanResult, Failure | None]] = []
        self.results: list[PlanResult] = []
        self.summary = ElidedLabel()
        self.list = WrappedTree("Plans", ("Plan", "Result"), wrapped=(1,))
        self.list.hint = "A plan is a saved interrogation that is played again after each edit, as a test."
        self.list.setColumnWidth(0, 200)
        self.play_button = button("Play", self._play_selected, "Play the selected plan in the playtest")
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        bar = hbox(self.summary, self.play_button, stretch=self.summary)
        self.setLayout(vbox(bar, self.list, margin=3))
        self.setFocusProxy(self.list)

        self._pause.timeout.connect(self._run)
        workspace.changed.connect(self._run_soon)
        self.list.itemClicked.connect(self._open)
        self.list.itemActivated.connect(self._open)
        self.list.itemSelectionChanged.connect(self._offer_play)
        self._offer_play()

    @property
    def is_running(self) -> bool:
        return self._pause.isActive() or bool(self._task and not self._task.done())

    def showEvent(self, event: QShowEvent) -> None:
        self._run_soon()

    def play_again(self) -> None:
        self._played = None
        self._run_soon()

    def stop(self) -> None:
        self._pause.stop()
        self._pause.blockSignals(True)

    def refresh(self) -> None:
        results = sorted(self.results, key=lambda result: not result.failures)
        self._rows = [
            (result, failure)
            for result in results
            for failure in result.failures[:_MAX_FAILURES_SHOWN] or (None,)
        ]
        has_cases = len({result.case for result in results}) > 1
        keys = [(result.file, failure and failure.source) for result, failure in self._rows]
        for item, (result, failure) in zip(self.list.items_for(keys), self._rows, strict=True):
            is_first = failure is None or failure is result.failures[0]
            name = f"{result.case}/" * has_cases + result.name
            item.setText(0, f"{'✖' if failure else '✔'} {name}" * is_first)
            item.setToolTip(0, markup.tooltip(result.file))
            item.setForeground(0, colour_of("error" if failure else "good"))
            item.setText(1, _message(result, failure))
            item.setForeground(1, colour_of("text" if failure else "muted"))

    def _run_soon(self) -> None:
        # A dock behind another's tab is still visible, and its tab shows the count.
        if self.isVisible() and self._played is not self._workspace.snapshot:
            if self._task:
                self._task.cancel()
            self.summary.setText("Playing the plans…")
            self._pause.start()

    def _run(self) -> None:
        self._task = self._desk.start_chore(self._play_all(self._workspace.snapshot))

    async def _play_all(self, snapshot: Project) -> None:
        model_set, results = understudy_only(self._desk.model_set.models), []
        for case_id in snapshot.case_ids:
            await asyncio.to_thread(load_dictionary, snapshot.partial_content(case_id).language)
            results += [result async for result in plan_results(snapshot, case_id, model_set)]
        failed = sum(bool(result.failures) for result in results)
        message = f"{len(results) - failed} of {len(results)} plans pass."
        self._played, self.results = snapshot, results
        self.summary.setText(
            f"{message}{' Click a failure to see its turn.' * bool(failed)}" if results else _EMPTY
        )
        self.refresh()
        self.checked.emit(failed)

    def _open(self, item: QTreeWidgetItem) -> None:
        result, failure = self._rows[self.list.indexOfTopLevelItem(item)]
        self._workspace.open((failure and failure.source) or Source(result.file))
        if failure and result.plan:
            self.plan_opened.emit(result.plan, failure.played)

    def _selected(self) -> PlanResult | None:
        row = self.list.currentIndex().row()
        return self._rows[row][0] if self.list.selectedItems() and 0 <= row < len(self._rows) else None

    def _offer_play(self) -> None:
        result = self._selected()
        self.play_button.setEnabled(bool(result and result.plan))

    def _play_selected(self) -> None:
        if (result := self._selected()) and result.plan:
            self._workspace.choose_case(result.case)
            self.plan_opened.emit(result.plan, None)


def _message(result: PlanResult, failure: Failure | None) -> str:
    if failure is None:
        steps, title = (len(result.plan.steps), str(result.plan.title)) if result.plan else (0, "")
        return f"{counted(steps, 'turn')}. {title}"
    more = len(result.failures) - _MAX_FAILURES_SHOWN
    is_last_shown = more > 0 and failure is result.failures[_MAX_FAILURES_SHOWN - 1]
    return failure.message + f" And {more} more." * is_last_shown
