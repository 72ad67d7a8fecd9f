"""The playtests under way. A reply lands in the one that asked for it, and each follows edits."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from studio.analysis.preview.staged_context import staged_context
from studio.backends.factory import understudy_only
from studio.engine.interrogation import Question
from studio.engine.replies import prompt_for
from studio.gui.controllers.project import ProjectController
from studio.gui.controllers.sessions import PlaytestSessions
from studio.gui.shell.unexpected_errors import fault_of
from studio.language.text import language_of, load_dictionary
from studio.playtest.events import Reason
from studio.playtest.files import PlaytestFile
from studio.playtest.playtest import Playtest
from studio.playtest.replay import ReplayedTurn
from studio.playtest.session import PendingTurn, PlaytestSession
from studio.schema.content import Content
from studio.schema.plans import Setting, Start
from studio.schema.ports import ModelDeclined, OnDraft
from studio.schema.problems import StudioError
from studio.support.calls import Wait, watching
from studio.support.time_slicer import TimeSlicer

_DRAFT_FRAME_MS = 33
_TYPING_PAUSE_MS = 150

_Job = Callable[[OnDraft], Awaitable[object]]


class PlaytestController(QObject):
    changed = Signal()
    """A turn has begun or ended, or another line is open."""
    replayed = Signal()
    drafted = Signal()

    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self.model_set = understudy_only()
        self.tables = PlaytestSessions(workspace)
        self._chores: set[asyncio.Task[None]] = set()
        self._replay: asyncio.Task[None] | None = None
        # Drawing each token as it comes would freeze the window.
        self._frame = QTimer(self, singleShot=True, interval=_DRAFT_FRAME_MS)
        self._frame.timeout.connect(self.drafted)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._follow)
        workspace.changed.connect(self.follow_soon)
        workspace.changed.connect(self._stop_regenerating_elsewhere)
        self.changed.connect(lambda: self.follow_soon(0))
        self.follow_soon()

    @property
    def table(self) -> PlaytestSession:
        return self.tables.in_play()

    @property
    def is_replaying(self) -> bool:
        return self._pause.isActive() or bool(self._replay and not self._replay.done())

    def open(self, file: PlaytestFile, playtest: Playtest | None = None) -> None:
        self.table.lay(file, playtest)
        self.changed.emit()

    def begin_anew(self) -> None:
        self.open(PlaytestFile.new(self._workspace.drafts.root, self._workspace.content()))

    def go_to(self, end: int) -> None:
        self.table.playtest.go_to(end)
        self.changed.emit()

    def restart(self, suspect: str, setting: Setting, start: Start) -> None:
        self.stop(suspect)
        self.table.playtest.restart(suspect, setting, start)
        self.table.clock.reset(suspect)
        self.table.seats[suspect].fault = ""
        self.changed.emit()

    def ask(self, content: Content, suspect: str) -> None:
        """Put what is typed for this suspect. It comes back if the turn fails or is stopped."""
        table, playtest, model_set = self.table, self.table.playtest, self.model_set
        seat, step = table.seats[suspect], content.skills.tuning.turn_seconds
        if seat.task:
            return
        seconds = table.clock.seconds_for(suspect, step)
        # The usual step is not written down, so that a replay follows an edit to it.
        is_usual = not table.clock.real_time and not table.clock.waited[suspect]
        question = Question(seat.typed.strip(), tuple(seat.evidence), None if is_usual else seconds)
        seat.typed, seat.evidence = "", []

        async def job(on_draft: OnDraft) -> None:
            await playtest.ask(content, suspect, question, model_set, on_draft)
            table.clock.reset(suspect)

        self._start(content, suspect, question, "", job)

    def ask_again(self, content: Content, row: ReplayedTurn, question: Question, reason: Reason) -> None:
        """Play a turn afresh, on a new branch. Nothing changes if this fails or is stopped."""
        playtest, model_set = self.table.playtest, self.model_set
        self._start(
            content,
            row.suspect,
            question,
            f"Turn {row.outcome.number} again:",
            lambda on_draft: playtest.ask_again(content, row, question, reason, model_set, on_draft),
        )

    def edit_reply(self, content: Content, row: ReplayedTurn, reply: str) -> None:
        playtest, model_set = self.table.playtest, self.model_set
        self._start(
            content,
            row.suspect,
            replace(row.question, reply=reply),
            f"Turn {row.outcome.number} again:",
            lambda _: playtest.edit_reply(content, row, reply, model_set),
        )

    def regenerate(self, content: Content, row: ReplayedTurn) -> None:
        table, playtest, model_set = self.table, self.table.playtest, self.model_set
        seat = table.seats[row.suspect]

        def on_next(row: ReplayedTurn) -> None:
            seat.asked, seat.again, seat.draft = row.question, f"Regenerating turn {row.outcome.number}:", ""
            self.replayed.emit()

        self._start(
            content,
            row.suspect,
            row.question,
            f"Regenerating from turn {row.outcome.number}:",
            lambda on_draft: playtest.regenerate(
                content, row, model_set, on_draft, lambda: table.content, on_next
            ),
        )
        seat.is_regenerating = True

    def dismiss(self, content: Content, suspect: str, number: int, sentence: str) -> None:
        """Take back a false alarm. It holds the seat as a turn does, so that the two never overlap."""
        playtest, models = self.table.playtest, self.model_set.models
        row = playtest.line.rows(suspect)[number - 1]
        self._start(content, suspect, None, "", lambda _: playtest.dismiss(content, row, sentence, models))

    def warm(self, content: Content, suspect: str) -> None:
        """Let the built-in model read a suspect's standing prompt while the question is still being typed."""
        actor = self.model_set.actor

        async def warm() -> None:
            with suppress(StudioError):  # The first turn meets the same fault, and shows it.
                await actor.warm(
                    content.language,
                    lambda: prompt_for(staged_context(content, suspect), actor).messages[:-1],
                )

        self.start_chore(warm())

    def start_chore(self, chore: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Work that ends with the window. Its refusal is shown there."""
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._end_chore)
        return task

    def follow_soon(self, after_ms: int = _TYPING_PAUSE_MS) -> None:
        if self._replay:
            self._replay.cancel()
        self._pause.start(after_ms)

    def stop(self, suspect: str) -> None:
        if task := self.table.seats[suspect].task:
            task.cancel()

    def stop_all(self) -> list[asyncio.Task[None]]:
        """Returns the turns that still have to wind down."""
        self._frame.stop()
        self._pause.stop()
        self._pause.blockSignals(True)
        tasks = [seat.task for table in self.tables for seat in table.seats.values() if seat.task]
        tasks += self._chores
        for task in tasks:
            task.cancel()
        return tasks

    def _stop_regenerating_elsewhere(self) -> None:
        """It would go on calling the model out of sight, with no Stop, and with files that may be stale."""
        in_play = self.table
        for seat in (seat for table in self.tables if table is not in_play for seat in table.seats.values()):
            if seat.is_regenerating and seat.task and seat.task.cancel():
                self._workspace.noted.emit("Regenerating has stopped. The replies so far are kept.")

    def _follow(self) -> None:
        playtest, content = self.table.playtest, self._workspace.find_content()

        async def follow(content: Content) -> None:
            await asyncio.to_thread(load_dictionary, content.language)
            await playtest.follow(content, self.model_set.models)
            pace = TimeSlicer()
            for row in playtest.line.rows():
                _ = row.differs, row.is_stale  # Or the docks would work these out for every turn at one go.
                await pace.give_way()
            self.replayed.emit()

        if content and playtest.line.entries:
            self._replay = self.start_chore(follow(content))

    def _end_chore(self, task: asyncio.Task[None]) -> None:
        self._chores.discard(task)
        if fault := fault_of(task):
            self._workspace.refused.emit(fault)

    def _start(self, content: Content, suspect: str, asked: Question | None, again: str, job: _Job) -> None:
        table, seat = self.table, self.table.seats[suspect]
        if seat.task:
            raise StudioError("Wait for the reply that is under way, or stop it.")

        def on_draft(draft: str) -> None:
            if draft != seat.draft and not self._frame.isActive():
                self._frame.start()
            seat.draft = draft

        def on_wait(wait: Wait | None) -> None:
            seat.wait = wait
            self.drafted.emit()

        async def play() -> None:
            with table.clock.paused(), watching(on_wait):
                for language in {content.language, language_of(asked.words if asked else "")}:
                    await asyncio.to_thread(load_dictionary, language)
                tree, count = table.playtest.tree, len(table.playtest.tree.entries)
                await job(on_draft)
            if any(entry.id > count for entry in tree.line()) or len(tree.entries) == count:
                return
            self._workspace.noted.emit("The reply is on the branch where it was asked. See Branches.")

        seat.asked, seat.again, seat.draft, seat.fault = asked, again, "", ""
        seat.task = asyncio.create_task(play())
        seat.task.add_done_callback(lambda task: self._finish(seat, task))
        self.changed.emit()

    def _finish(self, seat: PendingTurn, task: asyncio.Task[None]) -> None:
        seat.fault = fault_of(task)
        seat.declined = not task.cancelled() and isinstance(task.exception(), ModelDeclined)
        if seat.asked and (seat.fault or task.cancelled()):
            if not seat.again:
                seat.take_back(seat.asked.words, seat.asked.evidence)
            elif seat.asked.reply:
                seat.fault = f"{seat.fault} Not used: {seat.asked.reply}".lstrip()
        seat.task, seat.asked, seat.again, seat.draft, seat.wait = None, None, "", "", None
        seat.is_regenerating = False
        self.changed.emit()
