"""The conversation with one suspect, with what edits have changed and what can be done to each turn."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from markupsafe import Markup
from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QShowEvent, QTextCursor

from studio.engine.turn import Turn
from studio.game import narration
from studio.gui.docks import turn_text
from studio.gui.widgets.controls import RichTextView
from studio.gui.widgets.markup import EMPTY, NBSP, coloured, link, muted, small_print, strong
from studio.gui.widgets.theme import colour_of, tint_of
from studio.playtest.replay import ReplayedTurn
from studio.playtest.session import PendingTurn
from studio.schema.content import Content
from studio.support.html import join, paragraph, tag

# Qt lays out the whole page after each replay, which takes as long as the page is.
_TURNS_A_PAGE = 40


class TurnAction(StrEnum):
    INSPECT = "inspect"
    REROLL = "reroll"
    EDIT = "edit"
    GO_BACK = "back"
    REGENERATE = "regenerate"
    COMPARE_PROMPTS = "prompt"
    GOOD = "good"
    BAD = "bad"


class Transcript(RichTextView):
    acted = Signal(str, int)
    """Carries a TurnAction, and the id of its turn's entry."""

    def __init__(self, mark_on: Callable[[Turn], bool | None]) -> None:
        super().__init__("Transcript")
        self._mark_on = mark_on
        self.can_reroll = False
        """False for the understudy, which would only say the same again."""
        self._showing: object = None
        self._has_turns = False
        self._is_at_end = False
        self._draft_start = 0
        self.anchorClicked.connect(self._follow_link)
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        self.verticalScrollBar().rangeChanged.connect(self._stay_at_end)

    def show_turns(
        self,
        content: Content,
        suspect: str,
        rows: Sequence[ReplayedTurn],
        pending: PendingTurn,
        chosen: ReplayedTurn | None,
    ) -> None:
        after = len(rows) - rows.index(chosen) - 1 if chosen else 0
        end = len(rows) - after // _TURNS_A_PAGE * _TURNS_A_PAGE
        start = max(end - _TURNS_A_PAGE, 0)
        html = self._more("Earlier turns", rows[start - 1]) if start else _briefing(content, suspect)
        html += join(self._turn(row, row is chosen) for row in rows[start:end])
        html += self._more("Later turns", rows[end]) if end < len(rows) else ""
        if pending.asked:
            shown = [item.label for item in content.case.evidence if item.id in pending.asked.evidence]
            lead = muted(pending.redo_label or f"{len(rows) + 1}.")
            html += turn_text.question(pending.asked.words, shown, lead)
            html += paragraph(strong(content.people.get(suspect, suspect)), " ", muted("draft:"))
        if html == self.html:
            return
        # A replay leaves the page where it was being read.
        showing = (suspect, len(rows), rows[-1].entry.id if rows else 0, bool(pending.asked))
        bar = self.verticalScrollBar()
        to_end = showing != self._showing or (chosen is None and bar.value() == bar.maximum())
        self._showing, self._has_turns = showing, bool(rows or pending.asked)
        self.show_html(html)
        self._is_at_end = to_end and self._has_turns
        self._draft_start = self.document().characterCount() - 1
        if pending.asked:
            self.show_draft(pending)
        elif to_end:
            bar.setValue(bar.maximum() if rows else 0)

    def scroll_to(self, number: int) -> None:
        self.scrollToAnchor(f"turn-{number}")

    def show_draft(self, pending: PendingTurn) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._draft_start)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        look = cursor.charFormat()
        look.setFontItalic(True)
        look.setForeground(colour_of("warning" if pending.wait else "muted"))
        cursor.insertText(f"\n{pending.wait}" if pending.wait else f" {pending.draft or '…'}", look)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def showEvent(self, event: QShowEvent) -> None:
        # When it is first shown, Qt scrolls to the text cursor, which is at the top.
        was_at_end = self._is_at_end
        super().showEvent(event)
        self._is_at_end = was_at_end
        self._stay_at_end()

    def _note_place(self, place: int) -> None:
        self._is_at_end = self._has_turns and place == self.verticalScrollBar().maximum()

    def _stay_at_end(self) -> None:
        # The page grows when it is resized, and when it is first laid out, which waits until it is shown.
        if self._is_at_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _turn(self, row: ReplayedTurn, is_chosen: bool) -> Markup:
        outcome, cost = row.outcome, narration.cost(row.saved.cost)
        mark, colour = ("✔", "muted") if outcome.passed else ("✖", "error")
        shown = muted("▶ shown in the readouts and the preview")
        parts = [coloured(f"{mark} {outcome.verdict}", colour)]
        if row.turn:
            parts.append(shown if is_chosen else _link("inspect", TurnAction.INSPECT, row))
            if self.can_reroll or row.question.reply is not None:
                parts.append(_link("re-roll", TurnAction.REROLL, row))
            parts.append(_link("edit", TurnAction.EDIT, row))
        parts.append(_link("ask something else", TurnAction.GO_BACK, row))
        parts += [_marks(row, self._mark_on(row.turn))] if row.turn else []
        html = turn_text.exchange(row) + _differences(row) + small_print(muted(" · ").join(parts))
        return html + (small_print(muted(cost), above=0) if cost else "")

    def _more(self, text: str, row: ReplayedTurn) -> Markup:
        return paragraph(_link(f"{text}…", TurnAction.INSPECT, row), above=6)

    def _follow_link(self, url: QUrl) -> None:
        self.acted.emit(url.scheme(), int(url.path()))


def _briefing(content: Content, suspect: str) -> Markup:
    if not (content.title or content.suspects):
        return muted("Once a case has a suspect, you question them here.")
    html = paragraph(strong(content.title), " ", muted(content.case.summary), above=0)
    if known := content.suspects.get(suspect):
        html += paragraph(strong(known.name), " ", muted(known.bio), above=6)
    return html


def _differences(row: ReplayedTurn) -> Markup:
    if row.fault:
        return _flag("Shown as it was played.", row.fault, "error")
    changed = list(row.changes)
    changed += [_link("the prompt", TurnAction.COMPARE_PROMPTS, row)] if row.prompt_changed else []
    html = _flag("Changed:", join(changed, "; "), "accent") if changed else EMPTY
    if row.is_stale:
        remedy = _link("Regenerate from here", TurnAction.REGENERATE, row)
        html += _flag("Stale:", join(["it answers the old prompt. ", remedy]), "warning")
    return html


def _marks(row: ReplayedTurn, mark: bool | None) -> Markup:
    good = coloured("● good", "good", True) if mark else "good"
    bad = coloured("● bad", "error", True) if mark is False else "bad"
    return join([_link(good, TurnAction.GOOD, row), muted("/"), _link(bad, TurnAction.BAD, row)], NBSP)


def _flag(title: str, text: str, colour: str) -> Markup:
    style = f"margin:3px 0 0 0; background:{tint_of(colour).name()}"
    return tag("p", coloured(title, colour, True), " ", text, style=style)


def _link(text: str, action: TurnAction, row: ReplayedTurn) -> Markup:
    return link(text, f"{action}:{row.entry.id}")
