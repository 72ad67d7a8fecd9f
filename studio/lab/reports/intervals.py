"""The mean of paired differences, with its 95% interval by Student's t."""

import math
import statistics
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

CONFIDENCE = 0.95
_DECIMALS = 6
_HALVINGS = 50


class Interval(NamedTuple):
    mean: float
    low: float | None
    """None with a single difference, which says nothing of their spread."""
    high: float | None

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and (self.low > 0 or self.high < 0)


def interval(differences: Sequence[float]) -> Interval:
    mean, count = statistics.fmean(differences), len(differences)
    if count < 2:
        return Interval(round(mean, _DECIMALS), None, None)
    margin = critical_t(count - 1) * statistics.stdev(differences) / math.sqrt(count)
    return Interval(*(round(value, _DECIMALS) for value in (mean, mean - margin, mean + margin)))


@lru_cache(maxsize=64)
def critical_t(freedom: int) -> float:
    low, high = 0.0, math.pi / 2
    for _ in range(_HALVINGS):
        angle = (low + high) / 2
        low, high = (angle, high) if _share_within(angle, freedom) < CONFIDENCE else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _share_within(angle: float, freedom: int) -> float:
    """Return the share of t's distribution within ±√freedom × tan(angle)."""
    # For whole degrees of freedom it is a finite sum.
    is_odd, cosine = freedom % 2, math.cos(angle)
    term, total = cosine if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if is_odd else math.sin(angle) * total
