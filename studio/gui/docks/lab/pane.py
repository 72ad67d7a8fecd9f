"""The Lab dock's three tabs."""

from PySide6.QtWidgets import QTabWidget

from studio.gui.controllers.batch_sides import BatchSideBuilder
from studio.gui.controllers.project import ProjectController
from studio.gui.docks.lab.agreement_pane import AgreementPane
from studio.gui.docks.lab.batches_pane import BatchesPane
from studio.gui.docks.lab.feedback_pane import FeedbackPane
from studio.gui.docks.lab.report_view import StartChore


class LabPane(QTabWidget):
    def __init__(
        self, workspace: ProjectController, company: BatchSideBuilder, start_chore: StartChore
    ) -> None:
        super().__init__(documentMode=True)
        self.batches = BatchesPane(workspace, company, start_chore)
        self.feedback = FeedbackPane(workspace)
        self.agreement = AgreementPane(workspace)
        self.addTab(self.batches, "Batches")
        self.addTab(self.feedback, "Feedback")
        self.addTab(self.agreement, "Is the judge right?")

    def set_in_view(self, in_view: bool) -> None:
        if in_view:
            self.batches.take_stock()

    def refresh(self) -> None:
        self.batches.report.refresh()
