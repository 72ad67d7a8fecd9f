"""Log odds, in which the signs for and against a reading are added up."""

import math

SUREST = 8.0
"""The log odds of about 3,000 to 1."""


def log_odds(share: float, most: float = SUREST) -> float:
    """Bounded, since a model's last nines say nothing more."""
    return max(-SUREST, min(math.log(max(share, 1e-9) / max(1 - share, 1e-9)), most))


def share_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
