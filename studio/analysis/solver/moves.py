"""The evidence and the waits that are worth trying with a line."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from studio.analysis.solver.facts import Facts, evidence
from studio.analysis.solver.interests import Interest
from studio.analysis.solver.simulator import Move, Position

_MOST_PIECES_TO_COMBINE = 4


class Handfuls(NamedTuple):
    each: list[tuple[str, ...]]
    are_all: bool


def handfuls(interest: Interest, position: Position, facts: Facts) -> Handfuls:
    """Evidence that can do no harm is in every handful. What proves needless is dropped afterwards."""
    state = position.state
    in_hand = {item for item in interest.evidence if evidence(item) in facts}
    standing = {topic: by for topic, by in interest.breakable.items() if topic not in state.broken}
    if not interest.weighs_each_piece:
        # Breaking a lie that was told takes over the turn's topic, so it is all such evidence or none.
        breaking = {item for topic, by in standing.items() if topic in state.given for item in by}
        return Handfuls(_distinct([in_hand - breaking, in_hand]), True)
    loaded = sorted(in_hand & interest.triggering.union(interest.raising, *standing.values()))
    harmless = in_hand.difference(loaded) & interest.needed
    if len(loaded) <= _MOST_PIECES_TO_COMBINE:
        picks = (pick for size in range(len(loaded) + 1) for pick in combinations(loaded, size))
        return Handfuls(_distinct([harmless.union(pick) for pick in picks]), True)
    bases = (harmless, in_hand & interest.needed)
    some = [base | extra for base in bases for extra in (set(), *({item} for item in loaded))]
    return Handfuls(_distinct(some), False)


def with_waits(
    move: Move, interest: Interest, position: Position, play: Callable[[Move], Position]
) -> Iterator[tuple[Move, Position]]:
    """The move at once, and after each shortest wait that brings a secret out. Other waits can be put off."""
    if not interest.is_tense:
        yield move, play(move)
        return
    spell = interest.seat.character.tuning.suspicion.decay_seconds
    decay = interest.seat.temperament.decay

    def after(spells: int) -> tuple[Move, Position]:
        waited = move._replace(seconds=spells * spell)
        return waited, play(waited)

    def is_under(ceiling: float, spells: int) -> bool:
        return after(spells)[1].suspicion <= ceiling

    at_once = after(0)
    yield at_once
    to_calm = math.ceil(position.suspicion / decay) if decay else 0
    for ceiling in interest.ceilings if to_calm else ():
        spells = min(math.ceil(round((at_once[1].suspicion - ceiling) / decay, 6)), to_calm)
        if spells <= 0:
            continue
        waited = after(spells)
        if waited[1].suspicion > ceiling and spells < to_calm:
            # The top of the scale hid how far over it was.
            spells = bisect_left(range(to_calm), True, spells, key=partial(is_under, ceiling))
            waited = after(spells)
        if waited[1].facts - at_once[1].facts:
            yield waited
    if to_calm and interest.has_narrow_window:
        yield after(to_calm)


def _distinct(picks: list[set[str]]) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(tuple(sorted(pick)) for pick in picks))
