"""The HTML that both Qt and a browser can show, in which everyone's words stay text."""

from collections.abc import Iterable, Sequence
from html import escape

from studio.lab.batches.header import SideRecord
from studio.lab.batches.records import TurnRecord
from studio.lab.reports import wording
from studio.lab.reports.charts import Inks
from studio.lab.reports.report import MEASURES, basis_of


def plain(text: object) -> str:
    return escape(str(text)).replace("\n", "<br>")


def link(text: str, page: str) -> str:
    return f'<a href="#{page}">{plain(text)}</a>'


def paragraph(html: str, above: int = 3) -> str:
    return f'<p style="margin:{above}px 0 0 0">{html}</p>'


class ReportHtml:
    def __init__(self, inks: Inks) -> None:
        self.inks = inks

    def inked(self, text: object, ink: str, bold: bool = False) -> str:
        return (
            f'<span style="color:{self.inks[ink]}; font-weight:{600 if bold else 400}">{plain(text)}</span>'
        )

    def note(self, text: str, above: int = 2) -> str:
        return paragraph(self.inked(text, "muted"), above) if text else ""

    def heading(self, text: str, note: str = "") -> str:
        return f'<h3 style="margin:16px 0 0 0">{plain(text)}</h3>{self.note(note)}'

    def table(self, heads: Sequence[str], rows: Iterable[Sequence[str]], even: bool = False) -> str:
        """`even` columns hold prose. Otherwise those after the first hold figures."""
        rule = f"border-bottom:1px solid {self.inks['line']}"
        prose = f'width="{100 // len(heads)}%" valign="top"'
        figure = f'width="{60 // (len(heads) - 1)}%" align="right" nowrap'
        lines = (
            "".join(
                f'<td {prose if even else figure * bool(column)} style="{rule}">{cell}</td>'
                for column, cell in enumerate(cells)
            )
            for cells in ([self.inked(head, "muted", bold=True) for head in heads], *rows)
        )
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        # At the full width, Qt's rounding can bring up a scroll bar.
        return f'<table width="99%" cellspacing="0" cellpadding="4">{body}</table>'

    def question(self, turn: TurnRecord) -> str:
        shown = self.inked(f" presents {', '.join(turn.evidence)}", "evidence") if turn.evidence else ""
        return f"{self.inked('Detective', 'accent', bold=True)}{shown}&nbsp; {plain(turn.question)}"

    def reply(self, turn: TurnRecord, side: SideRecord | None = None) -> str:
        """With what is wrong with it, and under the speaker's name if their side is given."""
        name = (
            f"<b>{plain(wording.speaker(turn.suspect, side))}</b> {self.inked(turn.state, turn.state)}&nbsp; "
            if side
            else ""
        )
        ink = "warning" if turn.passed else "error"
        told = "".join(paragraph(self.inked(f"▲ {trouble}", ink), 1) for trouble in wording.troubles(turn))
        return paragraph(name + plain(turn.reply), 2) + told

    def facts(self, turn: TurnRecord, more: str = "") -> str:
        scores = ", ".join(f"{name} {turn.scores[name]:.0f}" for name in MEASURES if name in turn.scores)
        parts = [
            f"suspicion {turn.suspicion:g}",
            f"{'passed' if turn.passed else 'failed'} {turn.score:.4g}",
            f"{turn.attempts} attempts" * (turn.attempts > 1),
            f"{basis_of(turn)}: {scores}" * bool(scores),
            "new information" * turn.is_new,
        ]
        return paragraph(f"<small>{self.inked(' · '.join(filter(None, parts)), 'muted')} {more}</small>", 1)

    def turn(self, turn: TurnRecord, side: SideRecord) -> str:
        return paragraph(f"{self.inked(f'{turn.number}.', 'muted')} {self.question(turn)}", 10) + self.reply(
            turn, side
        )
