"""Measure how much of a text is taken word for word from another."""

import re
from functools import lru_cache

from studio.language.text.surface import folded, spoken

_RUN = 3
_PUNCTUATION = re.compile(r"[^\w\s]|_")


@lru_cache(maxsize=4096)
def word_runs(text: str) -> frozenset[tuple[str, ...]]:
    """Return each run of three words, without case or punctuation."""
    words = _PUNCTUATION.sub("", folded(spoken(text))).split()
    return frozenset(zip(*(words[start:] for start in range(_RUN)), strict=False))
