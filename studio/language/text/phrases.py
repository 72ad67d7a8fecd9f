"""Find whole words and phrases in a text, in any letter case and inflection."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from studio.language.text.words import Word, keyword_forms, split_words

_SLASHED = re.compile(r"[^\W\d]+(?:/[^\W\d]+)+")


class Match(NamedTuple):
    phrase: int
    """An index into the phrases that were looked for."""
    start: int
    end: int
    """`start` and `end` slice the text's `split_words`."""


def find_phrases(phrases: Sequence[str], text: str) -> list[Match]:
    if not phrases:
        return []
    by_first_word = _index(tuple(phrases))
    words = split_words(text)
    starts = _starts(text)
    matches = {
        Match(number, start, start + len(wanted))
        for form in starts.keys() & by_first_word.keys()
        for number, wanted in by_first_word[form]
        if not starts.keys().isdisjoint(wanted[-1].forms)
        for start in starts[form]
        if _matches(wanted, words[start : start + len(wanted)])
    }
    return sorted(matches)


def phrases_in(phrases: Sequence[str], text: str) -> list[str]:
    """Return the phrases that the text holds, in their own order."""
    return [phrases[number] for number in dict.fromkeys(m.phrase for m in find_phrases(phrases, text))]


def same_phrase(one: str, other: str) -> bool:
    return any(
        _matches(wanted, found) and _matches(found, wanted)
        for wanted in keyword_forms(one)
        for found in keyword_forms(other)
    )


def alternatives(phrase: str) -> list[str]:
    """Expand a slash: `sir/madam` is two words, and `my sister/brother` is two phrases."""
    slashed = _SLASHED.search(phrase)
    if slashed is None:
        return [phrase]
    return [phrase[: slashed.start()] + word + phrase[slashed.end() :] for word in slashed[0].split("/")]


@lru_cache(maxsize=2048)
def _starts(text: str) -> dict[str, list[int]]:
    """Map each form to the positions where it occurs. Several checks look through the same reply."""
    starts: dict[str, list[int]] = {}
    for start, word in enumerate(split_words(text)):
        for form in word.forms | word.spellings if word.spellings else word.forms:
            starts.setdefault(form, []).append(start)
    return starts


@lru_cache(maxsize=512)
def _index(phrases: tuple[str, ...]) -> dict[str, list[tuple[int, tuple[Word, ...]]]]:
    by_first_word: dict[str, list[tuple[int, tuple[Word, ...]]]] = {}
    for number, phrase in enumerate(phrases):
        for wanted in chain.from_iterable(map(keyword_forms, alternatives(phrase))):
            for form in wanted[0].forms:
                by_first_word.setdefault(form, []).append((number, wanted))
    return by_first_word


def _matches(wanted: Sequence[Word], found: Sequence[Word]) -> bool:
    return (
        len(wanted) == len(found) > 0
        and all(map(_is_form_of, found, wanted))
        and found[-1].sentence - found[0].sentence <= wanted[-1].sentence
    )


def _is_form_of(found: Word, wanted: Word) -> bool:
    return wanted.lemma in found.spellings or not wanted.forms.isdisjoint(found.forms)
