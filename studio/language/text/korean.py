"""Read Korean as morphemes, without their particles and endings."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from studio.language.text import analyser
from studio.language.text.data_files import word_list
from studio.language.text.placeholders import particle_after
from studio.language.text.surface import has_hangul

_VERBS = ("VV", "VA", "VX", "VCN")
_OTHER_WORDS = ("N", "M", "IC", "XR", "XPN", "SN")
_NOUN_PARTS = ("NN", "NR", "XPN", "XSN")
_SYLLABLES = re.compile("[가-힣]*")


class Morpheme(NamedTuple):
    start: int
    text: str
    lemma: str
    spellings: frozenset[str]
    """The text from its start to each later boundary: for 부모님께, 부모, 부모님 and 부모님께."""
    written: str
    """The text from its start to the end of its word."""


def morphemes(sentence: str) -> Iterator[Morpheme]:
    tokens = analyser.tokenize(sentence)
    ends = {token.end for token in tokens}
    for token in tokens:
        if not has_hangul(token.form):
            continue
        written = _SYLLABLES.findall(sentence, token.start)[0]
        spellings = frozenset(written[: end - token.start] for end in ends if end > token.start)
        if token.tag.startswith(_VERBS):
            # 차 (tea) and 차다 (to kick) share a stem, so a verb keeps its dictionary ending.
            # With no context the verb is only a guess: 차고 alone may be the garage.
            nouns = spellings if " " not in sentence else frozenset()
            if token.form.endswith("하") and len(token.form) > 2:
                nouns |= {token.form[:-1]}  # 속상하다 is a form of 속상, but 피하다 is none of 피.
            yield Morpheme(token.start, token.form, f"{token.form}다", nouns, written)
        elif token.tag.startswith(_OTHER_WORDS):
            word = min(spellings & word_list("whole_nouns"), default=token.form)
            longer = frozenset(spelling for spelling in spellings if len(spelling) >= len(word))
            yield Morpheme(token.start, word, word, longer, written)


@lru_cache(maxsize=8192)
def is_noun(word: str) -> bool:
    """Whether a word is a single noun."""
    # Alone, 법도 reads as 법 and a particle. Made an object, as 법도를, it shows that it is one noun.
    if not word or not _SYLLABLES.fullmatch(word):
        return False
    *parts, particle = analyser.tokenize(as_object(word))
    return particle.tag == "JKO" and all(part.tag.startswith(_NOUN_PARTS) for part in parts)


def as_object(noun: str) -> str:
    return noun + particle_after(noun, "를")
