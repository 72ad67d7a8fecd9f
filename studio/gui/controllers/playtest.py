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
from studio.gui.shell.unexpected_errors import error_of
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
        self.sessions = PlaytestSessions(workspace)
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
    def session(self) -> PlaytestSession:
        return self.sessions.in_play()

    @property
    def is_replaying(self) -> bool:
        return self._pause.isActive() or bool(self._replay and not self._replay.done())

    def open(self, file: PlaytestFile, playtest: Playtest | None = None) -> None:
        self.session.open(file, playtest)
        self.changed.emit()

    def begin_anew(self) -> None:
        self.open(PlaytestFile.new(self._workspace.drafts.root, self._workspace.content()))

    def go_to(self, end: int) -> None:
        self.session.playtest.go_to(end)
        self.changed.emit()

    def restart(self, suspect: str, setting: Setting, start: Start) -> None:
        self.stop(suspect)
        self.session.playtest.restart(suspect, setting, start)
        self.session.clock.reset(suspect)
        self.session.pending_turns[suspect].error = ""
        self.changed.emit()

    def ask(self, content: Content, suspect: str) -> None:
        """Put what is typed for this suspect. It comes back if the turn fails or is stopped."""
        session, playtest, model_set = self.session, self.session.playtest, self.model_set
        pending, step = session.pending_turns[suspect], content.skills.tuning.turn_seconds
        if pending.task:
            return
        seconds = session.clock.seconds_for(suspect, step)
        # The usual step is not written down, so that a replay follows an edit to it.
        is_usual = not session.clock.real_time and not session.clock.waited[suspect]
        question = Question(pending.typed.strip(), tuple(pending.evidence), None if is_usual else seconds)
        pending.typed, pending.evidence = "", []

        async def job(on_draft: OnDraft) -> None:
            await playtest.ask(content, suspect, question, model_set, on_draft)
            session.clock.reset(suspect)

        self._start(content, suspect, question, "", job)

    def ask_again(self, content: Content, row: ReplayedTurn, question: Question, reason: Reason) -> None:
        """Play a turn afresh, on a new branch. Nothing changes if this fails or is stopped."""
        playtest, model_set = self.session.playtest, self.model_set
        self._start(
            content,
            row.suspect,
            question,
            f"Turn {row.outcome.number} again:",
            lambda on_draft: playtest.ask_again(content, row, question, reason, model_set, on_draft),
        )

    def edit_reply(self, content: Content, row: ReplayedTurn, reply: str) -> None:
        playtest, model_set = self.session.playtest, self.model_set
        self._start(
            content,
            row.suspect,
            replace(row.question, reply=reply),
            f"Turn {row.outcome.number} again:",
            lambda _: playtest.edit_reply(content, row, reply, model_set),
        )

    def regenerate(self, content: Content, row: ReplayedTurn) -> None:
        session, playtest, model_set = self.session, self.session.playtest, self.model_set
        pending = session.pending_turns[row.suspect]

        def on_next(row: ReplayedTurn) -> None:
            pending.asked, pending.redo_label, pending.draft = (
                row.question,
                f"Regenerating turn {row.outcome.number}:",
                "",
            )
            self.replayed.emit()

        self._start(
            content,
            row.suspect,
            row.question,
            f"Regenerating from turn {row.outcome.number}:",
            lambda on_draft: playtest.regenerate(
                content, row, model_set, on_draft, lambda: session.content, on_next
            ),
        )
        pending.is_regenerating = True

    def dismiss(self, content: Content, suspect: str, number: int, sentence: str) -> None:
        """Take back a false alarm. It holds the seat as a turn does, so that the two never overlap."""
        playtest, models = self.session.playtest, self.model_set.models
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
        if task := self.session.pending_turns[suspect].task:
            task.cancel()

    def stop_all(self) -> list[asyncio.Task[None]]:
        """Returns the turns that still have to wind down."""
        self._frame.stop()
        self._pause.stop()
        self._pause.blockSignals(True)
        tasks = [
            pending.task
            for session in self.sessions
            for pending in session.pending_turns.values()
            if pending.task
        ]
        tasks += self._chores
        for task in tasks:
            task.cancel()
        return tasks

    def _stop_regenerating_elsewhere(self) -> None:
        """It would go on calling the model out of sight, with no Stop, and with files that may be stale."""
        in_play = self.session
        for pending in (
            pending
            for session in self.sessions
            if session is not in_play
            for pending in session.pending_turns.values()
        ):
            if pending.is_regenerating and pending.task and pending.task.cancel():
                self._workspace.noted.emit("Regenerating has stopped. The replies so far are kept.")

    def _follow(self) -> None:
        playtest, content = self.session.playtest, self._workspace.find_content()

        async def follow(content: Content) -> None:
            await asyncio.to_thread(load_dictionary, content.language)
            await playtest.follow(content, self.model_set.models)
            slicer = TimeSlicer()
            for row in playtest.line.rows():
                _ = row.differs, row.is_stale  # Or the docks would work these out for every turn at one go.
                await slicer.give_way()
            self.replayed.emit()

        if content and playtest.line.entries:
            self._replay = self.start_chore(follow(content))

    def _end_chore(self, task: asyncio.Task[None]) -> None:
        self._chores.discard(task)
        if error := error_of(task):
            self._workspace.refused.emit(error)

    def _start(
        self, content: Content, suspect: str, asked: Question | None, redo_label: str, job: _Job
    ) -> None:
        session, pending = self.session, self.session.pending_turns[suspect]
        if pending.task:
            raise StudioError("Wait for the reply that is under way, or stop it.")

        def on_draft(draft: str) -> None:
            if draft != pending.draft and not self._frame.isActive():
                self._frame.start()
            pending.draft = draft

        def on_wait(wait: Wait | None) -> None:
            pending.wait = wait
            self.drafted.emit()

        async def play() -> None:
            with session.clock.paused(), watching(on_wait):
                for language in {content.language, language_of(asked.words if asked else "")}:
                    await asyncio.to_thread(load_dictionary, language)
                tree, count = session.playtest.tree, len(session.playtest.tree.entries)
                await job(on_draft)
            if any(entry.id > count for entry in tree.line()) or len(tree.entries) == count:
                return
            self._workspace.noted.emit("The reply is on the branch where it was asked. See Branches.")

        pending.asked, pending.redo_label, pending.draft, pending.error = asked, redo_label, "", ""
        pending.task = asyncio.create_task(play())
        pending.task.add_done_callback(lambda task: self._finish(pending, task))
        self.changed.emit()

    def _finish(self, pending: PendingTurn, task: asyncio.Task[None]) -> None:
        pending.error = error_of(task)
        pending.declined = not task.cancelled() and isinstance(task.exception(), ModelDeclined)
        if pending.asked and (pending.error or task.cancelled()):
            if not pending.redo_label:
                pending.restore_question(pending.asked.words, pending.asked.evidence)
            elif pending.asked.reply:
                pending.error = f"{pending.error} Not used: {pending.asked.reply}".lstrip()
        pending.task, pending.asked, pending.redo_label, pending.draft, pending.wait = (
            None,
            None,
            "",
            "",
            None,
        )
        pending.is_regenerating = False
        self.changed.emit()
