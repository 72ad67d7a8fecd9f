"""One case in play: its open playtest and that one's file, and what is under way with each suspect."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from studio.engine.interrogation import Question
from studio.gui.playtest.clock import Clock
from studio.playtest.saved.files import PlaytestFile
from studio.playtest.saved.line import Line
from studio.playtest.saved.playtest import Playtest
from studio.schema.problems import StudioError
from studio.schema.waits import Wait


@dataclass
class Seat:
    """What is in progress with one suspect."""

    typed: str = ""
    evidence: list[str] = field(default_factory=list)
    asked: Question | None = None
    again: str = ""
    """If what is asked replaces a turn, the words that say so."""
    draft: str = ""
    wait: Wait | None = None
    fault: str = ""
    task: asyncio.Task[None] | None = None


class Table:
    def __init__(self) -> None:
        self.playtest = Playtest()
        self.file: PlaytestFile | None = None
        self.clock = Clock()
        self.seats: dict[str, Seat] = defaultdict(Seat)
        self.notice = ""
        """What is wrong with the playtest's file."""

    @property
    def line(self) -> Line:
        return self.playtest.line

    def lay(self, file: PlaytestFile, playtest: Playtest | None = None) -> None:
        """Open a playtest. Its file is written to from its next change on."""

        def save() -> None:
            try:
                file.save()
                self.notice = file.damage
            except StudioError as fault:
                self.notice = f"{fault} It is tried again after each turn."

        self.file, self.notice = file, file.damage
        self.playtest = playtest or Playtest(file.tree)
        self.playtest.on_change = save
        for suspect, seat in self.seats.items():
            self.clock.reset(suspect)
            seat.fault = ""
            if seat.task:
                seat.task.cancel()
