"""The player's pages. Each is built only from what is public or has been said."""

from collections.abc import Sequence

from studio.gui import markup
from studio.gui.playtest import turn_text
from studio.playtest.ending import Ending
from studio.playtest.saved.line import Line
from studio.playtest.saved.replay import Replayed
from studio.schema.content import Content


def briefing(content: Content) -> str:
    victim = content.case.victim
    html = _title(content.title) + markup.paragraph(markup.plain(content.case.summary), 6)
    if victim.name:
        html += markup.heading("The victim", 14) + _entry(victim.name, victim.background)
    people = (_entry(suspect.name, suspect.bio) for suspect in content.suspects.values())
    return html + markup.heading("Those who can be questioned", 14) + "".join(people)


def conversation(rows: Sequence[Replayed]) -> str:
    parts = []
    for row in rows:
        outcome = row.outcome
        parts += [
            turn_text.question(row.question.words, row.saved.presented, "", 14),
            markup.paragraph(f"<i>{markup.muted(outcome.manner)}</i>") if outcome.manner else "",
            markup.paragraph(f"{markup.strong(row.speaker)}&nbsp; {markup.plain(row.reply_for_player)}", 4),
            *(turn_text.event(f"Evidence gained: {name}.") for name in outcome.gained),
        ]
    return "".join(parts)


def evidence(content: Content, line: Line) -> str:
    items = line.playthrough.available(content)
    return "".join(_entry(item.label, item.description) for item in items) or markup.muted("None yet.")


def notebook(content: Content, line: Line) -> str:
    html = ""
    for key, suspect in content.suspects.items():
        if rows := line.rows(key):
            html += markup.paragraph(markup.coloured(suspect.name, "accent", True), 12 if html else 0)
        for row in rows:
            asked = " ".join(
                filter(None, (row.question.words, *(f"({name})" for name in row.saved.presented)))
            )
            html += markup.paragraph(markup.muted(asked), 6) + markup.paragraph(
                markup.plain(row.reply_for_player), 0
            )
    return html or markup.muted("Everything that they say is written down here.")


def ending(accused: str, told: Ending) -> str:
    killers = " and ".join(told.killers)
    if not killers:
        verdict = markup.coloured(
            f"You accuse {accused}, but this case names no killer yet.", "warning", True
        )
    elif told.is_right:
        verdict = markup.coloured(f"You are right: it was {accused}.", "good", True)
    else:
        verdict = markup.coloured(f"It was not {accused}. It was {killers}.", "error", True)
    html = markup.paragraph(f"<big>{verdict}</big>", 0)
    html += "".join(
        markup.heading(part, 12) + markup.paragraph(markup.plain(text)) for part, text in told.story.items()
    )
    proof = f"You found {told.proved} of the {told.proof} parts of the proof."
    return html + (markup.paragraph(markup.strong(proof), 14) if told.proof else "")


def _title(text: str) -> str:
    return markup.paragraph(f"<big>{markup.strong(text)}</big>", 0)


def _entry(name: str, about: str) -> str:
    return markup.paragraph(f"{markup.strong(name)}<br>{markup.plain(about)}", 8)
