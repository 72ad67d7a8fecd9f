"""The readouts beside the conversation: suspicion, mood, memories and validation."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QSplitter

from studio.engine.character import Character
from studio.engine.interrogation import Interrogation
from studio.engine.turn import Turn
from studio.gui.docks.playtest import readout_text
from studio.gui.docks.playtest.suspicion_chart import Gauge, SuspicionChart
from studio.gui.widgets.controls import RichTextView
from studio.gui.widgets.layout import panel, vbox
from studio.gui.widgets.markup import muted
from studio.playtest.events import TurnOutcome
from studio.playtest.replay import ReplayedTurn
from studio.schema.content import Skills
from studio.schema.text import Source


class Readouts(QSplitter):
    source_chosen = Signal(Source)

    def __init__(self) -> None:
        super().__init__()
        self._hinted: list[Source] = []
        self.gauge = Gauge()
        self.chart = SuspicionChart()
        self.ledger = RichTextView("Ledger")
        self.mood = RichTextView("Mood and memories")
        self.validation = RichTextView("Validation")
        suspicion = vbox(self.gauge, self.chart, self.ledger)
        suspicion.setStretchFactor(self.chart, 1)
        suspicion.setStretchFactor(self.ledger, 1)
        for column in (panel(suspicion), self.mood, self.validation):
            self.addWidget(column)
        self.setChildrenCollapsible(False)
        self.setSizes([1000, 950, 1050])
        self.validation.anchorClicked.connect(self._follow_hint)

    def show_turn(
        self, character: Character, now: Interrogation, rows: Sequence[ReplayedTurn], turn: Turn | None
    ) -> None:
        """Show a turn or, before the first, the starting state `now`."""
        state, skills = turn.after if turn else now, character.content.skills
        value = state.meter.value
        self.gauge.show_value(value, round(value - turn.before.meter.value, 6) if turn else 0, skills)
        history = _history([row.outcome for row in rows if row.turn]) or [now.meter.value]
        self.chart.show_values(history, state.turn, skills, _history([row.saved.outcome for row in rows]))
        self.ledger.show_html(readout_text.ledger(state, character, turn))
        self.mood.show_html(
            readout_text.mood(state, character, turn)
            + readout_text.memory_list(state, character, turn)
            + readout_text.reading(turn)
        )
        patterns = turn.reply_result.shown.validation.quality.patterns if turn else ()
        self._hinted = [pattern.source for pattern in patterns]
        self.validation.show_html(readout_text.validation(turn))

    def show_saved(self, rows: Sequence[ReplayedTurn] = (), skills: Skills | None = None) -> None:
        """Show the saved suspicion of turns that could not be replayed."""
        history = _history([row.saved.outcome for row in rows])
        self.gauge.show_value(history[-1] if rows else 0, 0, skills if rows else None)
        self.chart.show_values(history, len(rows), skills if rows else None)
        for page, purpose in (
            (self.ledger, "Why suspicion rose or fell appears here."),
            (self.mood, "The suspect's mood and memories appear here."),
            (self.validation, "Each reply is checked here."),
        ):
            page.show_html(muted(purpose))

    def _follow_hint(self, link: QUrl) -> None:
        self.source_chosen.emit(self._hinted[int(link.path())])


def _history(outcomes: Sequence[TurnOutcome]) -> list[float]:
    return [*(first.suspicion_before for first in outcomes[:1]), *(outcome.suspicion for outcome in outcomes)]
