"""The player's pages, as rich text."""

from collections.abc import Sequence

from studio.game.player_view import Ending, PlayerTurn, PlayerView
from studio.gui.docks import turn_text
from studio.gui.widgets import markup


def briefing(view: PlayerView) -> str:
    html = _title(view.title) + markup.paragraph(markup.plain(view.summary), 6)
    if view.victim.name:
        html += markup.heading("The victim", 14) + _entry(view.victim.name, view.victim.bio)
    people = (_entry(person.name, person.bio) for person in view.suspects.values())
    return html + markup.heading("Those who can be questioned", 14) + "".join(people)


def conversation(turns: Sequence[PlayerTurn]) -> str:
    parts = []
    for turn in turns:
        parts += [
            turn_text.question(turn.question.words, turn.presented, "", 14),
            markup.paragraph(f"<i>{markup.muted(turn.manner)}</i>") if turn.manner else "",
            markup.paragraph(f"{markup.strong(turn.speaker)}&nbsp; {markup.plain(turn.reply)}", 4),
            *(turn_text.event(f"Evidence gained: {item.name}.") for item in turn.gained),
        ]
    return "".join(parts)


def evidence(view: PlayerView) -> str:
    return "".join(_entry(item.name, item.description) for item in view.evidence) or markup.muted("None yet.")


def notebook(view: PlayerView) -> str:
    html = ""
    for key, person in view.suspects.items():
        if turns := view.turns(key):
            html += markup.paragraph(markup.coloured(person.name, "accent", True), 12 if html else 0)
        for turn in turns:
            asked = " ".join(filter(None, (turn.question.words, *(f"({name})" for name in turn.presented))))
            html += markup.paragraph(markup.muted(asked), 6) + markup.paragraph(markup.plain(turn.reply), 0)
    return html or markup.muted("Everything that they say is written down here.")


def ending(accused: str, message: Ending) -> str:
    killers = " and ".join(message.killers)
    if not killers:
        verdict = markup.coloured(
            f"You accuse {accused}, but this case names no killer yet.", "warning", True
        )
    elif message.is_right:
        verdict = markup.coloured(f"You are right: it was {accused}.", "good", True)
    else:
        verdict = markup.coloured(f"It was not {accused}. It was {killers}.", "error", True)
    html = markup.paragraph(f"<big>{verdict}</big>", 0)
    html += "".join(
        markup.heading(part, 12) + markup.paragraph(markup.plain(text))
        for part, text in message.story.items()
    )
    proof = f"You found {message.proved} of the {message.proof} parts of the proof."
    return html + (markup.paragraph(markup.strong(proof), 14) if message.proof else "")


def _title(text: str) -> str:
    return markup.paragraph(f"<big>{markup.strong(text)}</big>", 0)


def _entry(name: str, about: str) -> str:
    return markup.paragraph(f"{markup.strong(name)}<br>{markup.plain(about)}", 8)
