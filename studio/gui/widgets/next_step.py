"""A button that makes whatever a new project lacks before it can be played."""

from PySide6.QtWidgets import QPushButton

from studio.gui.controllers.project import ProjectController
from studio.project.kinds import FileKind


class NextStep(QPushButton):
    def __init__(self, workspace: ProjectController) -> None:
        super().__init__(autoDefault=False)
        self._workspace = workspace
        self._lacking = ""
        self.clicked.connect(lambda: workspace.file_wanted.emit(self._lacking))

    def offer(self, is_wanted: bool = True) -> None:
        self._lacking = self._find_lacking() if is_wanted else ""
        self.setText(f"New {self._lacking.lower()}…")
        self.setVisible(bool(self._lacking))

    def _find_lacking(self) -> str:
        workspace = self._workspace
        if not workspace.case_id:
            return "Case"
        files = workspace.snapshot.files_of(workspace.case_id)
        return "" if any(file.kind is FileKind.SUSPECT for file in files) else "Suspect"
