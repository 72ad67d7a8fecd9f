"""Find a change of mind: "Coding sounds so interesting" and then "I'm not interested in coding".

A remark has no place, time or action to go by, so whole sentences are put to the inference model, both ways.
"""

import math
import re
from collections.abc import Iterator, Sequence

from studio.language.claims import english
from studio.language.claims.inference import MIN_CONTRADICTION, ClaimPair
from studio.language.claims.parsed_claim import ParsedClaim
from studio.language.claims.rules import Clash, Method
from studio.language.claims.times import parse_time
from studio.language.text.patterns import has_cue
from studio.language.text.surface import estimate_tokens, is_question
from studio.language.text.weights import MAX_LOG_ODDS, Features, log_odds, probability
from studio.language.text.words import main_words
from studio.schema.ports import Models, TextModels
from studio.schema.terms import Language

_CONFIDENCE = 0.85
_MIN_SIMILARITY = 0.1
_MAX_PAIRS = 2
_MAX_TOKENS = 80
# Among many remarks, two will always seem to clash.
_TYPICAL_REMARK_COUNT = 5
_MAX_REMARKS = 24
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|we|our)\b", re.I)
_BEST_INFERENCE = {"weaker_contradiction": MAX_LOG_ODDS, "stronger_contradiction": MAX_LOG_ODDS}


def changes_of_mind(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models
) -> Iterator[Clash]:
    """Yield each later remark that reverses an earlier one. English only: Korean's model is seldom sure."""
    if not (any(claim.remark for claim in later) and (reader := models(Language.ENGLISH))):
        return
    for pair in similar_remarks(earlier, later, reader):
        if not _is_likely(pair, _BEST_INFERENCE):
            continue
        inferred = two_way_inference(earlier[pair.earlier], pair.later, reader)
        if inferred and _is_likely(pair, inferred):
            yield Clash(pair.earlier, pair.later, _CONFIDENCE, Method.INFERENCE)


def similar_remarks(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], reader: TextModels
) -> list[ClaimPair]:
    """Return the few pairs of remarks whose embeddings are nearest."""
    old = [(index, claim.text) for index, claim in enumerate(earlier) if claim.remark]
    new = [claim for claim in later if claim.remark and not is_question(claim.text)]
    if not (old and new) or len(old) > _MAX_REMARKS:
        return []
    pairs = [
        (similarity, index, text, claim)
        for (index, text), first in zip(old, reader.vectors([text for _, text in old]), strict=True)
        for claim, second in zip(new, reader.vectors([claim.text for claim in new]), strict=True)
        if (similarity := float(first @ second)) > _MIN_SIMILARITY
        and estimate_tokens(f"{text} {claim.text}") <= _MAX_TOKENS
    ]
    return [
        ClaimPair(index, claim, _features(text, claim.text, similarity, len(old)))
        for similarity, index, text, claim in sorted(pairs, key=lambda pair: -pair[0])[:_MAX_PAIRS]
    ]


def two_way_inference(earlier: ParsedClaim, later: ParsedClaim, reader: TextModels) -> Features | None:
    """Return the inference model's features for a pair, or None if it sees no contradiction either way."""
    directions = ((later.text, earlier.text), (earlier.text, later.text))
    weaker, stronger = sorted(reader.infer(*texts).contradiction for texts in directions)
    if stronger <= MIN_CONTRADICTION:
        return None
    return {"weaker_contradiction": log_odds(weaker), "stronger_contradiction": log_odds(stronger)}


def _is_likely(pair: ClaimPair, inferred: Features) -> bool:
    return probability("change_of_mind", Language.ENGLISH, {**pair.features, **inferred}) > 0.5


def _features(earlier: str, later: str, similarity: float, remark_count: int) -> Features:
    both = (earlier, later)
    return {
        "similarity": similarity,
        "shares_a_word": bool(main_words(earlier) & main_words(later)),
        "one_negated": english.is_negated(earlier) != english.is_negated(later),
        "later_negated": english.is_negated(later),
        "earlier_is_question": is_question(earlier),
        "either_past": any(has_cue("past", text) for text in both),
        "both_past": all(has_cue("past", text) for text in both),
        "names_a_day": any(parse_time(text).days for text in both),
        "about_someone_else": _is_about_someone_else(earlier, later),
        "states_a_taste": any(has_cue("taste", text) for text in both),
        "both_first_person": all(map(_FIRST_PERSON.search, both)),
        "many_earlier_remarks": max(math.log(remark_count / _TYPICAL_REMARK_COUNT), 0),
    }


def _is_about_someone_else(earlier: str, later: str) -> bool:
    """Whether the subject changes, as from "I don't own a gun" to "The Major owns a gun"."""
    opening = later[:24]
    is_theirs = not _FIRST_PERSON.search(later) or has_cue("family", opening) or has_cue("associate", opening)
    return bool(_FIRST_PERSON.search(earlier)) and is_theirs and not has_cue("taste", earlier)
