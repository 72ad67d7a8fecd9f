"""See whether a reply gives something away in other words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from studio.language.claims import english, korean
from studio.language.claims.cues import has
from studio.language.claims.model import SPEAKER, Claim
from studio.language.sentences import has_hangul, language_of, sentences
from studio.language.words import main_words
from studio.schema.ports import TextModels
from studio.schema.terms import Language

_KILLING = {Language.ENGLISH: "I killed someone.", Language.KOREAN: "제가 사람을 죽였습니다."}
_LEAST_LIKENESS = 0.3
_ALIKE = {Language.ENGLISH: 0.4, Language.KOREAN: 0.52}
_NO_SHARED_WORD = 0.1
_BORNE_OUT = 0.7
_GAINSAID = 0.1
_MOST_ASKED = 2


class Paraphrase(NamedTuple):
    fact: int
    """An index into the facts."""
    sentence: str


def paraphrase_of(
    facts: Sequence[str], claims: Sequence[Claim], allowed: Sequence[str], models: TextModels
) -> Paraphrase | None:
    """`facts` say "you". A sentence that is nearer to an `allowed` text than to any of them is safe."""
    said = list(dict.fromkeys(claim.sentence for claim in claims if claim.what))
    parts = [(index, _first_person(part)) for index, fact in enumerate(facts) for part in sentences(fact)]
    if not said or not parts:
        return None
    hidden = models.vectors([part for _, part in parts])
    open_lines = models.vectors([_first_person(part) for text in allowed for part in sentences(text)])
    nearest = []
    for sentence, vector in zip(said, models.vectors(said), strict=True):
        likeness, place = max((float(vector @ other), place) for place, other in enumerate(hidden))
        if likeness > max([_LEAST_LIKENESS, *(float(vector @ line) for line in open_lines)]):
            nearest.append((likeness, sentence, *parts[place]))
    for likeness, sentence, index, part in sorted(nearest, reverse=True)[:_MOST_ASKED]:
        inference = models.infer(sentence, part)
        is_own = any(_is_own_deed(claim) for claim in claims if claim.sentence == sentence)
        # The model wants every detail of a fact, so half of one shows only as being alike and not opposed.
        is_part = likeness > _ALIKE[language_of(sentence)] + _NO_SHARED_WORD * main_words(
            sentence
        ).isdisjoint(main_words(part))
        if inference.entailment > _BORNE_OUT or (is_own and is_part and inference.contradiction < _GAINSAID):
            return Paraphrase(index, sentence)
    return None


def confession_in(claims: Sequence[Claim], models: TextModels) -> str | None:
    own = list(
        dict.fromkeys(
            claim.sentence for claim in claims if claim.who == SPEAKER and claim.what and not claim.hedged
        )
    )
    if not own:
        return None
    killing = _KILLING[language_of(own[0])]
    wanted, *vectors = models.vectors([killing, *own])
    likeness, sentence = max(
        (float(wanted @ vector), said) for vector, said in zip(vectors, own, strict=True)
    )
    is_meant = likeness > _LEAST_LIKENESS and models.infer(sentence, killing).entailment > _BORNE_OUT
    return sentence if is_meant else None


def _is_own_deed(claim: Claim) -> bool:
    is_theirs = (
        has("past", claim.text) if has_hangul(claim.text) else re.search(r"\b(?:I|[Ww]e)\b", claim.text)
    )
    return claim.who == SPEAKER and bool(is_theirs) and not claim.negated and not has("doubt", claim.text)


def _first_person(text: str) -> str:
    if has_hangul(text):
        return korean.as_the_suspect(text)
    return text if re.search(r"\b(?:I|[Mm]y|me)\b", text) else english.as_the_suspect(text)
