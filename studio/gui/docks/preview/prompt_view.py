"""The prompt, with each line in its layer's colour, and two prompts side by side."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from studio.analysis.preview.inspection import own_lines
from studio.engine.cascade import Composition
from studio.engine.prompt import Prompt, write_prompt
from studio.engine.prompt_lines import DETECTIVE, PromptLine
from studio.engine.turn_context import TurnContext
from studio.gui.widgets import markup
from studio.gui.widgets.controls import STATE_OPTIONS, Option, Picker, label
from studio.gui.widgets.diff_view import DiffView
from studio.gui.widgets.icons import icon
from studio.gui.widgets.layout import hbox, vbox
from studio.gui.widgets.theme import colour_of, font_of, theme_in_use, tint_of
from studio.gui.widgets.wrapped_tree import WrappedTree
from studio.schema.terms import State
from studio.schema.text import NOWHERE, Source

LAYER, TEXT = range(2)

_MESSAGE = "message"
_REPLY = "reply"
_MANY_ROWS = 6
"""From so many changed rows on, measuring them all once is quicker than each as it is set."""
_TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


class _Look(NamedTuple):
    colour: str
    is_bold: bool
    is_message: bool
    is_highlighted: bool
    theme: str


class PromptView(WrappedTree):
    line_chosen = Signal(object)
    """Carries the line's Source."""

    redraws_few_rows = True

    def __init__(self) -> None:
        super().__init__("Prompt", ("Layer", "Line"), wrapped=(TEXT,))
        self.lines: list[PromptLine] = []
        self._colours: dict[str, str] = {}
        self._drawn: list[tuple[_Look, str, PromptLine]] = []
        self._highlighted = NOWHERE
        self.setHeaderHidden(True)
        self.setColumnWidth(LAYER, self.fontMetrics().horizontalAdvance("contradiction") + 8)
        self.row_chosen.connect(lambda row: self.line_chosen.emit(self.lines[row].source))

    def show_prompt(self, prompt: Prompt | None, composition: Composition | None = None) -> None:
        self._colours = {layer.name: layer.kind.value for layer in composition.layers} if composition else {}
        self.lines = _all_lines(prompt) if prompt else []
        self._draw()

    def highlight(self, field: Source) -> None:
        """Mark the lines that a field wrote, and bring the first into view."""
        if field != self._highlighted:
            self._highlighted = field
            self._draw()
        first = next((row for row, line in enumerate(self.lines) if self.is_highlighted(line)), None)
        if first is not None and not self.hasFocus() and (item := self.topLevelItem(first)):
            self.clearSelection()
            self.scrollToItem(item, self.ScrollHint.PositionAtCenter)

    def is_highlighted(self, line: PromptLine) -> bool:
        ours, theirs = self._highlighted.path, line.source.path
        shared = min(len(ours), len(theirs))
        same_file = line.source.file == self._highlighted.file
        return same_file and shared > 0 and ours[:shared] == theirs[:shared] and not line.text.startswith("#")

    def _draw(self) -> None:
        theme, drawn, previous, redrawn = theme_in_use(), [], "", 0
        for row, (item, line) in enumerate(zip(self.items_for(self.lines), self.lines, strict=True)):
            is_message = line.layer == _MESSAGE
            name = "" if is_message or line.layer == previous else self._colours.get(line.layer, line.layer)
            previous, highlighted = line.layer, self.is_highlighted(line)
            colour, is_bold = self._colours.get(line.layer, "muted"), is_message or line.text.startswith("#")
            look = _Look(colour, is_bold, is_message, highlighted, theme)
            drawn.append((look, name, line))
            before = self._drawn[row] if row < len(self._drawn) else None
            if before == drawn[-1]:
                continue
            if (redrawn := redrawn + 1) == _MANY_ROWS:
                self.scheduleDelayedItemsLayout()
            if not before or before[0] != look:
                self._style(item, look)
            tip = markup.tooltip(f"{line.layer}\n{line.source}" if line.source.file else "")
            for column, text in ((LAYER, "" if highlighted else name), (TEXT, line.text)):
                item.setText(column, str(text))
                item.setToolTip(column, tip)
        self._drawn = drawn

    def _style(self, item: QTreeWidgetItem, look: _Look) -> None:
        ink = "text" if look.is_highlighted else look.colour
        behind = "line" if look.is_message else "lit" * look.is_highlighted
        paper = colour_of(behind) if behind else tint_of(look.colour, 0.09)
        for column, colour in ((LAYER, ink), (TEXT, "text" if ink == "muted" else ink)):
            item.setData(column, Qt.ItemDataRole.ForegroundRole, colour_of(colour))
            item.setBackground(column, paper)
        item.setIcon(LAYER, icon("next", "text") if look.is_highlighted else QIcon())
        item.setTextAlignment(LAYER, _TOP_RIGHT)
        item.setFont(TEXT, font_of(self, bold=look.is_bold))


def _all_lines(prompt: Prompt) -> list[PromptLine]:
    lines = [PromptLine("System message", _MESSAGE, NOWHERE), *prompt.standing]
    if prompt.history:
        lines.append(PromptLine("The conversation so far", _MESSAGE, NOWHERE))
    for question, reply in prompt.history:
        lines += (PromptLine(question, DETECTIVE, NOWHERE), PromptLine(reply, _REPLY, NOWHERE))
    return [*lines, PromptLine("This turn's message", _MESSAGE, NOWHERE), *prompt.latest]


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
            f"{one.shown.state.capitalize()}, {'guilty' if one.character.guilty else 'innocent'}"
            for one in (here, other)
        ]
        left, right = ([line.text for line in own_lines(write_prompt(one))] for one in (here, other))
        self.diff.compare(titles, left, right)
