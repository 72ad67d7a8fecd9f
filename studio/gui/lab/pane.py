"""The Lab dock's three tabs."""

from PySide6.QtWidgets import QTabWidget

from studio.gui.lab.agreement_pane import AgreementPane
from studio.gui.lab.batches_pane import BatchesPane
from studio.gui.lab.company import Company
from studio.gui.lab.feedback_pane import FeedbackPane
from studio.gui.lab.report_view import StartChore
from studio.gui.workspace import Workspace


class LabPane(QTabWidget):
    def __init__(self, workspace: Workspace, company: Company, start_chore: StartChore) -> None:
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
