"""Find a change of mind: "Coding sounds so interesting" and then "I'm not interested in coding".

A remark has no place, time or deed to go by, so whole sentences are put to the inference model, both ways.
"""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from studio.language.claims import english
from studio.language.claims.inference import Weighed
from studio.language.claims.parsed_claim import ParsedClaim
from studio.language.claims.times import parse_time
from studio.language.text.patterns import has_cue
from studio.language.text.surface import estimate_tokens, is_question
from studio.language.text.weights import SUREST, log_odds
from studio.language.text.words import main_words
from studio.schema.ports import Models
from studio.schema.terms import Language

_CONFIDENCE = 0.85
_LEAST_LIKENESS = 0.1
_LEAST_CONTRADICTION = 0.5
_MOST_ASKED = 2
_MOST_TOKENS = 80
# Among many remarks, two will always seem to clash.
_SOME_REMARKS = 5
_MOST_REMARKS = 24
_OWN = re.compile(r"\b(?:I|me|my|we|our)\b", re.I)

# In log odds. They were fitted to tests/labelled/tuning and to small talk (see docs/figures.md), and rounded.
_WEAKER_WAY, _SURER_WAY = 0.075, 0.195


class _Signs(NamedTuple):
    start: float
    likeness: float
    shared_word: float
    one_denies: float
    later_denies: float
    earlier_asks: float
    either_past: float
    both_past: float
    dated: float
    of_another: float
    taste: float
    both_own: float
    crowd: float


_WEIGHTS = _Signs(-3.3, 2.28, 0.72, 0.47, 0.84, 1.05, -0.95, -0.31, -1.68, -1.21, 0.79, 1.12, -2.75)


def opposed_remarks(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models
) -> Iterator[Weighed]:
    """English only: the Korean model is seldom sure enough."""
    old = [(index, claim.text) for index, claim in enumerate(earlier) if claim.remark]
    new = [claim for claim in later if claim.remark and not is_question(claim.text)]
    if not (old and new and len(old) <= _MOST_REMARKS and (reader := models(Language.ENGLISH))):
        return
    pairs = [
        (likeness, index, text, claim)
        for (index, text), first in zip(old, reader.vectors([text for _, text in old]), strict=True)
        for claim, second in zip(new, reader.vectors([claim.text for claim in new]), strict=True)
        if (likeness := float(first @ second)) > _LEAST_LIKENESS
        and estimate_tokens(f"{text} {claim.text}") <= _MOST_TOKENS
    ]
    for likeness, index, text, claim in sorted(pairs, key=lambda pair: -pair[0])[:_MOST_ASKED]:
        signs = _signs(text, claim.text, likeness, len(old))
        odds = sum(weight * sign for weight, sign in zip(_WEIGHTS, signs, strict=True))
        if odds + (_WEAKER_WAY + _SURER_WAY) * SUREST <= 0:
            continue
        ways = sorted(reader.infer(*way).contradiction for way in ((claim.text, text), (text, claim.text)))
        weaker, surer = map(log_odds, ways)
        if ways[-1] > _LEAST_CONTRADICTION and odds + _WEAKER_WAY * weaker + _SURER_WAY * surer > 0:
            yield Weighed(index, claim, _CONFIDENCE)


def _signs(earlier: str, later: str, likeness: float, remarks: int) -> _Signs:
    both = (earlier, later)
    return _Signs(
        start=1,
        likeness=likeness,
        shared_word=bool(main_words(earlier) & main_words(later)),
        one_denies=english.is_negated(earlier) != english.is_negated(later),
        later_denies=english.is_negated(later),
        earlier_asks=is_question(earlier),
        either_past=any(has_cue("past", text) for text in both),
        both_past=all(has_cue("past", text) for text in both),
        dated=any(parse_time(text).days for text in both),
        of_another=_is_of_another(earlier, later),
        taste=any(has_cue("taste", text) for text in both),
        both_own=all(map(_OWN.search, both)),
        crowd=max(math.log(remarks / _SOME_REMARKS), 0),
    )


def _is_of_another(earlier: str, later: str) -> bool:
    """ "The Major owns a gun" is nothing against "I don't own a gun"."""
    is_theirs = not _OWN.search(later) or has_cue("family", later[:24]) or has_cue("associate", later[:24])
    return bool(_OWN.search(earlier)) and is_theirs and not has_cue("taste", earlier)
