"""What can be done with a whole playtest: open another, export it, pin it as a test, or play a plan."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from studio.backends.factory import understudy_only
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, choose_save_path, open_dialog
from studio.language.text import load_dictionary
from studio.playtest.branch import Branch
from studio.playtest.events import SavedTurn
from studio.playtest.export import as_html, as_markdown
from studio.playtest.files import PlaytestFile, PlaytestSummary, first_words, summary_of
from studio.playtest.pinning import pinned_plan
from studio.playtest.plans.runner import Unplayable, play_plan
from studio.playtest.playtest import Playtest
from studio.project.editing.creating import file_id, refuse_if_taken
from studio.project.storage import write_text
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import StudioError
from studio.schema.text import Source
from studio.support.time_slicer import TimeSlicer

_EXPORTS: dict[str, Callable[[str, Branch], str]] = {"md": as_markdown, "html": as_html}


class PlaytestCommands(QObject):
    pinned = Signal()
    turn_reached = Signal(str, int)
    """A suspect's id, and the number of their turn."""

    def __init__(self, window: QWidget, workspace: ProjectController, desk: PlaytestController) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._desk = desk
        self._playing: asyncio.Task[None] | None = None

    def choose(self) -> Dialog:
        if not self._workspace.case_id:
            self._workspace.content()  # It says what to do.
        session, paths = self._desk.session, self._desk.sessions.saved_playtests()
        choices: list[tuple[str, bool, Callable[[], PlaytestFile]]] = [
            (_described_unsaved(file), file is session.file, partial(_itself, file))
            for file in reversed(session.unsaved)
        ]
        for path in paths:
            is_open = bool(session.file and session.file.path == path and session.file not in session.unsaved)
            choices.append((_described(summary_of(path)), is_open, partial(PlaytestFile.open, path)))
        if not choices:
            raise StudioError("This case has no saved playtest yet. Ask a question, and it is saved.")
        listed = QListWidget()
        listed.setAccessibleName("Playtests")
        listed.addItems([text + "   (open)" * is_open for text, is_open, _ in choices])
        listed.setCurrentRow(0)

        def open_chosen() -> None:
            _, is_open, read = choices[listed.currentRow()]
            if not is_open:  # Opening it afresh would stop the reply that is under way.
                self._desk.open(read())

        root = self._workspace.drafts.root
        text = f"They are kept in {paths[0].parent.relative_to(root).as_posix()}." if paths else ""
        dialog = open_dialog(
            self._window, "Open a playtest", text, {"Open": open_chosen, "Cancel": None}, listed
        )
        dialog.resize(640, 360)
        listed.itemDoubleClicked.connect(dialog.buttons["Open"].click)
        return dialog

    def export(self, suffix: str) -> QFileDialog:
        if not self._desk.session.branch.rows():
            raise StudioError("There is no turn to export. Ask something first.")
        return choose_save_path(
            self._window,
            "Export the transcript",
            f"{self._workspace.case_id}-transcript.{suffix}",
            lambda path: self._workspace.attempt(lambda: self._write(path, suffix)),
        )

    def pin(self) -> None:
        self._workspace.flushing.emit()
        self._desk.start_chore(self._pin(self._workspace.content(), self._desk.session.playtest))

    def play(self, plan: Plan, show_after: int | None = None) -> None:
        """With the understudy, as a new playtest that is saved only if it is added to."""
        self._workspace.flushing.emit()
        self.stop_playing()
        self._playing = self._desk.start_chore(self._play(self._workspace.content(), plan, show_after))

    def stop_playing(self) -> None:
        if self._playing:
            self._playing.cancel()

    def _write(self, path: Path, suffix: str) -> None:
        self._workspace.refuse_overwriting(path)
        session = self._desk.session
        write_text(path, _EXPORTS[suffix](session.file.heading.title if session.file else "", session.branch))
        self._workspace.noted.emit(f"The open branch is exported to {path}.")

    async def _pin(self, content: Content, playtest: Playtest) -> None:
        models = self._desk.model_set.models
        line = await playtest.worked_out(content, models, playtest.tree.tip)
        names = " and ".join(dict.fromkeys(row.speaker for row in line.rows() if row.turn))
        text = await pinned_plan(content, line, f"A playtest with {names}", models)
        file = self._free_name(content, next(row.suspect for row in line.rows() if row.turn))
        self._workspace.change("Pin as a test", {file: text})
        self._workspace.open(Source(file))
        left_out = sum(row.turn is None for row in line.rows())
        note = f" {left_out} of its turns no longer play, and are left out." * (left_out > 0)
        self._workspace.noted.emit(f"The playtest is now the plan {file}. Save to keep it.{note}")
        self.pinned.emit()

    def _free_name(self, content: Content, suspect: str) -> str:
        for number in count(1):
            file = (
                f"{content.case.file.rpartition('/')[0]}/plans/{file_id(f'pinned {suspect}')}-{number}.yaml"
            )
            with suppress(StudioError):
                refuse_if_taken(self._workspace.snapshot, file)
                break
        return file

    async def _play(self, content: Content, plan: Plan, show_after: int | None) -> None:
        file = PlaytestFile.new(self._workspace.drafts.root, content)
        playtest, refusal, slicer = Playtest(file.tree), "", TimeSlicer()
        await asyncio.to_thread(load_dictionary, content.language)
        try:
            async for _ in play_plan(
                content, plan, understudy_only(self._desk.model_set.models), stage=playtest
            ):
                await slicer.give_way()
        except Unplayable as error:
            refusal = str(error)
        if self._workspace.case_id != content.id:
            return
        session = self._desk.session
        if session.file and (session.file.path or session.file in session.unsaved):
            self._workspace.noted.emit("Your own playtest is kept under Playtest ▸ Open a playtest.")
        self._desk.open(file, playtest)
        for row in playtest.line.rows()[:show_after][-1:]:
            self.turn_reached.emit(row.suspect, row.outcome.number)
        if refusal:
            raise StudioError(refusal)


def _itself(file: PlaytestFile) -> PlaytestFile:
    return file


def _described_unsaved(file: PlaytestFile) -> str:
    turns = (entry.event for entry in file.tree.log if isinstance(entry.event, SavedTurn))
    return f"Not saved   {next(map(first_words, turns), '')}"


def _described(summary: PlaytestSummary) -> str:
    changed = datetime.fromtimestamp(summary.changed).strftime("%Y-%m-%d %H:%M")
    return f"{changed}   {summary.opens_with}"
