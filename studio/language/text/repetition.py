"""Measure how much of a text is taken word for word from another."""

from functools import lru_cache

from studio.language.text.surface import folded, spoken

_RUN = 3


@lru_cache(maxsize=4096)
def word_runs(text: str) -> frozenset[tuple[str, ...]]:
    """Return each run of three words, without case or punctuation."""
    words = [
        word for written in folded(spoken(text)).split() if (word := "".join(filter(str.isalnum, written)))
    ]
    return frozenset(zip(*(words[start:] for start in range(_RUN)), strict=False))
