"""The solver's pane: Solve and Cancel, the verdict, and what was found."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QTabWidget, QWidget

from studio.analysis.solver.effort import SolverProgress
from studio.analysis.solver.report import RouteStatus, SolverReport
from studio.gui.controllers.project import ProjectController
from studio.gui.controllers.solver import SolverController
from studio.gui.docks.solver.diagram import ChainDiagram
from studio.gui.docks.solver.paths import PathsView
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Banner, action, button, hbox, label, panel, vbox
from studio.gui.widgets.elided_label import ElidedLabel
from studio.gui.widgets.wrapped_tree import WrappedTree
from studio.project.kinds import FileKind, case_of
from studio.schema.ports import Models
from studio.schema.problems import StudioError

_INVITATION = (
    "Press Solve to see whether this case can be solved.\n\n"
    "The solver finds the shortest way to each secret and to the whole proof, and tells you what a player "
    "can never reach. It asks no chat model."
)
_OUT_OF_DATE = "The case has changed since this was found. Press Solve to bring it up to date."
_LEGEND = "Bold: part of the proof. Dashed arrow: another way. ✖ Never. ? Unknown."
_COLOURS = {RouteStatus.REACHED: "good", RouteStatus.NEVER: "error", RouteStatus.UNKNOWN: "warning"}


class SolverPane(QWidget):
    plan_chosen = Signal(object)

    def __init__(self, workspace: ProjectController, models: Callable[[], Models]) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        self._in_view = False
        self._case_id = workspace.case_id
        self._note = ""
        self._solved_texts: dict[str, str] = {}
        self._solving_texts: dict[str, str] = {}
        self.report: SolverReport | None = None
        self.solving = SolverController(self)
        self.solve_button = button("Solve", self.solve, "Search the case as it is now, saved or not")
        self.cancel_button = button("Cancel", self._cancel)
        self.progress = QProgressBar(textVisible=False)
        self.status = ElidedLabel()
        self.verdict = Banner()
        self.banner = Banner()
        self.invitation = label(_INVITATION, wrap=True)
        self.paths = PathsView()
        self.diagram = ChainDiagram()
        self.findings = WrappedTree("Findings", ("Finding",), wrapped=(0,))
        self.tabs = QTabWidget(documentMode=True)
        self._pages = QStackedWidget()
        self._lay_out()

        workspace.changed.connect(self._follow_edit)
        self.solving.advanced.connect(self._show_progress)
        self.solving.solved.connect(self._take)
        self.solving.failed.connect(self._end_with)
        self.paths.plan_chosen.connect(self.plan_chosen)
        self.diagram.opened.connect(workspace.open)
        self.findings.itemClicked.connect(lambda: self._open_finding())
        action(self.findings, "Open", self._open_finding, "Return; Enter", local=True)
        self.refresh()

    def solve(self) -> None:
        self._workspace.flushing.emit()
        try:
            content = self._workspace.content()
        except StudioError as error:
            self._end_with(str(error))
            return
        self._note, self._solving_texts = "", self._texts()
        self.solving.start(content, self._models())
        self._show_state()

    def stop(self) -> list[asyncio.Task[None]]:
        tasks = self.solving.stop()
        self._show_state()
        return tasks

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        if in_view:
            self._show_state()

    def refresh(self) -> None:
        self._pages.setCurrentWidget(self.tabs if self.report else self.invitation)
        if report := self.report:
            self.paths.show_report(report)
            self.diagram.show_chain(report.chain)
            items = self.findings.items_for([finding.message for finding in report.findings])
            for item, finding in zip(items, report.findings, strict=True):
                item.setText(0, finding.message)
                item.setToolTip(0, markup.tooltip(finding.source))
            self.tabs.setTabText(self.tabs.indexOf(self.findings), f"Findings ({len(report.findings)})")
            self.verdict.show_message(report.verdict, _COLOURS[report.proof.status])
        else:
            self.verdict.show_message("")
        self._show_state()

    def _lay_out(self) -> None:
        self.progress.setMaximumWidth(140)
        self.progress.setAccessibleName("Progress")
        self.tabs.setAccessibleName("What the solver found")
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.setMargin(18)
        self.findings.hint = "The solver found nothing to mend. Play one of its Paths to read it."
        self.findings.setHeaderHidden(True)
        self.findings.setAlternatingRowColors(True)
        self.tabs.addTab(self.paths, "Paths")
        self.tabs.addTab(panel(vbox(self.diagram, ElidedLabel(_LEGEND))), "Chain")
        self.tabs.addTab(self.findings, "Findings")
        self._pages.addWidget(self.invitation)
        self._pages.addWidget(self.tabs)
        row = hbox(
            self.solve_button,
            self.cancel_button,
            self.progress,
            self.status,
            self.verdict,
        )
        row.setStretchFactor(self.status, 1)
        row.setStretchFactor(self.verdict, 1)
        self.setLayout(vbox(row, self.banner, self._pages, stretch=self._pages, margin=3))
        self.setFocusProxy(self.solve_button)

    def _texts(self) -> dict[str, str]:
        """Those that the solver's answer can depend on."""
        return {
            name: file.text
            for name, file in self._workspace.snapshot.files.items()
            if file.kind is not FileKind.PLAN and (case_of(name) or self._case_id) == self._case_id
        }

    def _follow_edit(self) -> None:
        if self._workspace.case_id != self._case_id:
            self.solving.stop()
            self._case_id, self.report, self._note = self._workspace.case_id, None, ""
            self.refresh()
        elif self._in_view:
            self._show_state()

    def _show_state(self) -> None:
        is_running = self.solving.is_running
        if self.cancel_button.hasFocus() and not is_running:
            self.solve_button.setFocus()
        self.cancel_button.setVisible(is_running)
        self.progress.setVisible(is_running)
        self.verdict.setVisible(bool(self.report) and not is_running)
        self.status.setVisible(is_running or not self.report)
        if not is_running:
            self.status.clear()
        is_stale = self.report is not None and not is_running and self._texts() != self._solved_texts
        self.banner.show_message(" ".join(filter(None, (self._note, _OUT_OF_DATE * is_stale))), "warning")

    def _show_progress(self, progress: SolverProgress) -> None:
        self.progress.setRange(0, progress.total)
        self.progress.setValue(progress.done)
        self.status.setText(f"Looking for {progress.goal}…" if progress.goal else "Reading the case…")

    def _take(self, report: SolverReport) -> None:
        self.report, self._solved_texts = report, self._solving_texts
        self.refresh()

    def _cancel(self) -> None:
        self.solving.stop()
        self._end_with("Cancelled." + " These are the earlier results." * bool(self.report))

    def _end_with(self, note: str) -> None:
        self._note = note
        self._show_state()

    def _open_finding(self) -> None:
        if self.report and (item := self.findings.currentItem()):
            self._workspace.open(self.report.findings[self.findings.indexOfTopLevelItem(item)].source)
