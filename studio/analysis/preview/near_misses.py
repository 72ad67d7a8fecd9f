"""Find the words in a question that look like a memory's keyword, but do not fire it."""

from itertools import product
from typing import NamedTuple

from studio.engine.character import Character
from studio.language.text import find_phrases, has_hangul, split_words
from studio.schema.layers import Memory

_SHARED_START = 4


class NearMiss(NamedTuple):
    memory: Memory
    keyword: str
    word: str


def near_misses(question: str, character: Character) -> list[NearMiss]:
    major = (word for word in split_words(question) if not word.is_minor)
    words = [word.lemma if has_hangul(word.text) else word.text for word in major]
    misses: list[NearMiss] = []
    for memory in character.memories:
        keywords = memory.triggers.keywords if memory.triggers else ()
        if not find_phrases(keywords, question):
            pairs = product(keywords, words)
            close = {word: keyword for keyword, word in pairs if _looks_like(word, keyword.casefold())}
            misses += (NearMiss(memory, str(keyword), word) for word, keyword in close.items())
    return misses


def _looks_like(word: str, keyword: str) -> bool:
    # English builds on a word's start (blood, bloody). Korean compounds on either side (칼, 식칼).
    shorter, longer = sorted((word, keyword), key=len)
    if has_hangul(keyword):
        return bool(shorter) and shorter in longer
    if " " in keyword:
        return word == keyword.split()[-1]
    return len(shorter) >= _SHARED_START and longer.startswith(shorter.removesuffix("e").removesuffix("y"))
