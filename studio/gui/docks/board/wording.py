"""How the board puts an item or a conflict into words."""

from studio.analysis.board.conflicts import BoardConflict
from studio.analysis.board.items import BoardItem, ItemKind
from studio.gui.docks.board.symbols import COLOURS, CONFLICT
from studio.gui.widgets import markup
from studio.language.claims import Method

Entry = BoardItem | BoardConflict

_METHODS = {Method.EVIDENCE: "broken by evidence"}


def sides(entry: Entry) -> tuple[BoardItem, ...]:
    return (entry.one, entry.other) if isinstance(entry, BoardConflict) else (entry,)


def bar_text(item: BoardItem) -> str:
    """Whose word it is matters only when it is not that of the row's own person."""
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


def card(entry: Entry, links: bool = True) -> str:
    """Rich text. A link is `field:` or `turn:`, and the number of its side."""
    html = ""
    if isinstance(entry, BoardConflict):
        caught = entry.caught
        status = f"{caught.kind.capitalize()} on turn {entry.turn}" if caught else "Only on the board"
        sure = f", {caught.confidence:.0%}" if caught and caught.confidence < 1 else ""
        method = markup.muted(f"· {_METHODS.get(entry.method, entry.method)}{sure}")
        html = markup.paragraph(f"{markup.coloured(status, CONFLICT, bold=True)} {method}", 0)
    for number, item in enumerate(sides(entry)):
        facts = (*_facts(item), _standing(item))
        ways = (("field", "field" * bool(item.source)), ("turn", f"turn {item.turn}" * bool(item.turn)))
        parts = [
            markup.strong(item.by),
            markup.coloured(item.kind.lower(), COLOURS[item.kind]),
            *(markup.muted(fact) for fact in facts if fact),
            *(f'<a href="{way}:{number}">{text}</a>' for way, text in ways if text and links),
        ]
        html += markup.paragraph(" · ".join(parts), 5 if html else 0)
        html += markup.paragraph(
            markup.plain(item.quote if item.quote.startswith(('"', "“")) else f"“{item.quote}”"), 0
        )
    return html


def _facts(item: BoardItem) -> tuple[str, ...]:
    return (item.person, item.gist, item.time) if item.place else (item.time,)


def _standing(item: BoardItem) -> str:
    if item.in_play:
        return "taken back" * item.withdrawn
    return "not yet presented" if item.kind is ItemKind.EVIDENCE else "not yet given"
