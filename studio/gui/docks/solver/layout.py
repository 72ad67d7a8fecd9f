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


Spot = Fact | Lane


class Layout:
    def __init__(self, chain: Sequence[Link]) -> None:
        depths = _depths(chain)
        self.rows: list[list[Spot]] = [[] for _ in range(max(depths.values(), default=-1) + 1)]
        # Trouble starts on the left, where it is in view without scrolling.
        in_order = sorted(chain, key=lambda link: link.status is RouteStatus.REACHED)
        self.row_of: dict[Spot, int] = {link.fact: depths[link.fact] for link in in_order}
        self.arrows: dict[tuple[Fact, Fact], list[Spot]] = {}
        self._neighbours: dict[Spot, list[Spot]] = defaultdict(list)
        for link in chain:
            for need in link.needs:
                start, end = depths[need], depths[link.fact]
                way = 1 if end > start else -1
                lanes = [Lane(need, row) for row in range(start + way, end, way)]
                self.row_of.update((lane, lane.row) for lane in lanes)
                self.arrows[need, link.fact] = [need, *lanes, link.fact]
        for one, other in dict.fromkeys(pair for spots in self.arrows.values() for pair in pairwise(spots)):
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)
        for spot, row in self.row_of.items():
            self.rows[row].append(spot)

    def centres(self, widths: Mapping[Spot, int], room: float) -> dict[Spot, float]:
        """Each is drawn toward its neighbours. `widths` include the gaps, and every row fits in `room`."""
        found = {spot: room * (at + 0.5) / len(row) for row in self.rows for at, spot in enumerate(row)}
        for row in [*self.rows, *reversed(self.rows)] * _SWEEPS:
            wanted = {spot: fmean([found[near] for near in self._neighbours[spot] or [spot]]) for spot in row}
            order = sorted(row, key=wanted.__getitem__)
            # Packed from either end and averaged, so that a crowd spreads both ways.
            rightward = _packed(order, wanted, widths, room)
            leftward = _packed(order[::-1], {spot: room - x for spot, x in wanted.items()}, widths, room)
            found.update((spot, (rightward[spot] + room - leftward[spot]) / 2) for spot in row)
        return found


def _packed(
    order: Sequence[Spot], wanted: Mapping[Spot, float], widths: Mapping[Spot, int], room: float
) -> dict[Spot, float]:
    found, left, to_come = {}, 0.0, sum(widths[spot] for spot in order)
    for spot in order:
        left = min(max(left, wanted[spot] - widths[spot] / 2), room - to_come)
        found[spot] = left + widths[spot] / 2
        left, to_come = left + widths[spot], to_come - widths[spot]
    return found


def _depths(chain: Sequence[Link]) -> dict[Fact, int]:
    """The need that closes a circle is not counted."""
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
