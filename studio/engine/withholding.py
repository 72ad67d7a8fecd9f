"""Keep from the actor any sentence of a suspect's own files that gives away a locked secret."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from studio.engine import secrets
from studio.engine.character import Character
from studio.language.leaks import admitted_action, first_person, taken_as_true
from studio.language.text import any_name, name_forms, phrases_in, sentences
from studio.schema.text import Text


class Exposure(NamedTuple):
    sentence: str
    secret: str
    """Its id, or empty for a confession."""


def withheld(text: Text, character: Character, unlocked: Sequence[str], tells_only: bool = False) -> Text:
    """The text without its exposures."""
    left = str(text)
    for sentence, _ in exposures(text, character, tuple(unlocked), tells_only):
        left = left.replace(sentence, "")
    return text if left == text else Text.at(re.sub(" +", " ", left).strip(), text.source)


@lru_cache(maxsize=1024)
def exposures(
    text: str, character: Character, unlocked: tuple[str, ...] = (), tells_only: bool = False
) -> tuple[Exposure, ...]:
    """The sentences that hold a locked secret's tell and, unless `tells_only`, its deed or a confession."""
    locked = [secret for secret in character.suspect.secrets if secret.id not in unlocked]

    def exposed(sentence: str) -> Iterator[str]:
        wordings = _as_their_own(sentence, character)
        for secret in locked:
            is_told = any(phrases_in(secret.tells, wording) for wording in (sentence, *wordings))
            if is_told or (not tells_only and any(admitted_action(secret.fact, one, ()) for one in wordings)):
                yield str(secret.id)
        is_confession = not tells_only and any(map(character.confession_in, wordings))
        if is_confession and not secrets.may_confess(unlocked, character):
            yield ""

    found = ((sentence, next(exposed(sentence), None)) for sentence in sentences(text))
    return tuple(Exposure(sentence, secret) for sentence, secret in found if secret is not None)


def _as_their_own(sentence: str, character: Character) -> list[str]:
    """Reword a sentence in the first person, from "you", their name, or no subject at all."""
    own = any_name(name_forms(character.suspect.name))
    wordings = [first_person(sentence), re.sub(rf"^{own}(?:[은는이가](?= ))?", "I", sentence)]
    if character.guilty and sentence.isascii():
        they = re.sub(rf"\b(?:[Ss]he|[Hh]e|{own})\b(?!')", "I", sentence)
        wordings += [they, f"I {sentence[0].lower()}{sentence[1:]}"]
    return list(dict.fromkeys((*wordings, *map(taken_as_true, wordings))))
