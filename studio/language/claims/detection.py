"""Find the earlier claims that something just said goes against."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from studio.language.claims.changes_of_mind import opposed_remarks
from studio.language.claims.implied_times import with_implied_times
from studio.language.claims.inference import weigh
from studio.language.claims.parsed_claim import ParsedClaim
from studio.language.claims.rules import PairVerdict, compare_claims
from studio.schema.ports import Models

# Two plain claims leave little doubt, but the words were read by rule.
_RULE_CONFIDENCE = 0.9


class Method(StrEnum):
    EVIDENCE = "evidence"
    TWO_PLACES = "two places at once"
    DENIED = "denied and claimed"
    INFERENCE = "inference model"
    JUDGE = "judge"


class Clash(NamedTuple):
    earlier: int
    """An index into the earlier claims."""
    later: ParsedClaim
    confidence: float
    method: Method


_METHODS = {PairVerdict.TWO_PLACES: Method.TWO_PLACES, PairVerdict.DENIED: Method.DENIED}


def clashes(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim], models: Models, least: float
) -> list[Clash]:
    """Those that are surer than `least`: what the rules find, or else what the models do, surest first."""
    earlier, later = with_implied_times(earlier, later)
    found = list(by_rules(earlier, later))
    settled = {clash.later.sentence for clash in found}
    rest = [claim for claim in later if claim.sentence not in settled]
    weighted = sorted(weigh(earlier, rest, models, least), key=lambda pair: -pair.confidence)
    if not found and not any(pair.confidence > least for pair in weighted):
        weighted += opposed_remarks(earlier, later, models)
    found += [Clash(index, claim, round(sure, 3), Method.INFERENCE) for index, claim, sure in weighted]
    return [clash for clash in found if clash.confidence > least]


def worth_asking(earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim]) -> list[Clash]:
    """With no models, shared words have to show which open pairs a judge should look at."""
    alike = [
        (shared, index, claim)
        for claim in later
        for index, old in enumerate(earlier)
        if (shared := len(old.what & claim.what)) > (old.negated == claim.negated)
    ]
    alike.sort(key=lambda pair: -pair[0])
    return [
        Clash(i, claim, 0, Method.JUDGE)
        for _, i, claim in alike
        if compare_claims(earlier[i], claim) is PairVerdict.OPEN
    ]


def by_rules(earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim]) -> Iterator[Clash]:
    for claim in later:
        for index, old in enumerate(earlier):
            if method := clash_by_rule(old, claim):
                yield Clash(index, claim, _RULE_CONFIDENCE, method)


def clash_by_rule(one: ParsedClaim, other: ParsedClaim) -> Method | None:
    """How the two cannot both be true, if their parts alone show it."""
    is_rival = (one.where and other.where) or (one.negated != other.negated and one.what & other.what)
    return _METHODS.get(compare_claims(one, other)) if is_rival else None
