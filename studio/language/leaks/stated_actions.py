"""Notice a reply that admits one action out of a longer secret, in much the same words. English only."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from studio.language.claims.times import without_clocks
from studio.language.text.patterns import has_cue
from studio.language.text.surface import is_question, sentences, spoken
from studio.language.text.words import main_words

_BEFORE_VERB = r"(?:(?:did|had|have|been|just|only|then|also|simply|merely|secretly|quietly) )*"
_SUBJECT = re.compile(rf"\b(?:I|you)(?:'d|'ve)? {_BEFORE_VERB}", re.I)
_NEXT_ACTION = re.compile(rf"(?:, and|,| and) {_BEFORE_VERB}(?=(\w+))")
_END = re.compile(r"[;:—]| (?:because|but|when|while|who|whom|which) ")
_SUPPOSING = re.compile(r"\b(?:if|not|never|\w+n't|nobody|says?|said|thinks?|claims?|suggest\w*)\b", re.I)
_PRONOUN = re.compile(r"(?:it|him|them)\b|her\W*$")
_MIN_SHARED_WORDS = 2


class StatedAction(NamedTuple):
    verb: frozenset[str]
    """Empty for a verb that is too common to be a main word."""
    rest: str

    @property
    def details(self) -> frozenset[str]:
        return main_words(without_clocks(self.rest))

    @property
    def has_pronoun_object(self) -> bool:
        return _PRONOUN.match(self.rest) is not None

    def repeats(self, other: "StatedAction") -> bool:
        return bool(self.verb & other.verb) and len(self.details & other.details) >= _MIN_SHARED_WORDS


@lru_cache(maxsize=4096)
def actions_in(text: str) -> tuple[StatedAction, ...]:
    """Return what "I" did, or in a fact what "you" did."""
    return tuple(action for sentence in sentences(text.replace("’", "'")) for action in _actions(sentence))


@lru_cache(maxsize=4096)
def own_actions(sentence: str) -> tuple[StatedAction, ...]:
    """Return the actions that the speaker states as their own, and does not ask about or suppose."""
    said = re.search(r"\bI\b.*", sentence)
    is_supposed = is_question(sentence) or (said and _SUPPOSING.search(sentence[: said.start()]))
    return (
        tuple(_actions(re.sub(r"\byou\b", "them", said[0], flags=re.I))) if said and not is_supposed else ()
    )


def admitted_action(fact: str, reply: str, allowed: Sequence[str]) -> str | None:
    """Find the sentence that repeats an action of the fact, unless an `allowed` text tells of it too."""
    for sentence, action in _admitted_in(reply):
        is_hidden = any(map(action.repeats, actions_in(fact)))
        if is_hidden and not any(action.repeats(known) for text in allowed for known in actions_in(text)):
            return sentence
    return None


@lru_cache(maxsize=4096)
def _admitted_in(reply: str) -> tuple[tuple[str, StatedAction], ...]:
    said = sentences(spoken(reply).replace("’", "'"))
    return tuple((sentence, action) for sentence in said for action in own_actions(sentence))


def _is_past(verb: str) -> bool:
    return has_cue("past", verb) or has_cue("irregular_past", verb)


def _actions(sentence: str) -> Iterator[StatedAction]:
    doers = list(_SUBJECT.finditer(sentence))
    for doer, following in zip(doers, [*doers[1:], None], strict=False):
        if _SUPPOSING.search(" ".join(sentence[: doer.start()].split()[-2:])):
            continue
        rest = _END.split(sentence[doer.end() : following.start() if following else None])[0]
        breaks = [found for found in _NEXT_ACTION.finditer(rest) if _is_past(found[1])]
        starts, ends = [0, *(found.end() for found in breaks)], [*(found.start() for found in breaks), None]
        for start, end in zip(starts, ends, strict=True):
            verb, _, details = rest[start:end].partition(" ")
            if _SUPPOSING.fullmatch(verb):
                break
            if not re.match(r"no\b|nothing\b", details):
                yield StatedAction(main_words(verb), details)
