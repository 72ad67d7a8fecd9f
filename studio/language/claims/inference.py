"""Find contradictions with the text models, among the pairs of claims that the rules leave open."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from studio.language.claims.parsed_claim import SPEAKER, ParsedClaim
from studio.language.claims.rules import Clash, Method, PairVerdict, are_simultaneous, compare_claims
from studio.language.claims.times import without_clocks
from studio.language.text.patterns import has_cue
from studio.language.text.surface import estimate_tokens, language_of
from studio.language.text.weights import MAX_LOG_ODDS, Features, log_odds, probability
from studio.schema.ports import Models, TextModels
from studio.schema.terms import Language

UNSURE_ABOVE = 0.3
"""The confidence below which a pair is not worth a judge's time."""

MIN_CONTRADICTION = 0.5

# Tokens, not a deadline, so that a slow machine finds what a fast one does.
_TOKEN_BUDGET = 100
_MAX_INFERENCES = 3
_MAX_NEIGHBOURS = 20
# The Korean embeddings often see nothing alike in two sentences about the same thing.
_MIN_SIMILARITY = {Language.ENGLISH: 0.15, Language.KOREAN: -1}
_TYPICAL_CLAIM_COUNT = 5
_MAX_LOG_CLAIM_COUNT = 1.45


class ClaimPair(NamedTuple):
    earlier: int
    """An index into the earlier claims."""
    later: ParsedClaim
    features: Features
    """What is known before the inference model is asked."""


def inferred_clashes(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models, threshold: float
) -> Iterator[Clash]:
    """Put the few likeliest pairs to the inference model, except any that could not pass `threshold`."""

    def confidence(pair: ClaimPair, **inferred: float) -> float:
        return probability("contradiction", language_of(pair.later.text), {**pair.features, **inferred})

    budget, asked = _TOKEN_BUDGET, set[tuple[str, str]]()
    for pair in sorted(similar_claims(earlier, later, models), key=confidence, reverse=True):
        if len(asked) == _MAX_INFERENCES or confidence(pair, contradiction=MAX_LOG_ODDS) <= threshold:
            return
        old, new = earlier[pair.earlier], pair.later
        cost, reader = estimate_tokens(f"{new.text} {old.text}"), models(language_of(new.text))
        if not reader or (new.text, old.text) in asked or (asked and cost > budget):
            continue
        if compare_claims(old, new) is PairVerdict.OPEN:
            budget -= cost
            asked.add((new.text, old.text))
            if inferred := one_way_inference(old, new, reader):
                yield Clash(pair.earlier, new, round(confidence(pair, **inferred), 3), Method.INFERENCE)


def similar_claims(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models
) -> Iterator[ClaimPair]:
    """Pair each later claim with the earlier ones whose embeddings are nearest."""
    import numpy as np

    for language in Language:
        new = [claim for claim in later if _is_comparable(claim, language)]
        old = [index for index, claim in enumerate(earlier) if new and _is_comparable(claim, language)]
        if not old or not (reader := models(language)):
            continue
        old_vectors = np.array(reader.vectors([earlier[index].text for index in old]))
        for claim, vector in zip(new, reader.vectors([claim.text for claim in new]), strict=True):
            similarities = old_vectors @ vector
            for row in np.argsort(-similarities, kind="stable")[:_MAX_NEIGHBOURS]:
                if (similarity := float(similarities[row])) > _MIN_SIMILARITY[language]:
                    features = _features(earlier[old[row]], claim, similarity, len(old))
                    yield ClaimPair(old[row], claim, features)


def one_way_inference(earlier: ParsedClaim, later: ParsedClaim, reader: TextModels) -> Features | None:
    """Return the inference model's feature for a pair, or None if it sees no contradiction."""
    contradiction = reader.infer(later.text, earlier.text).contradiction
    return {"contradiction": log_odds(contradiction)} if contradiction > MIN_CONTRADICTION else None


def _is_comparable(claim: ParsedClaim, language: Language) -> bool:
    return bool(claim.what) and not claim.hedged and language_of(claim.text) is language


def _features(earlier: ParsedClaim, later: ParsedClaim, similarity: float, claim_count: int) -> Features:
    shared, texts = len(earlier.what & later.what), (earlier.text, later.text)
    is_denial = earlier.negated and earlier.who == SPEAKER and 0 < len(earlier.what) <= 3 * shared
    is_unrelated_past = not shared and any(has_cue("past", text) for text in texts)
    # The more that was said, the likelier that something in it only seems to clash. Denials are few.
    log_count = math.log(claim_count / _TYPICAL_CLAIM_COUNT)
    return {
        "similarity": similarity,
        "shared_words": min(shared, 2),
        "both_have_numbers": shared > 0 and all(has_cue("number", without_clocks(text)) for text in texts),
        "simultaneous": are_simultaneous(earlier, later),
        "unrelated_past_events": is_unrelated_past and not earlier.negated,
        "unrelated_past_denial": is_unrelated_past and earlier.negated,
        "own_denial": is_denial,
        "few_earlier_claims": max(-log_count, 0),
        "many_earlier_claims": 0 if is_denial else min(max(log_count, 0), _MAX_LOG_CLAIM_COUNT),
        "many_claims_before_denial": max(log_count, 0) if is_denial else 0,
    }
