"""Which file is open in the editor, and which of its fields is selected."""

from PySide6.QtCore import QObject, Signal

from studio.gui.controllers.pending_edits import PendingEdits
from studio.gui.controllers.project import ProjectController
from studio.project.kinds import case_of
from studio.schema.text import Source


class Navigator(QObject):
    location_changed = Signal(object, bool)
    """Carries the Source to show, and whether the editor takes the keyboard."""
    selection_changed = Signal(object)
    """Carries the selected field's Source."""

    def __init__(self, project: ProjectController, edits: PendingEdits) -> None:
        super().__init__()
        self._project = project
        self._edits = edits
        self.file = ""

    def open(self, source: Source, focus: bool = False) -> None:
        if source.file:
            self._edits.commit()
            self.file = source.file
            self._project.choose_case(case_of(source.file) or self._project.case_id)
            self.location_changed.emit(source, focus)

    def open_quietly(self, name: str) -> None:
        """Make a file the open one, which Undo acts on, and leave the editor where it is."""
        self.file = name

    def select(self, field: Source) -> None:
        self.selection_changed.emit(field)
