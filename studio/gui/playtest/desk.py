"""The interrogations under way. A reply lands in the one that asked for it."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal

from studio.backends.local.builtin import BuiltinActor
from studio.backends.troupes import assemble
from studio.engine.interrogation import Question
from studio.engine.performance import prompt_for
from studio.gui.playtest.clock import Clock
from studio.language.sentences import language_of
from studio.language.words import load_dictionary
from studio.playtest.playthrough import Playthrough
from studio.playtest.preview import staged_moment
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language
from studio.schema.waits import Wait, watching

_DRAFT_FRAME_MS = 33


@dataclass
class Seat:
    """What is in progress with one suspect."""

    typed: str = ""
    evidence: list[str] = field(default_factory=list)
    asked: Question | None = None
    again: bool = False
    """What is asked replaces the last turn."""
    draft: str = ""
    wait: Wait | None = None
    fault: str = ""
    task: asyncio.Task[None] | None = None


@dataclass
class Table:
    """One case in play."""

    playthrough: Playthrough = field(default_factory=Playthrough)
    clock: Clock = field(default_factory=Clock)
    seats: dict[str, Seat] = field(default_factory=lambda: defaultdict(Seat))


class Desk(QObject):
    changed = Signal()
    drafted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.troupe = assemble()
        self.tables: dict[str, Table] = defaultdict(Table)
        self._warming: set[asyncio.Task[None]] = set()
        # Drawing each token as it comes would freeze the window.
        self._frame = QTimer(self, singleShot=True, interval=_DRAFT_FRAME_MS)
        self._frame.timeout.connect(self.drafted)

    def ask(self, content: Content, suspect: str) -> None:
        """Put what is typed for this suspect. It comes back if the turn fails or is stopped."""
        table = self.tables[content.id]
        seat = table.seats[suspect]
        if seat.task:
            return
        seconds = table.clock.seconds_for(suspect, content.skills.tuning.turn_seconds)
        question = Question(seat.typed.strip(), tuple(seat.evidence), seconds)
        seat.typed, seat.evidence = "", []
        self._start(content, suspect, question, again=False)

    def ask_again(self, content: Content, suspect: str, question: Question) -> None:
        """Play the last turn afresh. It stays as it was if this fails or is stopped."""
        if not self.tables[content.id].seats[suspect].task:
            self._start(content, suspect, question, again=True)

    def dismiss(self, content: Content, suspect: str, number: int, sentence: str) -> None:
        """Take back a false alarm. It holds the seat as a turn does, so that the two never overlap."""
        table = self.tables[content.id]
        seat = table.seats[suspect]
        if seat.task:
            return
        replay = table.playthrough.dismiss(content, suspect, number, sentence, self.troupe)
        seat.task = asyncio.create_task(replay)
        seat.task.add_done_callback(lambda task: self._finish(seat, task))
        self.changed.emit()

    def warm(self, content: Content, suspect: str) -> None:
        """Let the built-in model read a suspect's standing prompt while the question is still being typed."""
        actor = self.troupe.actor
        if isinstance(actor, BuiltinActor) and content.language is Language.ENGLISH:
            task = asyncio.create_task(self._warm(actor, content, suspect))
            self._warming.add(task)
            task.add_done_callback(self._warming.discard)

    def stop(self, case_id: str, suspect: str) -> None:
        if task := self.tables[case_id].seats[suspect].task:
            task.cancel()

    def restart(self, case_id: str, suspects: list[str]) -> None:
        table = self.tables[case_id]
        for suspect in suspects:
            self.stop(case_id, suspect)
            table.playthrough.restart(suspect, table.playthrough.setting(suspect))
            table.clock.reset(suspect)
            table.seats[suspect].fault = ""
        self.changed.emit()

    def stop_all(self) -> list[asyncio.Task[None]]:
        """Returns the turns that still have to wind down."""
        self._frame.stop()
        tasks = [seat.task for table in self.tables.values() for seat in table.seats.values() if seat.task]
        tasks += self._warming
        for task in tasks:
            task.cancel()
        return tasks

    async def _warm(self, actor: BuiltinActor, content: Content, suspect: str) -> None:
        with suppress(StudioError):  # The first turn meets the same fault, and shows it.
            await actor.warm(prompt_for(staged_moment(content, suspect), actor).messages[:-1])

    def _start(self, content: Content, suspect: str, question: Question, again: bool) -> None:
        seat = self.tables[content.id].seats[suspect]
        seat.asked, seat.again, seat.draft, seat.fault = question, again, "", ""
        seat.task = asyncio.create_task(self._play(content, suspect, question))
        seat.task.add_done_callback(lambda task: self._finish(seat, task))
        self.changed.emit()

    async def _play(self, content: Content, suspect: str, question: Question) -> None:
        table = self.tables[content.id]

        def on_draft(draft: str) -> None:
            if draft != table.seats[suspect].draft and not self._frame.isActive():
                self._frame.start()
            table.seats[suspect].draft = draft

        def on_wait(wait: Wait | None) -> None:
            table.seats[suspect].wait = wait
            self.drafted.emit()

        with table.clock.paused(), watching(on_wait):
            for language in {content.language, language_of(question.words)}:
                await asyncio.to_thread(load_dictionary, language)
            if table.seats[suspect].again:
                await table.playthrough.reroll(content, suspect, self.troupe, on_draft, question)
                return
            await table.playthrough.ask(content, suspect, question, self.troupe, on_draft)
        table.clock.reset(suspect)

    def _finish(self, seat: Seat, task: asyncio.Task[None]) -> None:
        fault = None if task.cancelled() else task.exception()
        if seat.asked and not seat.again and (fault or task.cancelled()):
            seat.typed = " ".join(filter(None, (seat.asked.words, seat.typed)))
            seat.evidence = list(dict.fromkeys((*seat.asked.evidence, *seat.evidence)))
        if fault and not isinstance(fault, StudioError):
            logging.getLogger(__name__).error("A turn failed", exc_info=fault)
        seat.fault = "" if fault is None else str(fault) or type(fault).__name__
        seat.task, seat.asked, seat.again, seat.draft, seat.wait = None, None, False, "", None
        self.changed.emit()
