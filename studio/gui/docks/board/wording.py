"""How the board puts an item or a conflict into words."""

from markupsafe import Markup

from studio.analysis.board.conflicts import BoardConflict
from studio.analysis.board.items import BoardItem, ItemKind
from studio.gui.docks.board.symbols import COLOURS, CONFLICT
from studio.gui.widgets.markup import EMPTY, coloured, link, muted, strong
from studio.language.claims import Method
from studio.support.html import join, paragraph

Entry = BoardItem | BoardConflict

_METHODS = {Method.EVIDENCE: "broken by evidence"}


def sides(entry: Entry) -> tuple[BoardItem, ...]:
    return (entry.one, entry.other) if isinstance(entry, BoardConflict) else (entry,)


def bar_text(item: BoardItem) -> str:
    # The speaker matters only when they are not the row's own person.
    speaker = item.by if item.speaker != item.claim.who else ""
    days = ", ".join(day.capitalize() for day in item.days)
    rough = "~" * (item.claim.when.sure is None)
    return " · ".join(filter(None, (f"{rough}{item.gist}", days, speaker)))


def title(entry: Entry) -> str:
    if isinstance(entry, BoardItem):
        is_bare = entry.place and entry.claim.written
        what = ", ".join(filter(None, _facts(entry))) if is_bare else entry.claim.text
        return " ".join(f"{entry.by}: {what}".split())
    one, other = entry.one, entry.other
    if entry.caught and not entry.caught.evidence:
        return f"{one.by}: {entry.caught.kind}, turn {entry.turn}"
    if one.by == other.by:
        return f"{one.by}: two accounts"
    return f"{one.by} × {other.by}"


def card(entry: Entry, links: bool = True) -> Markup:
    """Describe an entry in full. A link is `field:` or `turn:`, and the number of its side."""
    html = EMPTY
    if isinstance(entry, BoardConflict):
        caught = entry.caught
        status = f"{caught.kind.capitalize()} on turn {entry.turn}" if caught else "Only on the board"
        sure = f", {caught.confidence:.0%}" if caught and caught.confidence < 1 else ""
        method = muted(f"· {_METHODS.get(entry.method, entry.method)}{sure}")
        html = paragraph(coloured(status, CONFLICT, bold=True), " ", method, above=0)
    for number, item in enumerate(sides(entry)):
        facts = (*_facts(item), _status(item))
        ways = (("field", "field" * bool(item.source)), ("turn", f"turn {item.turn}" * bool(item.turn)))
        parts = [
            strong(item.by),
            coloured(item.kind.lower(), COLOURS[item.kind]),
            *(muted(fact) for fact in facts if fact),
            *(link(text, f"{way}:{number}") for way, text in ways if text and links),
        ]
        html += paragraph(join(parts, " · "), above=5 if html else 0)
        html += paragraph(item.quote if item.quote.startswith(('"', "“")) else f"“{item.quote}”", above=0)
    return html


def _facts(item: BoardItem) -> tuple[str, ...]:
    return (item.person, item.gist, item.time) if item.place else (item.time,)


def _status(item: BoardItem) -> str:
    if item.in_play:
        return "taken back" * item.withdrawn
    return "not yet presented" if item.kind is ItemKind.EVIDENCE else "not yet given"
