"""Shortlist the pairs that the rules left open, and weigh what the inference model says of them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from studio.language.claims.parsed_claim import SPEAKER, ParsedClaim
from studio.language.claims.rules import PairVerdict, are_simultaneous, compare_claims
from studio.language.claims.times import without_clocks
from studio.language.text.patterns import has_cue
from studio.language.text.surface import estimate_tokens, language_of
from studio.language.text.weights import SUREST, log_odds, share_of
from studio.schema.ports import Models
from studio.schema.terms import Language

UNSURE_ABOVE = 0.3
"""A pair that is less likely than this is not worth a judge's time."""

# Tokens, not a deadline, so that a slow machine finds what a fast one does.
_TOKEN_BUDGET = 100
_MOST_PAIRS = 3
_NEAREST = 20
_SOME_RIVALS = 5
_LARGEST_CROWD = 1.45
_LEAST_CONTRADICTION = 0.5


class _Weights(NamedTuple):
    """In log odds. They were fitted to tests/labelled/tuning, and rounded."""

    start: float
    inference: float
    likeness: float
    shared_word: float
    both_count: float
    same_moment: float
    unrelated_events: float
    own_denial: float
    few_rivals: float
    many_rivals: float
    rivals_of_a_denial: float
    least_likeness: float


_WEIGHTS = {
    Language.ENGLISH: _Weights(-0.8, 0.2, 5.6, 0, 1.8, 3.1, -3.5, 0.6, 1.9, -3.2, -0.7, least_likeness=0.15),
    # Its embeddings often see nothing alike in two Korean sentences about the same thing.
    Language.KOREAN: _Weights(-3.1, 0.72, 0.7, 1.5, 0, 0, -1.2, 0, 1.8, -2.4, -0.1, least_likeness=-1),
}


class Weighed(NamedTuple):
    earlier: int
    """An index into the earlier claims."""
    later: ParsedClaim
    confidence: float


def weigh(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models, least: float
) -> Iterator[Weighed]:
    """The few likeliest pairs. One that could not be surer than `least` is not put to the model."""
    budget, asked = _TOKEN_BUDGET, set[tuple[str, str]]()
    for odds, index, claim in sorted(_shortlist(earlier, later, models), key=lambda pair: -pair[0]):
        language, texts = language_of(claim.text), (claim.text, earlier[index].text)
        weight, reader = _WEIGHTS[language].inference, models(language)
        if len(asked) == _MOST_PAIRS or share_of(odds + weight * SUREST) <= least:
            return
        cost = estimate_tokens(" ".join(texts))
        if not reader or texts in asked or (asked and cost > budget):
            continue
        if compare_claims(earlier[index], claim) is PairVerdict.OPEN:
            budget -= cost
            asked.add(texts)
            against = reader.infer(*texts).contradiction
            if against > _LEAST_CONTRADICTION:
                yield Weighed(index, claim, share_of(odds + weight * log_odds(against)))


def _shortlist(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models
) -> Iterator[tuple[float, int, ParsedClaim]]:
    """Each pair that is alike at all, with its odds before the inference model is asked."""
    import numpy as np

    for language in Language:
        new = [claim for claim in later if _is_weighed(claim, language)]
        old = [index for index, claim in enumerate(earlier) if new and _is_weighed(claim, language)]
        if not old or not (reader := models(language)):
            continue
        old_vectors = np.array(reader.vectors([earlier[index].text for index in old]))
        for claim, vector in zip(new, reader.vectors([claim.text for claim in new]), strict=True):
            likeness = old_vectors @ vector
            for place in np.argsort(-likeness, kind="stable")[:_NEAREST]:
                if likeness[place] > _WEIGHTS[language].least_likeness:
                    odds = _odds(
                        earlier[old[place]], claim, float(likeness[place]), len(old), _WEIGHTS[language]
                    )
                    yield odds, old[place], claim


def _is_weighed(claim: ParsedClaim, language: Language) -> bool:
    return bool(claim.what) and not claim.hedged and language_of(claim.text) is language


def _odds(earlier: ParsedClaim, later: ParsedClaim, likeness: float, rivals: int, weights: _Weights) -> float:
    shared = len(earlier.what & later.what)
    is_denied = earlier.negated and earlier.who == SPEAKER and 0 < len(earlier.what) <= 3 * shared
    is_past = has_cue("past", earlier.text) or has_cue("past", later.text)
    # The more that was said, the likelier that something in it only seems to clash. Denials are few.
    crowd = math.log(rivals / _SOME_RIVALS)
    return (
        weights.start
        + weights.likeness * likeness
        + weights.shared_word * min(shared, 2)
        + weights.both_count
        * bool(shared and all(has_cue("number", without_clocks(c.text)) for c in (earlier, later)))
        + weights.same_moment * are_simultaneous(earlier, later)
        + weights.unrelated_events * (is_past and not shared) * (0.4 if earlier.negated else 1)
        + weights.few_rivals * max(-crowd, 0)
        + (
            weights.own_denial + weights.rivals_of_a_denial * max(crowd, 0)
            if is_denied
            else weights.many_rivals * min(max(crowd, 0), _LARGEST_CROWD)
        )
    )
