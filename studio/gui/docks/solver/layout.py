"""Place the chain's items in rows, each below those that lead to it, with lanes for the arrows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from studio.analysis.solver.facts import Fact
from studio.analysis.solver.report import Link, RouteStatus

_SWEEPS = 3


class Lane(NamedTuple):
    """Where the arrows from an item cross a row, so that none runs behind another item."""

    origin: Fact
    row: int


Slot = Fact | Lane


class ChainLayout:
    def __init__(self, chain: Sequence[Link]) -> None:
        depths = _depths(chain)
        self.rows: list[list[Slot]] = [[] for _ in range(max(depths.values(), default=-1) + 1)]
        # Trouble starts on the left, where it is in view without scrolling.
        in_order = sorted(chain, key=lambda link: link.status is RouteStatus.REACHED)
        self.row_of: dict[Slot, int] = {link.fact: depths[link.fact] for link in in_order}
        self.arrows: dict[tuple[Fact, Fact], list[Slot]] = {}
        self._neighbours: dict[Slot, list[Slot]] = defaultdict(list)
        for link in chain:
            for need in link.needs:
                start, end = depths[need], depths[link.fact]
                way = 1 if end > start else -1
                lanes = [Lane(need, row) for row in range(start + way, end, way)]
                self.row_of.update((lane, lane.row) for lane in lanes)
                self.arrows[need, link.fact] = [need, *lanes, link.fact]
        for one, other in dict.fromkeys(pair for slots in self.arrows.values() for pair in pairwise(slots)):
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)
        for slot, row in self.row_of.items():
            self.rows[row].append(slot)

    def centres(self, widths: Mapping[Slot, int], room: float) -> dict[Slot, float]:
        """Place each slot near its neighbours. `widths` include the gaps, and every row fits in `room`."""
        found = {slot: room * (at + 0.5) / len(row) for row in self.rows for at, slot in enumerate(row)}
        for row in [*self.rows, *reversed(self.rows)] * _SWEEPS:
            wanted = {slot: fmean([found[near] for near in self._neighbours[slot] or [slot]]) for slot in row}
            order = sorted(row, key=wanted.__getitem__)
            # Packed from either end and averaged, so that a crowd spreads both ways.
            rightward = _packed(order, wanted, widths, room)
            leftward = _packed(order[::-1], {slot: room - x for slot, x in wanted.items()}, widths, room)
            found.update((slot, (rightward[slot] + room - leftward[slot]) / 2) for slot in row)
        return found


def _packed(
    order: Sequence[Slot], wanted: Mapping[Slot, float], widths: Mapping[Slot, int], room: float
) -> dict[Slot, float]:
    found, left, to_come = {}, 0.0, sum(widths[slot] for slot in order)
    for slot in order:
        left = min(max(left, wanted[slot] - widths[slot] / 2), room - to_come)
        found[slot] = left + widths[slot] / 2
        left, to_come = left + widths[slot], to_come - widths[slot]
    return found


def _depths(chain: Sequence[Link]) -> dict[Fact, int]:
    """Return each fact's row. The need that closes a cycle is not counted."""
    needs, depths = {link.fact: link.needs for link in chain}, dict[Fact, int]()
    for link in reversed(chain):
        trail = [link.fact] * (link.fact not in depths)
        while trail:
            fact = trail[-1]
            if further := next((n for n in needs[fact] if n not in depths and n not in trail), None):
                trail.append(further)
            else:
                depths[trail.pop()] = 1 + max((depths.get(need, -1) for need in needs[fact]), default=-1)
    return depths
