"""Score named features with the logistic regression weights in `data/weights.yaml`."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from studio.language.text.data_files import data_file
from studio.schema.terms import Language

Features = Mapping[str, Any]
"""Each is a number, or a vector with a list of weights."""

MAX_LOG_ODDS = 8.0
"""About 3,000 to 1."""


def probability(classifier: str, language: Language, features: Features) -> float:
    weights = _weights(classifier, language)
    total = weights["intercept"] + sum(
        float(value @ weights[name]) if isinstance(weights[name], list) else weights[name] * value
        for name, value in features.items()
    )
    return (1 + math.tanh(total / 2)) / 2  # The logistic function, in a form that cannot overflow.


def log_odds(share: float, maximum: float = MAX_LOG_ODDS) -> float:
    """Convert a probability to log odds, which are clipped because a model's last nines say nothing more."""
    return max(-MAX_LOG_ODDS, min(math.log(max(share, 1e-9) / max(1 - share, 1e-9)), maximum))


@cache
def _weights(classifier: str, language: Language) -> dict[str, Any]:
    return {
        name: list(map(float, value)) if isinstance(value, list) else float(value)
        for name, value in data_file("weights")[classifier][language].items()
    }
