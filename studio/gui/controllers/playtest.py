"""Play turns in each case's open playtest, and replay it after edits."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from studio.engine.interrogation import Question
from studio.engine.replies import opening_messages
from studio.gui.controllers.actors import ActorController
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.project import ProjectController
from studio.gui.controllers.sessions import PlaytestSessions
from studio.gui.controllers.warming import warm_turn
from studio.gui.tasks import BackgroundTasks, error_of, timer
from studio.language.text import language_of, load_dictionary
from studio.playtest.events import Reason
from studio.playtest.files import PlaytestFile
from studio.playtest.playtest import Playtest
from studio.playtest.replay import ReplayedTurn
from studio.playtest.session import PendingTurn, PlaytestSession
from studio.schema.content import Content
from studio.schema.plans import Setting, Start
from studio.schema.ports import ModelDeclined, ModelSet, OnDraft
from studio.schema.problems import StudioError
from studio.support.calls import Wait, watching
from studio.support.time_slicer import TimeSlicer

_DRAFT_FRAME_MS = 33
_TYPING_PAUSE_MS = 150

_Job = Callable[[OnDraft], Awaitable[object]]


class PlaytestController(QObject):
    """A reply lands in the playtest that asked for it, even if another has been opened since."""

    changed = Signal()
    """A turn has begun or ended, or another branch is open."""
    updated = Signal()
    """The same branch has been replayed, or its clock or its file's notice has changed."""
    drafted = Signal()
    """More of a reply has arrived."""

    def __init__(
        self, project: ProjectController, actors: ActorController, tasks: BackgroundTasks, notifier: Notifier
    ) -> None:
        super().__init__()
        self._project = project
        self._actors = actors
        self._tasks = tasks
        self._notifier = notifier
        self.sessions = PlaytestSessions(project)
        self._replay: asyncio.Task[None] | None = None
        self._is_closing = False
        # Drawing each token as it comes would freeze the window.
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_FRAME_MS)
        self._draft_timer.timeout.connect(self.drafted)
        self._replay_timer = timer(self, self._start_replay)
        project.changed.connect(self.replay_soon)
        project.changed.connect(self._stop_regenerating_elsewhere)
        self.changed.connect(lambda: self.replay_soon(0))
        self.replay_soon()

    @property
    def session(self) -> PlaytestSession:
        return self.sessions.in_play()

    @property
    def model_set(self) -> ModelSet:
        return self._actors.model_set

    def open(self, file: PlaytestFile, playtest: Playtest | None = None) -> None:
        self.session.open(file, playtest)
        self.changed.emit()

    def start_new(self) -> None:
        self.open(PlaytestFile.new(self._project.drafts.root, self._project.content()))

    def go_to(self, end: int) -> None:
        self.session.playtest.go_to(end)
        self.changed.emit()

    def go_back(self, row: ReplayedTurn) -> None:
        """Open the branch that ends just before a turn."""
        self.stop(row.suspect)
        self.go_to(row.entry.parent)
        self._notifier.status("The turns from there on are kept in Branches.")

    def restart(self, suspect: str, setting: Setting, start: Start) -> None:
        self.stop(suspect)
        self.session.playtest.restart(suspect, setting, start)
        self.session.clock.reset(suspect)
        self.session.pending_turns[suspect].error = ""
        self.changed.emit()

    def accuse(self, content: Content, suspect: str) -> None:
        self.session.playtest.accuse(content, suspect)
        self.changed.emit()

    def keep_changes(self) -> None:
        self.session.playtest.keep_changes()
        self.updated.emit()

    def let_time_pass(self, suspect: str, seconds: float) -> None:
        self.session.clock.waited[suspect] += seconds
        self.updated.emit()

    def use_real_time(self, is_real: bool) -> None:
        self.session.clock.real_time = is_real
        self.updated.emit()

    def retry_saving(self) -> list[str]:
        """Write the playtests that could not be written earlier. Returns why any still fail."""
        waiting = sum(len(session.unsaved) for session in self.sessions)
        if len(errors := self.sessions.save_waiting()) < waiting:
            self.updated.emit()
        return errors

    def ask(self, content: Content, suspect: str) -> None:
        """Ask what is typed for this suspect. It comes back if the turn fails or is stopped."""
        session, playtest, model_set = self.session, self.session.playtest, self.model_set
        pending, step = (
            session.pending_turns[suspect],
            session.branch.playthrough.seconds_for(content, suspect),
        )
        if pending.task:
            return
        seconds = session.clock.seconds_for(suspect, step)
        # The usual step is not written down, so that a replay follows an edit to it.
        is_usual = not session.clock.real_time and seconds == round(content.skills.tuning.turn_seconds, 1)
        question = Question(pending.typed.strip(), tuple(pending.evidence), None if is_usual else seconds)
        pending.typed, pending.evidence = "", []

        async def job(on_draft: OnDraft) -> None:
            await playtest.ask(content, suspect, question, model_set, on_draft)
            session.clock.reset(suspect)

        self._start(content, suspect, question, "", job)

    def ask_aside(self, content: Content, suspect: str, words: str = "", evidence: str = "") -> None:
        """Ask a ready question, or present evidence, and leave what is typed for the next turn."""
        pending = self.session.pending_turns[suspect]
        if not pending.task:
            typed, ticked = pending.typed, [key for key in pending.evidence if key != evidence]
            pending.typed, pending.evidence = words, [evidence] * bool(evidence)
            self.ask(content, suspect)
            pending.typed, pending.evidence = typed, ticked
            self.updated.emit()

    def ask_again(self, content: Content, row: ReplayedTurn, question: Question, reason: Reason) -> None:
        """Play a turn afresh, on a new branch. Nothing changes if this fails or is stopped."""
        playtest, model_set = self.session.playtest, self.model_set
        job = partial(playtest.ask_again, content, row, question, reason, model_set)
        self._start(content, row.suspect, question, f"Turn {row.outcome.number} again:", job)

    def edit_reply(self, content: Content, row: ReplayedTurn, reply: str) -> None:
        playtest, model_set = self.session.playtest, self.model_set
        asked, label = replace(row.question, reply=reply), f"Turn {row.outcome.number} again:"

        async def job(_: OnDraft) -> None:
            await playtest.edit_reply(content, row, reply, model_set)

        self._start(content, row.suspect, asked, label, job)

    def regenerate(self, content: Content, row: ReplayedTurn) -> None:
        session, playtest, model_set = self.session, self.session.playtest, self.model_set
        pending = session.pending_turns[row.suspect]

        def on_next(row: ReplayedTurn) -> None:
            pending.asked, pending.draft = row.question, ""
            pending.redo_label = f"Regenerating turn {row.outcome.number}:"
            self.updated.emit()

        async def job(on_draft: OnDraft) -> None:
            await playtest.regenerate(content, row, model_set, on_draft, lambda: session.content, on_next)

        self._start(content, row.suspect, row.question, f"Regenerating from turn {row.outcome.number}:", job)
        pending.is_regenerating = True

    def dismiss(self, content: Content, suspect: str, number: int, sentence: str) -> None:
        """Take back a false alarm. It counts as a pending turn, so that it never overlaps one."""
        playtest, models = self.session.playtest, self.model_set.models
        row = playtest.branch.turns(suspect)[number - 1]
        self._start(content, suspect, None, "", lambda _: playtest.dismiss(content, row, sentence, models))

    def warm(self, content: Content, suspect: str) -> None:
        """Let a model on this computer read the start of the next prompt while the question is typed."""
        actor, playthrough = self.model_set.actor, self.session.branch.playthrough
        if self._is_closing or self.session.pending_turns[suspect].task:
            return

        async def warm() -> None:
            with suppress(StudioError):  # The first turn meets the same error, and shows it.
                await actor.warm(
                    content.language,
                    lambda: opening_messages(content, playthrough.state(content, suspect), actor),
                )

        self._tasks.start(warm())

    def replay_soon(self, after_ms: int = _TYPING_PAUSE_MS) -> None:
        if self._replay:
            self._replay.cancel()
        self._replay_timer.start(after_ms)

    def postpone_replay(self) -> None:
        """Let a replay that has yet to start wait for the edit that is being typed."""
        if self._replay_timer.isActive():
            self._replay_timer.start(2 * _TYPING_PAUSE_MS)

    def stop(self, suspect: str) -> None:
        if task := self.session.pending_turns[suspect].task:
            task.cancel()

    def stop_all(self) -> list[asyncio.Task[None]]:
        """Cancel every turn, and return their tasks so that they can be awaited."""
        self._is_closing = True
        self._draft_timer.stop()
        self._replay_timer.stop()
        self._replay_timer.blockSignals(True)
        turns = (pending for session in self.sessions for pending in session.pending_turns.values())
        return [pending.task for pending in turns if pending.task and pending.task.cancel()]

    def _stop_regenerating_elsewhere(self) -> None:
        # It would go on calling the model out of sight, with no Stop, and with files that may be stale.
        in_play = self.session
        others = (session for session in self.sessions if session is not in_play)
        for pending in (pending for session in others for pending in session.pending_turns.values()):
            if pending.is_regenerating and pending.task and pending.task.cancel():
                self._notifier.status("Regenerating has stopped. The replies so far are kept.")

    def _start_replay(self) -> None:
        playtest, content = self.session.playtest, self._project.find_content()

        async def replay(content: Content) -> None:
            await self._project.until_warm()
            await warm_turn(content, next(iter(content.suspects), ""))
            await playtest.replay(content, self.model_set.models)
            slicer = TimeSlicer()
            for row in playtest.branch.turns():
                _ = row.differs, row.is_stale  # Or the docks would work these out for every turn at one go.
                await slicer.yield_if_due()
            self.updated.emit()

        if content and playtest.branch.entries:
            self._replay = self._tasks.start(replay(content))

    def _start(
        self, content: Content, suspect: str, asked: Question | None, redo_label: str, job: _Job
    ) -> None:
        session, pending = self.session, self.session.pending_turns[suspect]
        if pending.task:
            raise StudioError("Wait for the reply that is under way, or stop it.")

        def on_draft(draft: str) -> None:
            if draft != pending.draft and not self._draft_timer.isActive():
                self._draft_timer.start()
            pending.draft = draft

        def on_wait(wait: Wait | None) -> None:
            pending.wait = wait
            self.drafted.emit()

        async def play() -> None:
            with session.clock.paused(), watching(on_wait):
                for language in {content.language, language_of(asked.words if asked else "")}:
                    await asyncio.to_thread(load_dictionary, language)
                await warm_turn(content, suspect)
                tree, count = session.playtest.tree, len(session.playtest.tree.entries)
                await job(on_draft)
            if any(entry.id > count for entry in tree.path()) or len(tree.entries) == count:
                return
            self._notifier.status("The reply is on the branch where it was asked. See Branches.")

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
        pending.finish()
        self.changed.emit()
