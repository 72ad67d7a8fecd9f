"""What a stretch of the tree is called, and two lines as one table."""

from itertools import zip_longest

from studio.gui.docks import turn_text
from studio.gui.widgets import markup
from studio.gui.widgets.theme import colour_of
from studio.playtest.branch import Branch
from studio.playtest.events import Accusation, Entry, Reason, SavedTurn
from studio.playtest.replay import ReplayedTurn
from studio.playtest.tree import Segment
from studio.schema.phrasing import counted

_MAX_COMPARED = 60


def title(segment: Segment) -> str:
    """Its first turn, which is what tells it from its siblings."""
    first = segment.entries[0]
    entry = next((entry for entry in segment.entries if isinstance(entry.event, SavedTurn)), first)
    return _named(entry)


def turns_in(segment: Segment) -> int:
    return sum(isinstance(entry.event, SavedTurn) for entry in segment.entries)


def _named(entry: Entry) -> str:
    event = entry.event
    if isinstance(event, Accusation):
        return f"Accuses {event.speaker}"
    if not isinstance(event, SavedTurn):
        return f"A fresh start for {event.suspect}"
    place = f"{event.speaker} {event.outcome.number}"
    if entry.reason is Reason.ASKED:
        said = event.question.words or ", ".join(event.presented)
    else:
        place, said = f"{place}, {entry.reason}", event.outcome.reply
    return f"{place}: {' '.join(said.split())}"


def side_by_side(left: Branch, right: Branch, titles: tuple[str, str]) -> str:
    """From where they part."""
    shared = sum(
        one.entry.id == other.entry.id for one, other in zip(left.rows(), right.rows(), strict=False)
    )
    pairs = list(zip_longest(left.rows()[shared:], right.rows()[shared:]))
    heads = [markup.coloured(text, "accent", True) for text in titles]
    cells = [heads, *([_cell(row) for row in pair] for pair in pairs[:_MAX_COMPARED])]
    look = f"border-top:1px solid {colour_of('line').name()}"
    rows = "".join(
        "<tr>" + "".join(f'<td width="50%" style="{look}">{cell}</td>' for cell in pair) + "</tr>"
        for pair in cells
    )
    same = f"Both begin with the same {counted(shared, 'turn')}." if shared else ""
    more = f"{len(pairs) - _MAX_COMPARED} more follow." if len(pairs) > _MAX_COMPARED else ""
    table = f'<table width="100%" cellspacing="0" cellpadding="5">{rows}</table>'
    return "".join(part for part in (same and markup.muted(same), table, more and markup.muted(more)))


def _cell(row: ReplayedTurn | None) -> str:
    if row is None:
        return ""
    facts = [f"suspicion {row.outcome.suspicion:g}", row.outcome.verdict]
    facts += ["stale"] * row.is_stale + ["no longer plays"] * bool(row.fault)
    return turn_text.exchange(row, above=0) + turn_text.small(markup.muted(" · ".join(facts)))
