"""Make, find and reopen projects."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QWidget

from studio.gui.dialogs.dialog import Dialog, choose_folder, confirm
from studio.gui.shell.controllers import Controllers
from studio.gui.widgets import markup
from studio.gui.widgets.controls import button
from studio.gui.widgets.layout import form, hbox, panel
from studio.project.storage.folder import FOLDERS
from studio.project.storage.preferences import Preferences, home
from studio.project.storage.shipped import create_project
from studio.schema.problems import StudioError


def default_project(preferences: Preferences) -> Path:
    """Return the last project or, on the first run, a copy of the sample, which is itself never edited."""
    sample = home() / "Sample project"
    for root in (*map(Path, preferences.recent_projects), sample):
        if any((root / folder).is_dir() for folder in FOLDERS):
            return root
    create_project(sample)
    return sample


class ProjectCommands:
    def __init__(
        self, parent: QWidget, controllers: Controllers, switch_to: Callable[[Path], object]
    ) -> None:
        self._parent = parent
        self._controllers = controllers
        self._switch_to = switch_to

    def create(self) -> Dialog:
        folder = QLineEdit(str(user_documents_path() / "My mystery"))
        sample = QCheckBox("Copy the sample case and the shipped skills into it")

        def browse() -> None:
            choose_folder(self._parent, "Folder for the new project", lambda path: folder.setText(str(path)))

        def commit() -> None:
            root = Path(os.path.expanduser(folder.text().strip()))  # noqa: PTH111 (Path's raises on “~typo”)
            if not root.is_absolute():
                raise StudioError("Give the folder's whole path.")
            create_project(root, FOLDERS if sample.isChecked() else ())
            self._switch_to(root)

        row = panel(hbox(folder, button("Browse…", browse), stretch=folder))
        row.setFocusProxy(folder)
        layout = form({"Folder": row})
        layout.addRow(sample)
        text = "A project is a folder of plain files."
        return confirm(self._parent, "New project", text, "Create", commit, layout)

    def browse(self) -> None:
        choose_folder(self._parent, "Open a project", self._switch_to)

    def fill_recent(self, menu: QMenu) -> None:
        self._controllers.actors.reload_preferences()
        menu.clear()
        for root in self._controllers.preferences.recent_projects:
            menu.addAction(markup.menu_text(root), partial(self._switch_to, Path(root)))
