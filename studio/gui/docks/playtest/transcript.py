"""The conversation with one suspect, with what edits have changed and what can be done to each turn."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QShowEvent, QTextCursor

from studio.engine.turn import Turn
from studio.game import narration
from studio.gui.docks import turn_text
from studio.gui.widgets import markup
from studio.gui.widgets.controls import RichTextView
from studio.gui.widgets.theme import colour_of, tint_of
from studio.playtest.replay import ReplayedTurn
from studio.playtest.session import PendingTurn
from studio.schema.content import Content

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
    """A Deed, and the id of its turn's entry."""

    def __init__(self, mark_on: Callable[[Turn], bool | None]) -> None:
        super().__init__("Transcript")
        self._mark_on = mark_on
        self.can_reroll = False
        """The understudy would only say the same again."""
        self._showing: object = None
        self._has_turns = False
        self._is_at_end = False
        self._draft_start = 0
        self.anchorClicked.connect(self._chose)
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
        html += "".join(self._turn(row, row is chosen) for row in rows[start:end])
        html += self._more("Later turns", rows[end]) if end < len(rows) else ""
        if pending.asked:
            shown = [item.label for item in content.case.evidence if item.id in pending.asked.evidence]
            html += turn_text.question(
                pending.asked.words, shown, markup.muted(pending.redo_label or f"{len(rows) + 1}.")
            )
            name = markup.strong(content.people.get(suspect, suspect))
            html += markup.paragraph(f"{name} {markup.muted('draft:')}")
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
        """When it is first shown, Qt scrolls to the text cursor, which is at the top."""
        was_at_end = self._is_at_end
        super().showEvent(event)
        self._is_at_end = was_at_end
        self._stay_at_end()

    def _note_place(self, place: int) -> None:
        self._is_at_end = self._has_turns and place == self.verticalScrollBar().maximum()

    def _stay_at_end(self) -> None:
        """The page grows when it is resized, and when it is first laid out, which waits until it is shown."""
        if self._is_at_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _turn(self, row: ReplayedTurn, is_chosen: bool) -> str:
        outcome, cost = row.outcome, narration.cost(row.saved.cost)
        mark, colour = ("✔", "muted") if outcome.passed else ("✖", "error")
        shown = markup.muted("▶ shown in the readouts and the preview")
        parts = [markup.coloured(f"{mark} {outcome.verdict}", colour)]
        if row.turn:
            parts.append(shown if is_chosen else _link("inspect", TurnAction.INSPECT, row))
            if self.can_reroll or row.question.reply is not None:
                parts.append(_link("re-roll", TurnAction.REROLL, row))
            parts.append(_link("edit", TurnAction.EDIT, row))
        parts.append(_link("ask something else", TurnAction.GO_BACK, row))
        parts += [_marks(row, self._mark_on(row.turn))] if row.turn else []
        html = turn_text.exchange(row) + _differences(row) + turn_text.small(markup.muted(" · ").join(parts))
        return html + (turn_text.small(markup.muted(cost), 0) if cost else "")

    def _more(self, text: str, row: ReplayedTurn) -> str:
        return markup.paragraph(_link(f"{text}…", TurnAction.INSPECT, row), 6)

    def _chose(self, link: QUrl) -> None:
        self.acted.emit(link.scheme(), int(link.path()))


def _briefing(content: Content, suspect: str) -> str:
    if not (content.title or content.suspects):
        return markup.muted("Once a case has a suspect, you question them here.")
    html = markup.paragraph(f"{markup.strong(content.title)} {markup.muted(content.case.summary)}", 0)
    if known := content.suspects.get(suspect):
        html += markup.paragraph(f"{markup.strong(known.name)} {markup.muted(known.bio)}", 6)
    return html


def _differences(row: ReplayedTurn) -> str:
    if row.fault:
        return _flag("Shown as it was played.", markup.plain(row.fault), "error")
    changed = [markup.plain(change) for change in row.changes]
    changed += [_link("the prompt", TurnAction.COMPARE_PROMPTS, row)] if row.prompt_changed else []
    html = _flag("Changed:", "; ".join(changed), "accent") if changed else ""
    if row.is_stale:
        remedy = _link("Regenerate from here", TurnAction.REGENERATE, row)
        html += _flag("Stale:", f"it answers the old prompt. {remedy}", "warning")
    return html


def _marks(row: ReplayedTurn, mark: bool | None) -> str:
    good = markup.coloured("● good", "good", True) if mark else "good"
    bad = markup.coloured("● bad", "error", True) if mark is False else "bad"
    return (
        f"{_link(good, TurnAction.GOOD, row)}&nbsp;{markup.muted('/')}&nbsp;{_link(bad, TurnAction.BAD, row)}"
    )


def _flag(title: str, html: str, colour: str) -> str:
    style = f"margin:3px 0 0 0; background:{tint_of(colour).name()}"
    return f'<p style="{style}">{markup.coloured(title, colour, True)} {html}</p>'


def _link(text: str, action: TurnAction, row: ReplayedTurn) -> str:
    return f'<a href="{action}:{row.entry.id}">{text}</a>'
