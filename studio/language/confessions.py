"""Notice, by rules alone, a text in which the speaker owns to a killing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from studio.language.assertions import stated_phrases
from studio.language.patterns import any_name, compiled
from studio.language.sentences import QUOTATION, has_hangul, is_question, name_forms, sentences, straightened
from studio.language.word_lists import data

_TAG_QUESTION = re.compile(r",? (?:all right|alright|okay|ok|you see|happy|satisfied)\?+$", re.IGNORECASE)


@lru_cache(maxsize=4096)
def confession(text: str, question: str = "", victim: str = "", phrases: Sequence[str] = ()) -> str | None:
    """The sentence that confesses, in a known wording or in one of the writer's `phrases`."""
    plain = straightened(text)
    # What they quote is someone else's, unless it is all that they say.
    own = unquoted if re.search(r"\w", unquoted := QUOTATION.sub("“”.", plain)) else plain.strip('"“”')
    if _pattern(victim, "agrees").match(own) and _pattern(victim, "question", "charge").search(question):
        return text
    is_about_another_deed = bool(
        _pattern(victim, "question", "deed").search(question)
        and not _pattern(victim, "question", "killing").search(question)
    )
    for sentence in sentences(own):
        said = _pattern(victim, "harmless").sub("…", _TAG_QUESTION.sub(".", sentence))
        if _pattern(victim, "owns").match(said):
            if not is_about_another_deed:
                return sentence
        elif _admits(said, victim) or stated_phrases(phrases, said):
            return sentence
    return None


def _admits(sentence: str, victim: str) -> bool:
    if is_question(sentence):
        return False
    said = _pattern(victim, "cleft").sub("I", sentence)
    if said != sentence and _pattern(victim, "owns").match(said):
        return True
    for found in _pattern(victim, "admits").finditer(said):
        before, after = said[: found.start()], said[found.end() :]
        is_anothers = has_hangul(found[0]) and _pattern(victim, "other_doer").search(before)
        is_cancelled = _pattern(victim, "cancels_before").search(before)
        if not (is_anothers or is_cancelled or _pattern(victim, "cancels_after").match(after)):
            return True
    return False


@lru_cache(maxsize=256)
def _pattern(victim: str, *keys: str) -> re.Pattern[str]:
    lines = file = data("confessions")
    for key in keys:
        lines = lines[key]
    return compiled(str(lines), {**file["parts"], "victim": any_name(name_forms(victim))})
