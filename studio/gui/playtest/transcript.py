"""The conversation with one suspect."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.gui import markup
from studio.gui.playtest.desk import Seat
from studio.gui.theme import ink
from studio.gui.widgets import Page
from studio.playtest import narration
from studio.schema.cases import Suspect
from studio.schema.content import Content


class Transcript(Page):
    turn_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__("Transcript")
        self._turns = 0
        self._draft_start = 0
        self.anchorClicked.connect(self._chose)

    def show_turns(
        self, content: Content, suspect: Suspect, turns: Sequence[Turn], seat: Seat, chosen: Turn | None
    ) -> None:
        html = _briefing(content, suspect) + "".join(_turn(turn, turn is chosen) for turn in turns)
        if seat.asked:
            html += _question(seat.asked, content, markup.muted(f"{len(turns) + 1}."))
            html += markup.paragraph(
                f"{markup.strong(suspect.name)} {markup.muted('draft, not yet checked:')}"
            )
        if html == self.html:
            return
        grew = len(turns) + bool(seat.asked) != self._turns or chosen is None
        self._turns = len(turns) + bool(seat.asked)
        self.show_html(html)
        self._draft_start = self.document().characterCount() - 1
        if seat.asked:
            self.show_draft(seat)
        elif grew:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum() if turns else 0)

    def scroll_to(self, number: int) -> None:
        self.scrollToAnchor(f"turn-{number}")

    def show_draft(self, seat: Seat) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._draft_start)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        look = cursor.charFormat()
        look.setFontItalic(True)
        look.setForeground(ink("warning" if seat.wait else "muted"))
        cursor.insertText(f"\n{seat.wait}" if seat.wait else f" {seat.draft or '…'}", look)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        at_end = self._turns > 0 and bar.value() == bar.maximum()
        super().resizeEvent(event)
        if at_end:
            bar.setValue(bar.maximum())

    def _chose(self, link: QUrl) -> None:
        self.turn_chosen.emit(int(link.path()))


def _briefing(content: Content, suspect: Suspect) -> str:
    case = f"{markup.strong(content.title)} {markup.muted(content.case.summary)}"
    return markup.paragraph(case, 0) + markup.paragraph(
        f"{markup.strong(suspect.name)} {markup.muted(suspect.bio)}", 6
    )


def _turn(turn: Turn, is_chosen: bool) -> str:
    moment, shown = turn.moment, turn.performance.shown
    state = moment.shown.state
    speaker = f"{markup.strong(moment.character.suspect.name)} {markup.coloured(state, state)}"
    mark, colour = ("✔", "muted") if shown.validation.passed else ("✖", "error")
    link = (
        markup.muted("▶ shown in the readouts and the preview")
        if is_chosen
        else f'<a href="turn:{turn.number}">inspect</a>'
    )
    number = f'<a name="turn-{turn.number}">{markup.muted(f"{turn.number}.")}</a>'
    parts = [
        _question(moment.question, moment.character.content, number),
        *map(_event, narration.before_reply(turn)),
        markup.paragraph(f"{speaker}&nbsp; {markup.plain(turn.reply)}", 3),
        *map(_event, narration.after_reply(turn)),
        markup.paragraph(
            f"<small>{markup.coloured(f'{mark} {narration.verdict(shown)} ·', colour)} {link}</small>"
        ),
        markup.paragraph(f"<small>{markup.muted(narration.cost(turn))}</small>", 0) if turn.cost else "",
    ]
    return "".join(parts)


def _question(question: Question, content: Content, number: str) -> str:
    shown = [item.label for item in content.case.evidence if item.id in question.evidence]
    presents = markup.coloured(f" presents {', '.join(shown)}", "evidence") if shown else ""
    return markup.paragraph(
        f"{number} {markup.coloured('You', 'accent', True)}{presents}&nbsp; {markup.plain(question.words)}",
        10,
    )


def _event(text: str) -> str:
    return markup.paragraph(f"<i>{markup.coloured(f'◆ {text}', 'evidence')}</i>")
