"""Find a change of mind: "Coding sounds so interesting" and then "I'm not interested in coding".

A remark has no place, time or deed to go by, so the inference model must be sure of it in both directions.
"""

import re
from collections.abc import Iterator, Sequence

from studio.language.claims.cues import has
from studio.language.claims.model import Claim
from studio.language.claims.weighing import Weighed
from studio.language.sentences import estimate_tokens
from studio.language.words import main_words
from studio.schema.ports import Models
from studio.schema.terms import Language

_SURE = 0.97
_CONFIDENCE = 0.85
_LEAST_LIKENESS = 0.2
_MOST_ASKED = 2
_MOST_TOKENS = 60
# Among many remarks, two will always seem to clash.
_MOST_CLAIMS = 30
_OWN = re.compile(r"\b(?:I|me|my|we|our)\b", re.I)


def opposed_remarks(earlier: Sequence[Claim], later: Sequence[Claim], models: Models) -> Iterator[Weighed]:
    """English only: the Korean model is seldom sure enough."""
    old = [(index, claim.text) for index, claim in enumerate(earlier) if claim.remark]
    new = [claim for claim in later if claim.remark]
    if not (old and new and len(earlier) <= _MOST_CLAIMS and (reader := models(Language.ENGLISH))):
        return
    pairs = [
        (float(first @ second), index, text, claim)
        for (index, text), first in zip(old, reader.vectors([text for _, text in old]), strict=True)
        for claim, second in zip(new, reader.vectors([claim.text for claim in new]), strict=True)
        if estimate_tokens(text + claim.text) <= _MOST_TOKENS and not _is_of_another(text, claim.text)
    ]
    for likeness, index, text, claim in sorted(pairs, key=lambda pair: -pair[0])[:_MOST_ASKED]:
        is_related = main_words(text) & main_words(claim.text) or has("taste", f"{text} {claim.text}")
        is_related = is_related and likeness > _LEAST_LIKENESS
        both_ways = ((claim.text, text), (text, claim.text))
        if is_related and all(reader.infer(*way).contradiction > _SURE for way in both_ways):
            yield Weighed(index, claim, _CONFIDENCE)


def _is_of_another(earlier: str, later: str) -> bool:
    """ "The Major owns a gun" is nothing against "I don't own a gun"."""
    is_theirs = not _OWN.search(later) or has("family", later[:24]) or has("associate", later[:24])
    return bool(_OWN.search(earlier)) and is_theirs and not has("taste", earlier)
