"""See whether a reply gives something away in other words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from studio.language.claims import english, korean
from studio.language.claims.parsed_claim import SPEAKER, ParsedClaim
from studio.language.claims.parser import claims_in
from studio.language.text.patterns import has_cue
from studio.language.text.surface import (
    estimate_tokens,
    has_hangul,
    is_question,
    language_of,
    sentences,
    spoken,
)
from studio.language.text.weights import log_odds
from studio.schema.ports import TextModels
from studio.schema.terms import Language

_KILLING = {Language.ENGLISH: "I killed someone.", Language.KOREAN: "제가 사람을 죽였습니다."}
_LEAST_LIKENESS = 0.3
_BORNE_OUT = 0.7
_THEIRS = re.compile(r"\b(?:I|me|my|mine|we|our|제|내|저는|우리)\b", re.I)
_LEAST_NEARNESS = 0.2
_PASSAGE_TOKENS = 60
_SUREST = 4.0


class _Weights(NamedTuple):
    """In log odds. They were fitted to tests/labelled/tuning and to honest replies, and rounded."""

    start: float
    likeness: float
    entailment: float
    contradiction: float
    own_deed: float
    asks: float


_WEIGHTS = {
    Language.ENGLISH: _Weights(-1.2, 2.4, 0.41, -0.42, 0.6, -1.2),
    Language.KOREAN: _Weights(-3.3, 3.5, 0.25, -0.33, 1.0, 0),
}


class Paraphrase(NamedTuple):
    fact: int
    """An index into the facts."""
    sentence: str


def paraphrase_of(
    facts: Sequence[str], question: str, reply: str, allowed: Sequence[str], models: TextModels
) -> Paraphrase | None:
    """`facts` say "you". A sentence that is nearer to an `allowed` text than to any of them is safe."""
    said = [sentence for sentence in sentences(spoken(reply)) if not is_question(sentence)]
    parts = [(index, first_person(part)) for index, fact in enumerate(facts) for part in sentences(fact)]
    if not said or not parts:
        return None
    hidden = models.vectors([part for _, part in parts])
    open_lines = models.vectors([first_person(part) for text in allowed for part in sentences(text)])
    nearest = []
    for number, vector in enumerate(models.vectors(said)):
        likeness, place = max((float(vector @ other), place) for place, other in enumerate(hidden))
        if likeness > max([_LEAST_NEARNESS, *(float(vector @ line) for line in open_lines)]):
            nearest.append((likeness, number, *parts[place]))
    if not nearest:
        return None
    likeness, number, index, part = max(nearest)
    # The model wants every detail of a fact. Half of one shows only as a faint yes, with no sign of a no.
    inference = models.infer(_passage(question, said, number), part)
    claims = [claim for claim in claims_in(said[number], True) if not claim.remark]
    is_own = any(map(_is_own_action, claims))
    is_apart = all(claim.negated for claim in claims) or not (_THEIRS.search(said[number]) or is_own)
    if claims and is_apart and inference.entailment < _BORNE_OUT:
        return None  # A denial, or what someone else did.
    signs = (1, likeness, *(log_odds(share, most=_SUREST) for share in inference), is_own, "?" in reply)
    odds = sum(weight * sign for weight, sign in zip(_WEIGHTS[language_of(reply)], signs, strict=True))
    return Paraphrase(index, said[number]) if odds > 0 else None


def _passage(question: str, said: Sequence[str], number: int) -> str:
    """One sentence, with the question and as many of its neighbours as there is room for."""
    kept = {number}
    for other in sorted(range(len(said)), key=lambda place: abs(place - number)):
        if estimate_tokens(" ".join(said[place] for place in (*kept, other))) <= _PASSAGE_TOKENS:
            kept.add(other)
    asked = [
        sentence for sentence in sentences(question)[-1:] if estimate_tokens(sentence) <= _PASSAGE_TOKENS // 2
    ]
    return " ".join([*asked, *(said[place] for place in sorted(kept))])


def confession_in(claims: Sequence[ParsedClaim], models: TextModels) -> str | None:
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


def _is_own_action(claim: ParsedClaim) -> bool:
    is_theirs = (
        has_cue("past", claim.text) if has_hangul(claim.text) else re.search(r"\b(?:I|[Ww]e)\b", claim.text)
    )
    is_stated = not (claim.remark or claim.negated or has_cue("doubt", claim.text))
    return claim.who == SPEAKER and bool(is_theirs) and is_stated


@lru_cache(maxsize=4096)
def first_person(text: str) -> str:
    """Reword a text that is addressed to the actor as the suspect would say it."""
    if has_hangul(text):
        return korean.as_the_suspect(text)
    return text if re.search(r"\b(?:I|[Mm]y|me)\b", text) else english.as_the_suspect(text)
