"""Reduce a text to its subject words and the people that it names, for comparing it with others."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from studio.language.claims.parsed_claim import SPEAKER
from studio.language.claims.parser import Names
from studio.language.claims.times import without_clocks
from studio.language.text.data_files import word_list
from studio.language.text.patterns import cue, has_cue
from studio.language.text.surface import folded, has_hangul, sentences
from studio.language.text.words import split_words, subject_words

_ADVERB = re.compile(r"[a-z]{3,}(?<!fami)ly")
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


class TextGroup:
    """The wordings of some texts, those of their sentences, and all their words."""

    def __init__(self, texts: tuple[str, ...], names: Names) -> None:
        wholes = [wording_of(text, names) for text in texts]
        self.texts, self.wholes = texts, Wordings(wholes)
        self.sentences = Wordings(wording_of(part, names) for text in texts for part in sentences(text))
        self.words = frozenset().union(*(whole.words for whole in wholes))


text_group = lru_cache(maxsize=256)(TextGroup)


class Support(NamedTuple):
    """What some texts have in common with a clause."""

    text: str
    """The first of them with the most `overlap`."""
    of_text: Wording
    of_sentence: Wording
    """That of the first of their sentences with the most `overlap`."""
    known: frozenset[str]
    """The clause's words that any of them has."""


def support_for(said: Wording, groups: Sequence[TextGroup]) -> Support:
    found = [_support(said, group) for group in groups]
    if not found:
        return Support("", said, said, frozenset())
    nearest = max(found, key=lambda one: overlap(said, one.of_text))
    of_sentence = max((one.of_sentence for one in found), key=partial(overlap, said))
    known = frozenset().union(*(one.known for one in found))
    return Support(nearest.text, nearest.of_text, of_sentence, known)


@lru_cache(maxsize=16_384)
def _support(said: Wording, group: TextGroup) -> Support:
    place, of_text = group.wholes.nearest(said)
    return Support(group.texts[place], of_text, group.sentences.nearest(said)[1], said.words & group.words)


def is_past(text: str) -> bool:
    told = cue("present_feeling").sub("", text)
    return has_cue("past", told) or has_cue("irregular_past", told)
