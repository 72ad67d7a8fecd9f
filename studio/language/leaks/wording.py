"""Reduce a text to its subject words and the people that it names, for comparing it with others."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from studio.language.claims.parsed_claim import SPEAKER
from studio.language.claims.parser import Names
from studio.language.claims.times import without_clocks
from studio.language.text.data_files import word_list
from studio.language.text.patterns import cue, has_cue
from studio.language.text.surface import folded, has_hangul, sentences
from studio.language.text.words import split_words, subject_words

_ADVERB = re.compile(r"[a-z]{3,}(?<!fami)ly")
_OVERLAP = attrgetter("overlap")
_STEM = 5
"""English words that start with the same five letters count as one, as "argued" and "argument" nearly do."""


class Wording(NamedTuple):
    words: frozenset[str]
    people: frozenset[str]


@lru_cache(maxsize=4096)
def written_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", folded(text)))


@lru_cache(maxsize=4096)
def wording_of(text: str, names: Names) -> Wording:
    called = {word: person for word, person in names.people if _mentions(word, text)}
    words = (
        subject_words(without_clocks(text))
        - word_list("filler")
        - {w.lemma for word in called for w in split_words(word)}
    )
    stems = frozenset(
        word if has_hangul(word) else word[:_STEM] for word in words if not _ADVERB.fullmatch(word)
    )
    return Wording(stems, frozenset(called.values()) - {SPEAKER})


def _mentions(name: str, text: str) -> bool:
    # A Korean name takes its particle with no space.
    return name in text if has_hangul(name) else name in written_words(text)


def overlap(said: Wording, given: Wording) -> float:
    return len(said.words & given.words) + len(said.people & given.people) / 2


class Wordings:
    """The wordings of many texts, arranged so that a clause is compared with all of them at once."""

    def __init__(self, wordings: Iterable[Wording]) -> None:
        self._wordings = list(wordings)
        self._by_word: dict[str, list[int]] = {}
        self._by_person: dict[str, list[int]] = {}
        for place, (words, people) in enumerate(self._wordings):
            for word in words:
                self._by_word.setdefault(word, []).append(place)
            for person in people:
                self._by_person.setdefault(person, []).append(place)

    def nearest(self, said: Wording) -> tuple[int, Wording]:
        """Return the first of those with the most `overlap`, and its place. With none, it is `said`."""
        if not self._wordings:
            return 0, said
        shared = [0] * len(self._wordings)
        for keys, places, weight in ((said.words, self._by_word, 2), (said.people, self._by_person, 1)):
            for key in keys:
                for place in places.get(key, ()):
                    shared[place] += weight
        place = shared.index(max(shared))
        return place, self._wordings[place]


class Nearest(NamedTuple):
    """The first of some texts with the most `overlap` with a clause."""

    overlap: float
    wording: Wording
    text: str = ""


class Support(NamedTuple):
    """What some texts have in common with a clause."""

    text: Nearest
    sentence: Nearest
    known: frozenset[str]
    """The clause's words that any of them has."""


class TextGroup:
    """The wordings of some texts, those of their sentences, and all their words."""

    def __init__(self, texts: tuple[str, ...], names: Names) -> None:
        self.key = object()
        """Stands for it in a cache, which must not keep it alive."""
        wholes = [wording_of(text, names) for text in texts]
        self._texts, self._wholes = texts, Wordings(wholes)
        self._sentences = Wordings(wording_of(part, names) for text in texts for part in sentences(text))
        self._words = frozenset().union(*(whole.words for whole in wholes))

    def support(self, said: Wording) -> Support:
        (place, whole), (_, part) = self._wholes.nearest(said), self._sentences.nearest(said)
        text = Nearest(overlap(said, whole), whole, self._texts[place] if self._texts else "")
        return Support(text, Nearest(overlap(said, part), part), said.words & self._words)


text_group = lru_cache(maxsize=256)(TextGroup)


def support_for(clauses: tuple[Wording, ...], groups: Sequence[TextGroup]) -> tuple[Support, ...]:
    """Return the support that each clause has in one or more groups together."""
    return tuple(map(_merged, *(_support_in(group, clauses) for group in groups)))


@cached(LRUCache(8192), key=lambda group, clauses: (group.key, clauses), lock=Lock())
def _support_in(group: TextGroup, clauses: tuple[Wording, ...]) -> tuple[Support, ...]:
    return tuple(map(group.support, clauses))


def _merged(*found: Support) -> Support:
    texts, parts, known = zip(*found, strict=True)
    return Support(max(texts, key=_OVERLAP), max(parts, key=_OVERLAP), frozenset().union(*known))


def is_past(text: str) -> bool:
    told = cue("present_feeling").sub("", text)
    return has_cue("past", told) or has_cue("irregular_past", told)
