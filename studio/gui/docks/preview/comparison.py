"""The prompts for two states, or for guilt and innocence, side by side."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from studio.analysis.preview.inspection import own_lines
from studio.engine.prompt import write_prompt
from studio.engine.turn_context import TurnContext
from studio.gui.widgets.controls import STATE_OPTIONS, Option, Picker, label
from studio.gui.widgets.diff_view import DiffView
from studio.gui.widgets.layout import hbox, vbox
from studio.schema.terms import State

ContextFor = Callable[[State | None, bool | None], TurnContext]
"""Returns the previewed turn, with its state or its guilt replaced where one is given."""

_GUILT = "guilt"


class PromptComparison(QWidget):
    def __init__(self, context_for: ContextFor) -> None:
        super().__init__()
        self._context_for = context_for
        self._context: TurnContext | None = None
        options = [Option(_GUILT, "the opposite guilt"), *STATE_OPTIONS]
        self.against = Picker("Compare with", options, width=16)
        self.diff = DiffView()
        bar = hbox(label("Compare with"), self.against, None)
        self.setLayout(vbox(bar, self.diff, stretch=self.diff, margin=2))
        self.against.picked.connect(lambda: self.show_context(self._context))

    def show_context(self, context: TurnContext | None) -> None:
        self._context = context
        if context is None:
            self.diff.clear()
            return
        here = self._context_for(None, None)
        if self.against.value == _GUILT:
            other = self._context_for(None, not here.character.guilty)
        else:
            other = self._context_for(State(self.against.value), None)
        titles = [
            f"{one.shown.state}, {'guilty' if one.character.guilty else 'innocent'}" for one in (here, other)
        ]
        left, right = ([line.text for line in own_lines(write_prompt(one))] for one in (here, other))
        self.diff.compare(titles, left, right)
