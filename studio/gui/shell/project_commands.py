"""Make, find and reopen projects."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QWidget

from studio.gui.dialogs.dialog import Dialog, choose_folder, form, open_dialog
from studio.gui.widgets import markup
from studio.gui.widgets.controls import button, hbox, panel
from studio.project.preferences import Preferences, home
from studio.project.storage import FOLDERS, create_project
from studio.schema.problems import StudioError


def default_project(preferences: Preferences) -> Path:
    """The last project or, on the first run, a copy of the sample. The sample itself is never edited."""
    sample = home() / "Sample project"
    for root in (*map(Path, preferences.recent_projects), sample):
        if any((root / folder).is_dir() for folder in FOLDERS):
            return root
    create_project(sample)
    return sample


class ProjectCommands:
    def __init__(
        self, window: QWidget, preferences: Preferences, switch_to: Callable[[Path], object]
    ) -> None:
        self._window = window
        self._preferences = preferences
        self._switch_to = switch_to

    def create(self) -> Dialog:
        folder = QLineEdit(str(user_documents_path() / "My mystery"))
        sample = QCheckBox("Copy the sample case and the shipped skills into it")
        choose = button(
            "Browse…",
            lambda: choose_folder(
                self._window, "Folder for the new project", lambda path: folder.setText(str(path))
            ),
        )

        def commit() -> None:
            root = Path(folder.text().strip()).expanduser()
            if not root.is_absolute():
                raise StudioError("Give the folder's whole path.")
            create_project(root, FOLDERS if sample.isChecked() else ())
            self._switch_to(root)

        row = panel(hbox(folder, choose, stretch=folder))
        row.setFocusProxy(folder)
        layout = form({"Folder": row})
        layout.addRow(sample)
        return open_dialog(
            self._window,
            "New project",
            "A project is a folder of plain files.",
            {"Create": commit, "Cancel": None},
            layout,
        )

    def browse(self) -> None:
        choose_folder(self._window, "Open a project", self._switch_to)

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for root in self._preferences.recent_projects:
            menu.addAction(markup.menu_text(root)).triggered.connect(
                lambda _=False, r=root: self._switch_to(Path(r))
            )
