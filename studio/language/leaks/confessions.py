"""Notice, by rules alone, a text in which the speaker confesses to a killing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from textwrap import wrap

from studio.language.leaks.stated import stated_phrases
from studio.language.text.patterns import data_pattern
from studio.language.text.surface import (
    QUOTATION,
    has_hangul,
    is_question,
    name_forms,
    sentences,
    spoken,
    straightened,
)

_MAX_ACTIONS = 3
_MAX_SENTENCE_LENGTH = 400
_PAUSE = re.compile(r"(?:\.{3}|…) (?=[a-z])| (\w)-(?=\1)")
_TAG_QUESTION = re.compile(
    r",? (?:all right|alright|okay|ok|you see|(?:are you )?(?:happy|satisfied)(?: now)?)\?+$", re.IGNORECASE
)
_STRESSED = re.compile(r"(?<![^\s])(\*{1,2}|_)(me|I|did|killed|was)\1", re.IGNORECASE)


@lru_cache(maxsize=4096)
def confession(text: str, question: str = "", victim: str = "", phrases: Sequence[str] = ()) -> str | None:
    """Find the sentence that confesses, in a known wording or in one of the writer's `phrases`."""
    plain = _STRESSED.sub(r"\2", straightened(text))
    # What they quote is someone else's, unless it is all that they say.
    own = unquoted if re.search(r"\w", unquoted := QUOTATION.sub("“”.", plain)) else plain.strip('"“”')
    if _agrees_to_a_charge(spoken(own), question, victim):
        return text
    is_about_another_action = bool(
        _pattern(victim, "question", "deed").search(question)
        and not _pattern(victim, "question", "killing").search(question)
    )
    said = _pieces(_PAUSE.sub(" ", own))
    return next((one for one in said if _confesses(one, is_about_another_action, victim, phrases)), None)


@lru_cache(maxsize=4096)  # A writer's sentence comes back in answer to many questions.
def _confesses(sentence: str, is_about_another_action: bool, victim: str, phrases: Sequence[str]) -> bool:
    said = _pattern(victim, "harmless").sub("…", _TAG_QUESTION.sub(".", sentence))
    if _pattern(victim, "owns").match(spoken(said)) and not _is_echo(spoken(said)):
        return not is_about_another_action
    return _admits(said, victim) or _has_phrase(said, phrases, victim)


def touches_guilt(text: str) -> bool:
    """Whether a writer's text speaks of the killing, or of keeping something hidden."""
    return _pattern("", "touches_guilt").search(text) is not None


def taken_as_true(sentence: str) -> str:
    """Remove a start such as "Nobody knows that" from a first-person sentence."""
    return _pattern("", "takes_as_true").sub("", sentence)


def _pieces(text: str) -> Iterator[str]:
    """Yield the sentences, with long ones cut up, since the patterns slow with the square of the length."""
    for sentence in sentences(text):
        yield from (
            wrap(sentence, _MAX_SENTENCE_LENGTH) if len(sentence) > _MAX_SENTENCE_LENGTH else [sentence]
        )


def _agrees_to_a_charge(reply: str, question: str, victim: str) -> bool:
    opening = islice(_pieces(reply.strip(" .…")), 1)
    return bool(
        _pattern(victim, "question", "charge").search(question)
        and any(_pattern(victim, "agrees").match(one) and not _is_echo(one) for one in opening)
        and not _pattern(victim, "denies").search(reply)
    )


def _is_echo(sentence: str) -> bool:
    """Whether it is a Korean question. "Me?" and "Pardon?" are spelt just as "It was me" and "Yes" are."""
    return has_hangul(sentence) and is_question(sentence)


def _has_phrase(sentence: str, phrases: Sequence[str], victim: str) -> bool:
    before = sentence[: max(sentence.rfind("I "), 0)]
    return bool(stated_phrases(phrases, sentence)) and not _is_cancelled(before, victim)


def _is_cancelled(before: str, victim: str) -> bool:
    """Whether the words that lead up to a confession, in its own clause, take it back."""
    clause = _pattern(victim, "new_clause").split(before)[-1]
    return _pattern(victim, "cancels_before").search(clause) is not None


def _admits(sentence: str, victim: str) -> bool:
    if is_question(sentence):
        return False
    said = _pattern(victim, "cleft").sub("I", sentence)
    if said != sentence and _pattern(victim, "owns").match(said):
        return True
    for _ in range(_MAX_ACTIONS):
        said, count = _pattern(victim, "next_deed").subn(r"\1; I ", said)
        if not count:
            break
    for found in _pattern(victim, "admits").finditer(said):
        before, after = said[: found.start()], said[found.end() :]
        is_anothers = has_hangul(found[0]) and _pattern(victim, "other_doer").search(before)
        if not (
            is_anothers or _is_cancelled(before, victim) or _pattern(victim, "cancels_after").match(after)
        ):
            return True
    return False


@lru_cache(maxsize=256)
def _pattern(victim: str, *keys: str) -> re.Pattern[str]:
    return data_pattern("confessions", keys, victim=name_forms(victim))
