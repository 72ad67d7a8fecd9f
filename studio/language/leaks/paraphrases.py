"""Notice, with the text models, a reply that gives something away in other words."""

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
from studio.language.text.weights import Features, log_odds, probability
from studio.schema.ports import TextModels, Vector
from studio.schema.terms import Language

_MIN_FACT_SIMILARITY = 0.2
_KILLING = {Language.ENGLISH: "I killed someone.", Language.KOREAN: "제가 사람을 죽였습니다."}
# The inference model catches no tuning row below these. To the Korean embeddings, any two deeds are alike.
_MIN_KILLING_SIMILARITY = {Language.ENGLISH: 0.35, Language.KOREAN: 0.5}
_SURE_ENTAILMENT = 0.7
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine|we|our|제|내|저는|우리)\b", re.I)
_PASSAGE_TOKENS = 60
_MAX_LOG_ODDS = 4.0


class Paraphrase(NamedTuple):
    fact: int
    """An index into the facts."""
    sentence: str
    features: Features


def paraphrase_of(
    facts: Sequence[str], question: str, reply: str, allowed: Sequence[str], models: TextModels
) -> Paraphrase | None:
    """Find the sentence of a reply that gives away one of the facts, which address the suspect as "you"."""
    found = possible_paraphrase(facts, question, reply, allowed, models)
    return found if found and probability("paraphrase", language_of(reply), found.features) > 0.5 else None


def possible_paraphrase(
    facts: Sequence[str], question: str, reply: str, allowed: Sequence[str], models: TextModels
) -> Paraphrase | None:
    """Find the sentence that is nearest to a fact. One that is nearer to an `allowed` text is safe."""
    said = [sentence for sentence in sentences(spoken(reply)) if not is_question(sentence)]
    parts = [(index, first_person(part)) for index, fact in enumerate(facts) for part in sentences(fact)]
    if not said or not parts:
        return None
    hidden = models.vectors([part for _, part in parts])
    open_lines = _open_lines(tuple(allowed), models)
    nearest = []
    for number, vector in enumerate(models.vectors(said)):
        similarity, row = max((float(vector @ other), row) for row, other in enumerate(hidden))
        if similarity > _MIN_FACT_SIMILARITY and all(
            similarity > float(vector @ line) for line in open_lines
        ):
            nearest.append((similarity, number, *parts[row]))
    if not nearest:
        return None
    similarity, number, index, part = max(nearest)
    # The model wants every detail of a fact. Half of one shows only as a faint yes, with no sign of a no.
    inference = models.infer(_passage(question, said, number), part)
    claims = [claim for claim in claims_in(said[number], True) if not claim.remark]
    is_own = any(map(_is_own_action, claims))
    is_apart = all(claim.negated for claim in claims) or not (_FIRST_PERSON.search(said[number]) or is_own)
    if claims and is_apart and inference.entailment < _SURE_ENTAILMENT:
        return None  # A denial, or what someone else did.
    features = {
        "similarity": similarity,
        "entailment": log_odds(inference.entailment, _MAX_LOG_ODDS),
        "contradiction": log_odds(inference.contradiction, _MAX_LOG_ODDS),
        "own_action": is_own,
        "asks_a_question": "?" in reply,
    }
    return Paraphrase(index, said[number], features)


@lru_cache(maxsize=16)
def _open_lines(allowed: tuple[str, ...], models: TextModels) -> list[Vector]:
    return models.vectors([first_person(part) for text in allowed for part in sentences(text)])


def _passage(question: str, said: Sequence[str], number: int) -> str:
    """Return one sentence, with the question and as many of its neighbours as there is room for."""
    kept = {number}
    for other in sorted(range(len(said)), key=lambda place: abs(place - number)):
        if estimate_tokens(" ".join(said[place] for place in (*kept, other))) <= _PASSAGE_TOKENS:
            kept.add(other)
    asked = [
        sentence for sentence in sentences(question)[-1:] if estimate_tokens(sentence) <= _PASSAGE_TOKENS // 2
    ]
    return " ".join([*asked, *(said[place] for place in sorted(kept))])


def confession_in(claims: Sequence[ParsedClaim], models: TextModels) -> str | None:
    """Find the sentence in which the speaker confesses to a killing in other words."""
    own = list(
        dict.fromkeys(
            claim.sentence for claim in claims if claim.who == SPEAKER and claim.what and not claim.hedged
        )
    )
    if not own:
        return None
    killing = _KILLING[language := language_of(own[0])]
    wanted, *vectors = models.vectors([killing, *own])
    similarity, sentence = max(zip((float(wanted @ vector) for vector in vectors), own, strict=True))
    if similarity <= _MIN_KILLING_SIMILARITY[language]:
        return None
    return sentence if models.infer(sentence, killing).entailment > _SURE_ENTAILMENT else None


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
