"""The surface of a text: its language, its sentences, and the words that are spoken aloud."""

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from studio.language.text import data_files
from studio.schema.terms import Language

_HANGUL = re.compile("[가-힣]")
_LATIN_WORD = re.compile("[A-Za-z]+")
_HANGUL_WORD = re.compile("[가-힣]+")
_STAGE_DIRECTION = re.compile(r"\*[^*]*\*|\([^()]*\)")
QUOTATION = re.compile(
    r""""[^"]*"|“[^”]*”|「[^」]*」|(?<![\w,.!?])'(?=[A-Z가-힣])(?:[^']|'(?=\w))*[,.!?]'(?!\w)"""
)
_WHOLE_SENTENCE = re.compile(r"[.!?…][\"'”’)*]*$")
_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def folded(text: str) -> str:
    """The text in lower case and without the accents of Latin letters, which players seldom type."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", text.casefold().translate(_PLAIN_LETTERS))
    return unicodedata.normalize("NFC", _ACCENT.sub("", letters))


def straightened(text: str) -> str:
    """The text with plain apostrophes, and at the same length."""
    return text.replace("’", "'").replace("‘", "'")


def name_forms(name: str) -> tuple[str, ...]:
    """What a person may be called: the whole name, each word of it, and a Korean given name."""
    titles = data_files.word_list("abbreviations") | data_files.word_list("minor")
    parts = (part for part in name.split() if len(part) > 1 and part.casefold().rstrip(".") not in titles)
    given = [name[1:]] if len(name) == 3 and has_hangul(name) else []
    return tuple(filter(None, dict.fromkeys((name, *parts, *given))))


def has_hangul(text: str) -> bool:
    return not text.isascii() and _HANGUL.search(text) is not None


def language_of(text: str) -> Language:
    """Korean speech often holds English names, so a tie goes to Korean."""
    if not has_hangul(text):
        return Language.ENGLISH
    korean = len(_HANGUL_WORD.findall(text)) >= len(_LATIN_WORD.findall(text))
    return Language.KOREAN if korean else Language.ENGLISH


def in_language(texts: Iterable[str], language: Language | None) -> list[str]:
    """A list of a writer's may mix both languages."""
    return [text for text in texts if language_of(text) is language]


def spoken(text: str) -> str:
    """The text without its stage directions."""
    return _STAGE_DIRECTION.sub("", text)


def count_words(text: str) -> int:
    return len(spoken(text).split())


@lru_cache(maxsize=256)
def estimate_tokens(text: str) -> int:
    """A cautious guess that needs no tokenizer: 3.5 Latin letters a token, and 1 Korean syllable."""
    syllables = len(_HANGUL.findall(text))
    return syllables + round((len(text) - syllables) / 3.5)


def sentences(text: str) -> list[str]:
    found, start = [], 0
    for end in _sentence_end().finditer(text):
        found.append(text[start : end.end()].strip())
        start = end.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]


def whole_sentences(text: str, max_words: float = math.inf) -> str:
    """The longest start of a text that ends with a sentence and is within the limit. It may be empty."""
    ends = (text[: end.end()].rstrip() for end in _sentence_end().finditer(text))
    whole = [start for start in ends if _WHOLE_SENTENCE.search(start) and _is_closed(start)]
    return next((start for start in reversed(whole) if count_words(start) <= max_words), "")


def _is_closed(text: str) -> bool:
    """Whether each quotation and stage direction that it opens also ends in it."""
    pairs = ("“”", "「」", "()")
    return not (text.count('"') % 2 or text.count("*") % 2) and all(
        text.count(start) <= text.count(end) for start, end in map(tuple, pairs)
    )


@cache
def _sentence_end() -> re.Pattern[str]:
    """A full stop ends no sentence after "Mr", or after "p.m" unless a capital follows."""
    not_short = "".join(rf"(?<!\b(?i:{word})\.)" for word in sorted(data_files.word_list("abbreviations")))
    full_stop = rf"\.{not_short}(?!(?<=\b(?i:[ap]\.m)\.)\s+[^A-Z\s])"
    return re.compile(rf"(?:[!?…]|{full_stop})[.!?…]*+[\"'”’)]*+(?:\s+|$)|\n+")


def is_question(sentence: str) -> bool:
    return "?" in sentence[-4:]
