"""Work out which topic a question is about."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from studio.language.text.surface import language_of
from studio.language.text.words import split_words
from studio.schema.ports import Models, TextModels
from studio.schema.terms import Language

# "Where" and "who" tell two questions apart, but sharing them does not make two questions alike.
_MINOR_WEIGHT = 0.3
_MIN_PREFIX_WORDS = 3
_SMALL_WORDS_THRESHOLD = 0.75
_SMALL_WORDS_LIKENESS = 0.5
# These weights set the scale of the writers' `topic_likeness`, so no refit may move them.
_BEST_LINE_WEIGHT = 0.5
_SECOND_LINE_WEIGHT = 0.2
_ANSWER_WEIGHT = 0.15
# The multilingual model finds most short Korean sentences alike, so there the words count for more.
_WORDS_WEIGHT = {Language.ENGLISH: 0.15, Language.KOREAN: 0.3}


class Topic(NamedTuple):
    id: str
    asked: Sequence[str]
    answer: str = ""


def best_topic(
    question: str, topics: Sequence[Topic], threshold: float, likeness: float, models: Models
) -> str | None:
    """Return the id of the topic that a question asks about.

    An exact `asked` line wins. Then words must match above `threshold`, or meaning above `likeness`.
    """
    typed = [word.text for word in split_words(question)]
    topics = [topic for topic in topics if topic.asked and typed]
    lines = [(topic.id, line) for topic in topics for line in topic.asked]
    for name, line in lines:
        if typed == [word.text for word in split_words(line)]:
            return name
    if all(weight < 1 for weight in _weights(question).values()):
        # "Where were you?" and "Who are you?" share nearly all their words, and nothing else.
        threshold, likeness = max(threshold, _SMALL_WORDS_THRESHOLD), max(likeness, _SMALL_WORDS_LIKENESS)
        if topic_started := _topic_by_prefix(typed, lines):
            return topic_started
    scores, minimum = _by_words(question, topics), threshold
    if topics and (reader := models(language := language_of(question + topics[0].asked[0]))):
        meanings = [_by_meaning(question, topic, reader) for topic in topics]
        scores, minimum = (
            [m + _WORDS_WEIGHT[language] * w for m, w in zip(meanings, scores, strict=True)],
            likeness,
        )
    best = max(scores, default=0)
    return topics[scores.index(best)].id if best > minimum else None


def _by_words(question: str, topics: Sequence[Topic]) -> list[float]:
    """Score each topic by the words that it shares. Words that few topics use count for more."""
    frequency = Counter(
        lemma for topic in topics for lemma in {w for line in topic.asked for w in _weights(line)}
    )

    def weighted(text: str) -> dict[str, float]:
        return {lemma: weight / max(frequency[lemma], 1) ** 0.25 for lemma, weight in _weights(text).items()}

    wanted = weighted(question)
    return [max(_cosine(wanted, weighted(line)) for line in topic.asked) for topic in topics]


def _by_meaning(question: str, topic: Topic, reader: TextModels) -> float:
    wanted, answer, *lines = reader.vectors([question, topic.answer or topic.asked[0], *topic.asked])
    best, *rest = sorted((float(wanted @ line) for line in lines), reverse=True)
    second = rest[0] if rest else best
    return _BEST_LINE_WEIGHT * best + _SECOND_LINE_WEIGHT * second + _ANSWER_WEIGHT * float(wanted @ answer)


def _topic_by_prefix(typed: Sequence[str], lines: Sequence[tuple[str, str]]) -> str | None:
    """Return the topic of the first line that begins with these words."""
    start = [word for word in typed if not word[0].isdigit()]
    for topic, line in lines if len(start) >= _MIN_PREFIX_WORDS else ():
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
