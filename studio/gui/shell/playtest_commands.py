"""Open a saved playtest, or export the open one."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from studio.gui.dialogs.dialog import Dialog, choose_save_path, confirm
from studio.gui.shell.controllers import Controllers
from studio.gui.widgets.controls import named
from studio.playtest.branch import Branch
from studio.playtest.events import SavedTurn
from studio.playtest.export import as_html, as_markdown
from studio.playtest.files import PlaytestFile, PlaytestSummary, first_words, summary_of
from studio.project.storage.atomic import write_text
from studio.schema.problems import StudioError

_EXPORTS: dict[str, Callable[[str, Branch], str]] = {"md": as_markdown, "html": as_html}


class PlaytestCommands:
    def __init__(self, parent: QWidget, controllers: Controllers) -> None:
        self._parent = parent
        self._project = controllers.project
        self._playtests = controllers.playtests
        self._notifier = controllers.notifier

    def choose(self) -> Dialog:
        if not self._project.case_id:
            self._project.content()  # Raises, and says what to do.
        session, paths = self._playtests.session, self._playtests.sessions.saved_playtests()
        choices: list[tuple[str, bool, PlaytestFile | Path]] = [
            (_described_unsaved(file), file is session.file, file) for file in reversed(session.unsaved)
        ]
        for path in paths:
            is_open = bool(session.file and session.file.path == path and session.file not in session.unsaved)
            choices.append((_described(summary_of(path)), is_open, path))
        if not choices:
            raise StudioError("This case has no saved playtest yet. Ask a question, and it is saved.")
        listed = named("Playtests", QListWidget())
        listed.addItems([text + "   (open)" * is_open for text, is_open, _ in choices])
        listed.setCurrentRow(0)

        def open_chosen() -> None:
            _, is_open, chosen = choices[listed.currentRow()]
            if not is_open:  # Opening it afresh would stop the reply that is under way.
                self._playtests.open(PlaytestFile.open(chosen) if isinstance(chosen, Path) else chosen)

        root = self._project.drafts.root
        text = f"They are kept in {paths[0].parent.relative_to(root).as_posix()}." if paths else ""
        dialog = confirm(self._parent, "Open a playtest", text, "Open", open_chosen, listed)
        dialog.resize(640, 360)
        listed.itemDoubleClicked.connect(dialog.buttons["Open"].click)
        return dialog

    def export(self, suffix: str) -> QFileDialog:
        if not self._playtests.session.branch.turns():
            raise StudioError("There is no turn to export. Ask something first.")
        return choose_save_path(
            self._parent,
            "Export the transcript",
            f"{self._project.case_id}-transcript.{suffix}",
            lambda path: self._notifier.attempt(lambda: self._write(path, suffix)),
        )

    def _write(self, path: Path, suffix: str) -> None:
        self._project.refuse_overwriting(path)
        session = self._playtests.session
        write_text(path, _EXPORTS[suffix](session.file.header.title if session.file else "", session.branch))
        self._notifier.status(f"The open branch is exported to {path}.")


def _described_unsaved(file: PlaytestFile) -> str:
    turns = (entry.event for entry in file.tree.log if isinstance(entry.event, SavedTurn))
    return f"Not saved   {next(map(first_words, turns), '')}"


def _described(summary: PlaytestSummary) -> str:
    changed = datetime.fromtimestamp(summary.changed).strftime("%Y-%m-%d %H:%M")
    return f"{changed}   {summary.first_question}"
