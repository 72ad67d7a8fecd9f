"""Lay claims out against the clock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from studio.language.claims import DAY, Span

_HOUR, _HALF_HOUR = 60, 30
_STEPS = (15, 30, 60, 120, 180, 240, 360, 720)


class Axis(NamedTuple):
    """The time that the board shows, in minutes after the first midnight."""

    start: int
    end: int

    def place(self, span: Span) -> Span:
        length = span.end - span.start
        if length >= DAY:
            return Span(self.start, self.end)
        start = self.start + (span.start - self.start) % DAY
        return Span(start, start + length)

    def ticks(self, max_count: int) -> range:
        step = next((step for step in _STEPS if (self.end - self.start) / step <= max_count), DAY)
        return range(-(-self.start // step) * step, self.end + 1, step)


def axis_for(spans: Iterable[Span]) -> Axis:
    """Return the shortest axis that holds every span unbroken, so that an evening runs on past midnight."""
    partial = {span for span in spans if span.end - span.start < DAY}
    if not partial:
        return Axis(0, DAY)
    starts = sorted({span.start % DAY // _HALF_HOUR * _HALF_HOUR for span in partial})
    axes = (Axis(start, max(Axis(start, start).place(span).end for span in partial)) for start in starts)
    start, end = min(axes, key=lambda axis: axis.end - axis.start)
    return Axis(start, max(-(-end // _HALF_HOUR) * _HALF_HOUR, start + _HOUR))


def lanes(extents: Sequence[tuple[float, float]]) -> Iterator[int]:
    """Yield, for each extent in turn, the first lane in which it overlaps no other."""
    taken: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for left, right in extents:
        lane = next(n for n in count() if all(right <= start or end <= left for start, end in taken[n]))
        taken[lane].append((left, right))
        yield lane
