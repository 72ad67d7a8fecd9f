"""The status bar: passing notes, how the case is read, and how many problems there are."""

from collections.abc import Callable

from PySide6.QtWidgets import QStatusBar

from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.controllers.project import ProjectController
from studio.gui.widgets.controls import button
from studio.schema.problems import tally

_NOTE_MS = 8000


class StatusBar(QStatusBar):
    def __init__(
        self,
        workspace: ProjectController,
        reading: LocalModelsController,
        offer_models: Callable[[], object],
        show_problems: Callable[[], object],
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._reading = reading
        self.reading_state = button("", offer_models, "How the case in play is read, and its text models")
        self.problem_count = button("Checking…", show_problems, "Show the problems")
        for state in (self.reading_state, self.problem_count):
            state.setFlat(True)
            self.addPermanentWidget(state)

        workspace.noted.connect(self.note)
        workspace.checked.connect(self._count_problems)
        for signal in (workspace.changed, reading.changed):
            signal.connect(self.show_reading)

    def note(self, text: str) -> None:
        self.showMessage(text, _NOTE_MS)

    def show_reading(self) -> None:
        content = self._workspace.find_content()
        self.reading_state.setText(self._reading.summary(content.language if content else None))

    def _count_problems(self) -> None:
        problems = self._workspace.problems
        sign = "✔" if not problems else "✖" if problems[0].is_error else "▲"
        self.problem_count.setText(f"{sign} {tally(problems)}")
