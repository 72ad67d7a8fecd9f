"""How far predictions agree with labels."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class Score(NamedTuple):
    rows: int
    right: float
    kappa: float | None
    """Agreement beyond chance, by Cohen. None if every label and prediction is the same."""
    caught: float | None
    """Of the rows that are labelled true, the share that is predicted so."""
    false_alarms: float | None
    """Of the rows that are labelled false, the share that is predicted true."""


def score(pairs: Sequence[tuple[object, object]]) -> Score:
    """Score one or more pairs of a label and its prediction."""
    labels, predictions = (Counter(column) for column in zip(*pairs, strict=True))
    right = sum(label == prediction for label, prediction in pairs) / len(pairs)
    chance = sum(count * predictions[value] for value, count in labels.items()) / len(pairs) ** 2

    def predicted_true(label: bool) -> float | None:
        return pairs.count((label, True)) / labels[label] if labels[label] else None

    kappa = (right - chance) / (1 - chance) if chance < 1 else None
    return Score(len(pairs), right, kappa, predicted_true(True), predicted_true(False))


def p95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1] if values else 0
