"""What is going on inside the suspect, beside the conversation."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QSplitter

from studio.engine.character import Character
from studio.engine.interrogation import Interrogation
from studio.engine.turn import Turn
from studio.gui.playtest import readout_text
from studio.gui.playtest.suspicion_chart import Chart, Gauge
from studio.gui.widgets import Page, down, panel
from studio.schema.text import Source


class Readouts(QSplitter):
    source_chosen = Signal(Source)

    def __init__(self) -> None:
        super().__init__()
        self._hinted: list[Source] = []
        self.gauge = Gauge()
        self.chart = Chart()
        self.ledger = Page("Ledger")
        self.mind = Page("Mood and memories")
        self.validation = Page("Validation")
        suspicion = down(self.gauge, self.chart, self.ledger)
        suspicion.setStretchFactor(self.chart, 1)
        suspicion.setStretchFactor(self.ledger, 1)
        for column in (panel(suspicion), self.mind, self.validation):
            self.addWidget(column)
        self.setChildrenCollapsible(False)
        self.setSizes([1000, 950, 1050])
        self.validation.anchorClicked.connect(self._follow_hint)

    def show_turn(
        self, character: Character, now: Interrogation, turns: Sequence[Turn], turn: Turn | None
    ) -> None:
        """Before the first turn there is none to show, and `now` is the start."""
        state, skills = turn.after if turn else now, character.content.skills
        value = state.meter.value
        self.gauge.show_value(value, round(value - turn.before.meter.value, 6) if turn else 0, skills)
        course = [turns[0].before, *(played.after for played in turns)] if turns else [now]
        self.chart.show_values([point.meter.value for point in course], state.turn, skills)
        self.ledger.show_html(readout_text.ledger(state, character, turn))
        self.mind.show_html(readout_text.mood(state, turn) + readout_text.memory_list(state, character, turn))
        patterns = turn.performance.shown.validation.patterns if turn else ()
        self._hinted = [pattern.source for pattern in patterns]
        self.validation.show_html(readout_text.validation(turn))

    def empty(self) -> None:
        self.gauge.show_value(0, 0, None)
        self.chart.show_values((), 0, None)
        for page in (self.ledger, self.mind, self.validation):
            page.show_html("")

    def _follow_hint(self, link: QUrl) -> None:
        self.source_chosen.emit(self._hinted[int(link.path())])
