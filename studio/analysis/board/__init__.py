"""The case board: who is said to have been where and when, on whose word, and what does not fit."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from studio.analysis.board.authored import authored_items
from studio.analysis.board.conflicts import BoardConflict, conflicts_among
from studio.analysis.board.improvised import improvised_items
from studio.analysis.board.items import BoardItem
from studio.game.playthrough import Playthrough
from studio.schema.content import Content


@dataclass(frozen=True)
class Board:
    rows: Mapping[str, str] = field(default_factory=dict)
    """Names by id: every suspect, then anyone else whom a claim puts on the clock."""
    items: tuple[BoardItem, ...] = ()
    conflicts: tuple[BoardConflict, ...] = ()


def board_of(content: Content, playthrough: Playthrough) -> Board:
    played = [turn for suspect in content.suspects for turn in playthrough.turns(suspect)]
    states = {turn.after.suspect: turn.after for turn in played}
    authored = authored_items(content, states)
    said = [item for state in states.values() for item in improvised_items(content, state, authored)]
    items = tuple({item.key: item for item in (*authored, *said)}.values())
    rows = {suspect: str(content.people[suspect]) for suspect in content.suspects}
    rows |= {item.claim.who: item.person for item in items if item.span and item.claim.who not in rows}
    return Board(rows, items, conflicts_among(items, content, played, states))
