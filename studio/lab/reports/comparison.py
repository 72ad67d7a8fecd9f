"""Set two sides against each other. A whole interrogation is one sample: its turns are not independent."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean, stdev
from typing import NamedTuple

from studio.engine.validation import ScoreBasis
from studio.lab.batches.records import OVERALL, Run, TurnRecord
from studio.lab.reports.report import MEASURES, Metric, MetricKey, Worst, basis_of, measures_for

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
    mean, count = fmean(differences), len(differences)
    if count < 2:
        return Interval(round(mean, _DECIMALS), None, None)
    margin = critical_t(count - 1) * stdev(differences) / math.sqrt(count)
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


SCORE = "score"

_MAX_CHANGED_PAIRS = 10


class Difference(NamedTuple):
    measure: str
    pairs: int
    a: float
    b: float
    change: Interval
    """B's mean less A's."""

    @property
    def is_improvement(self) -> bool:
        return (self.change.mean > 0) != (self.measure in (Metric.RETRIED, Metric.LEAKED))


class Comparison:
    def __init__(self, basis: str, same_estimator: bool = True) -> None:
        self.basis = basis
        self.compares_quality = same_estimator or basis == ScoreBasis.JUDGED
        self.pairs = 0
        self.left_out = 0
        """The number of pairs in which a side failed."""
        self.asked_otherwise = 0
        self.unpaired = 0
        """The number of B's interrogations that a saved A does not have."""
        self.most_changed: Worst[tuple[TurnRecord, TurnRecord]] = Worst(_MAX_CHANGED_PAIRS)
        self._means: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def add(self, a: Run, b: Run) -> None:
        if a.fault or b.fault:
            self.left_out += 1
            return
        self.pairs += 1
        self.asked_otherwise += [turn.question for turn in a.turns] != [turn.question for turn in b.turns]
        ours, theirs = dict(self._measured(a)), dict(self._measured(b))
        for measure in ours.keys() & theirs.keys():
            self._means[measure].append((ours[measure], theirs[measure]))
        for one, other in zip(a.turns, b.turns, strict=False):
            if one.question == other.question and (one.reply, one.score) != (other.reply, other.score):
                alike = basis_of(one) == basis_of(other)
                quality = abs(one.scores.get(OVERALL, 0) - other.scores.get(OVERALL, 0)) * alike
                rank = (-abs(one.score - other.score), -quality, one.question)
                self.most_changed.offer(rank, (one.suspect, one.question), (one, other))

    def differences(self, only: str | None = None) -> list[Difference]:
        """Compare each measure. `only` keeps one measure of quality, beside the score and the rates."""
        found = []
        for measure in (SCORE, Metric.PASSED, Metric.RETRIED, Metric.LEAKED, *measures_for(only)):
            if pairs := self._means.get(measure):
                mean_a, mean_b = (round(fmean(side), _DECIMALS) for side in zip(*pairs, strict=True))
                change = interval([b - a for a, b in pairs])
                found.append(Difference(measure, len(pairs), mean_a, mean_b, change))
        return found

    def metric_key(self, measure: str) -> MetricKey:
        """Return the key of the figure that shows this measure in each side's report."""
        if measure in MEASURES:
            return MetricKey(Metric.QUALITY, measure, self.basis)
        return MetricKey(Metric.PASSED if measure == SCORE else Metric(measure))

    @property
    def score(self) -> Difference | None:
        return next((found for found in self.differences() if found.measure == SCORE), None)

    @property
    def winner(self) -> str | None:
        """The better side, "a" or "b", if the validation score shows one."""
        # No other measure counts: of many, one would differ by chance too often.
        score = self.score
        if score is None or not score.change.excludes_zero:
            return None
        return "b" if score.change.mean > 0 else "a"

    def _measured(self, run: Run) -> Iterator[tuple[str, float]]:
        turns = run.turns
        scored = [turn for turn in turns if basis_of(turn) == self.basis and self.compares_quality]
        values: dict[str, list[float]] = {
            # A reply that the judge failed to answer on has only its quick score.
            SCORE: [turn.score for turn in turns if turn.basis is not ScoreBasis.NOT_JUDGED],
            Metric.PASSED: [turn.passed for turn in turns],
            Metric.RETRIED: [turn.attempts > 1 for turn in turns],
            Metric.LEAKED: [bool(turn.leak) for turn in turns],
            **{name: [turn.scores[name] for turn in scored if name in turn.scores] for name in MEASURES},
        }
        return ((measure, fmean(found)) for measure, found in values.items() if found)
