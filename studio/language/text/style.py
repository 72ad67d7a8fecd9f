"""Read a reply's style: its cues of mood, whether it is speech or writing, and its Korean speech level."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from studio.language.text import analyser
from studio.language.text.data_files import data_file
from studio.language.text.phrases import phrases_in
from studio.language.text.surface import QUOTATION, has_hangul, is_question, language_of, sentences, spoken
from studio.schema.layers import SpeechLevel
from studio.schema.terms import Language

_LAYOUT = re.compile(r"^[ \t]*(?:[-*•]|#+|\d+[.)])[ \t]|\*\*\w", re.MULTILINE)
_PAUSE = re.compile(r"\.{2,}")
_LETTER = re.compile(r"[^\W\d_]")
_KNOWN_LETTER = re.compile("[A-Za-zÀ-ɏ가-힣]")
_WORD = re.compile(r"[\w']+")
# A run of this many words, said three times, is a model going round in circles.
_LOOP_WORDS = 4
# A borrowed phrase is shorter than this.
_FOREIGN_WORDS = 4


class SentenceEnding(NamedTuple):
    sentence: str
    level: SpeechLevel


@dataclass(frozen=True)
class Style:
    """A reply's style. Each cue is kept as it was written, so that a finding can quote it."""

    speech: str
    """The reply without its stage directions."""
    sentences: tuple[str, ...]
    language: Language | None
    """None for any other language, and for a reply with no letters."""
    willing: tuple[str, ...]
    courteous: tuple[str, ...]
    refusing: tuple[str, ...]
    unknowing: tuple[str, ...]
    hostile: tuple[str, ...]
    hesitant: tuple[str, ...]
    written: tuple[str, ...]
    out_of_role: tuple[str, ...]
    particulars: tuple[str, ...]
    endings: tuple[SentenceEnding, ...]
    pauses: int
    laid_out: bool
    """Whether the reply has bullets, numbered lines, headings or bold type."""
    loop: str

    @property
    def has_words(self) -> bool:
        return _LETTER.search(self.speech) is not None

    @property
    def exclamations(self) -> int:
        return sum("!" in sentence for sentence in self.sentences)

    @property
    def questions(self) -> int:
        return sum(map(is_question, self.sentences))


@lru_cache(maxsize=2048)
def style_of(reply: str) -> Style:
    speech = _plain(spoken(reply))
    # What they quote is in someone else's manner, unless the whole reply is in quotation marks.
    own = QUOTATION.sub("", speech)
    own = own if _LETTER.search(own) else speech
    korean = [sentence for sentence in sentences(own) if has_hangul(sentence)]
    return Style(
        speech=speech,
        sentences=tuple(sentences(speech)),
        language=_language(speech),
        willing=_cues("willing", own),
        courteous=_cues("courteous", own),
        refusing=_cues("refusing", own),
        unknowing=_cues("unknowing", own),
        hostile=_cues("hostile", own),
        hesitant=_cues("hesitant", own),
        written=(*_cues("written", own), *filter(None, map(_note_style_ending, korean))),
        out_of_role=_cues("out_of_role", own),
        particulars=particulars(speech),
        endings=tuple(
            SentenceEnding(sentence, level) for sentence in korean if (level := speech_level(sentence))
        ),
        pauses=len(_PAUSE.findall(own)),
        laid_out=_LAYOUT.search(reply) is not None,
        loop=_loop(speech),
    )


@lru_cache(maxsize=2048)
def particulars(text: str) -> tuple[str, ...]:
    """Return the concrete details that a text gives, such as times and numbers."""
    return _cues("particular", text)


def markers_in(markers: Sequence[str], text: str) -> list[str]:
    """Return the markers that the text holds."""
    # One that ends in punctuation must stand alone: "Enough!" is not in "well enough".
    speech = _plain(text)
    alone = [marker for marker in markers if _plain(marker).endswith(("!", "?", ".."))]
    found = [marker for marker in alone if _standing_alone(marker).search(speech)]
    return found + phrases_in([marker for marker in markers if marker not in alone], speech)


def speech_level(sentence: str) -> SpeechLevel | None:
    """Return a Korean sentence's speech level, or None if it is a fragment, trails off or is a musing."""
    tokens = analyser.tokenize(sentence)
    # A name or an afterthought may follow the verb, so the respectful ending need not be the last.
    for token in reversed(tokens):
        if token.tag in ("EF", "EC", "JX"):
            for level in (SpeechLevel.FORMAL, SpeechLevel.POLITE):
                if token.form.endswith(_endings(level)):
                    return level
    last = next((token for token in reversed(tokens) if token.tag in ("EF", "EC")), None)
    if last is None or sentence.endswith("..") or last.form.endswith(_endings("noted")):
        return None
    if last.form.endswith(_endings("musing")) and "!" not in sentence:
        return None
    is_exclaimed = sentence.endswith(("!", "?")) and last.end >= len(sentence.rstrip("!?"))
    return SpeechLevel.CASUAL if last.tag == "EF" or is_exclaimed else None


def _note_style_ending(sentence: str) -> str:
    """Return the last word of a Korean sentence if it ends as a written note does."""
    words = [token for token in analyser.tokenize(sentence) if not token.tag.startswith("S")]
    ends_so = words and words[-1].tag in ("EF", "ETN") and words[-1].form in _endings("noted")
    return sentence.split()[-1].rstrip(".") if ends_so else ""


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def _language(speech: str) -> Language | None:
    if speech.isascii():
        is_known = _LETTER.search(speech) is not None
    else:
        is_known = 2 * len(_KNOWN_LETTER.findall(speech)) > len(_LETTER.findall(speech))
    if not is_known:
        return None
    language = language_of(speech)
    return None if language is Language.ENGLISH and _is_foreign(speech) else language


def _is_foreign(speech: str) -> bool:
    """Whether a text in Latin letters is in some other language than English."""
    # Names are in no dictionary, so capitalised words are left out.
    words = [word for word in _WORD.findall(speech) if word.isalpha() and word.islower()]
    unknown = len(words) - sum(map(_is_english, words))
    return unknown >= _FOREIGN_WORDS and 3 * unknown > len(words)


@lru_cache(maxsize=16_384)
def _is_english(word: str) -> bool:
    import simplemma  # Importing it takes longer than drawing the window.

    return simplemma.is_known(word, lang="en")


def _loop(speech: str) -> str:
    words = _WORD.findall(speech.casefold())
    runs = Counter(zip(*(words[start:] for start in range(_LOOP_WORDS)), strict=False))
    return next((" ".join(run) for run, times in runs.items() if times >= 3), "")


def _cues(name: str, text: str) -> tuple[str, ...]:
    language = language_of(text)
    return tuple(found[0].strip() for found in _expression(name, language).finditer(text))


@lru_cache(maxsize=512)
def _standing_alone(marker: str) -> re.Pattern[str]:
    words = re.escape(_plain(marker).rstrip("!?."))
    return re.compile(rf"(?:^|[.,!?—\"“]\s*){words}[.,!?—]", re.IGNORECASE)


@cache
def _expression(name: str, language: Language) -> re.Pattern[str]:
    end = r"(?!\w)" if language is Language.ENGLISH else ""
    cues = "|".join(data_file("style")[name][language])
    return re.compile(rf"(?<!\w)(?:{cues}){end}", re.IGNORECASE)


@cache
def _endings(name: str) -> tuple[str, ...]:
    return tuple(data_file("style")["endings"][name].split())
