"""A turn as rich text, for the transcript and for branches side by side."""

from collections.abc import Sequence

from studio.gui.widgets import markup
from studio.playtest.replay import ReplayedTurn


def question(words: str, presented: Sequence[str], lead: str, above: int = 10) -> str:
    presents = markup.coloured(f" present {', '.join(presented)}", "evidence") if presented else ""
    asker = markup.coloured("You", "accent", True)
    return markup.paragraph(f"{lead} {asker}{presents}&nbsp; {markup.plain(words)}", above)


def exchange(row: ReplayedTurn, above: int = 10) -> str:
    outcome = row.outcome
    number = f'<a name="turn-{outcome.number}">{markup.muted(f"{outcome.number}.")}</a>'
    speaker = f"{markup.strong(row.speaker)} {markup.coloured(outcome.state, outcome.state)}"
    parts = [
        question(row.question.words, row.saved.presented, number, above),
        *map(event, outcome.before_reply),
        markup.paragraph(f"{speaker}&nbsp; {markup.plain(outcome.reply)}", 3),
        *map(event, outcome.after_reply),
    ]
    return "".join(parts)


def event(text: str) -> str:
    return markup.paragraph(f"<i>{markup.coloured(f'◆ {text}', 'evidence')}</i>")


def small(html: str, above: int = 2) -> str:
    return markup.paragraph(f"<small>{html}</small>", above)
