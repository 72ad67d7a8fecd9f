"""Work out which topic a question is about."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from studio.language.words import split_words

# "Where" and "who" tell two questions apart, but sharing them does not make two questions alike.
_MINOR_WEIGHT = 0.3
_SHORTEST_START = 3
_SMALL_WORDS_THRESHOLD = 0.75


def best_topic(question: str, asked: Mapping[str, Sequence[str]], threshold: float) -> str | None:
    """The topic with the most similar `asked` line. Words that few topics use count for more."""
    typed = [word.text for word in split_words(question)]
    lines = [(topic, line) for topic, ways in asked.items() for line in ways]
    for topic, line in lines:
        if typed and typed == [word.text for word in split_words(line)]:
            return topic
    if all(weight < 1 for weight in _weights(question).values()):
        # "Where were you?" and "Who are you?" share nearly all their words, and nothing else.
        threshold = max(threshold, _SMALL_WORDS_THRESHOLD)
        if topic_started := _started(typed, lines):
            return topic_started
    users = Counter(lemma for ways in asked.values() for lemma in {w for way in ways for w in _weights(way)})

    def weighed(text: str) -> dict[str, float]:
        return {lemma: weight / max(users[lemma], 1) ** 0.25 for lemma, weight in _weights(text).items()}

    wanted = weighed(question)
    scores = [(_cosine(wanted, weighed(line)), topic) for topic, line in lines]
    score, topic = max(scores, key=lambda scored: scored[0], default=(0.0, ""))
    return topic if score > threshold else None


def _started(typed: Sequence[str], lines: Sequence[tuple[str, str]]) -> str | None:
    """The topic of the first line that begins with these words."""
    start = [word for word in typed if not word[0].isdigit()]
    for topic, line in lines if len(start) >= _SHORTEST_START else ():
        if start == [word.text for word in split_words(line)[: len(start)]]:
            return topic
    return None


@lru_cache(maxsize=8192)
def _weights(text: str) -> dict[str, float]:
    words = (word for word in split_words(text) if not word.text[0].isdigit())  # An hour is no subject.
    return {word.lemma: _MINOR_WEIGHT if word.is_minor else 1.0 for word in words}


def _cosine(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    shared = sum(weight * other[lemma] for lemma, weight in one.items() if lemma in other)
    return shared and shared / (math.hypot(*one.values()) * math.hypot(*other.values()))
