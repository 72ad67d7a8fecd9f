"""A turn as rich text, shared by the transcript, the branches and the player view."""

from collections.abc import Sequence

from markupsafe import Markup

from studio.gui.widgets.markup import EMPTY, NBSP, coloured, italic, muted, strong
from studio.playtest.replay import ReplayedTurn
from studio.support.html import join, paragraph


def question(words: str, presented: Sequence[str], lead: Markup = EMPTY, above: int = 10) -> Markup:
    presents = coloured(f" present {', '.join(presented)}", "evidence") if presented else ""
    return paragraph(lead, " ", coloured("You", "accent", True), presents, f"{NBSP} {words}", above=above)


def reply(speaker: str, words: str, state: str = "", above: int = 4) -> Markup:
    mood = join([" ", coloured(state, state)]) if state else ""
    return paragraph(strong(speaker), mood, f"{NBSP} ", words, above=above)


def exchange(row: ReplayedTurn, above: int = 10) -> Markup:
    outcome = row.outcome
    number = Markup('<a name="turn-{}">{}</a>').format(outcome.number, muted(f"{outcome.number}."))
    parts = [
        question(row.question.words, row.saved.presented, number, above),
        *map(event, outcome.before_reply),
        reply(row.speaker, outcome.reply, outcome.state, above=3),
        *map(event, outcome.after_reply),
    ]
    return join(parts)


def event(text: str) -> Markup:
    return paragraph(italic(coloured(f"◆ {text}", "evidence")))
