"""Read what a speaker claims, and find the claims that cannot both be true."""

from studio.language.claims.authored import names_of, written_claim
from studio.language.claims.detection import by_rules, clash_by_rule, clashes, worth_asking
from studio.language.claims.inference import UNSURE_ABOVE
from studio.language.claims.parsed_claim import (
    DAY,
    DAY_IN_QUESTION,
    HALF_DAY,
    SOMEONE,
    SPEAKER,
    ParsedClaim,
    Span,
    Spot,
    When,
)
from studio.language.claims.parser import Names, claims_in
from studio.language.claims.places import OWN, own_spot, surely_holds
from studio.language.claims.question_context import in_context
from studio.language.claims.rules import Clash, Method
from studio.language.claims.times import clock_times, weekdays

__all__ = [
    "DAY",
    "DAY_IN_QUESTION",
    "HALF_DAY",
    "OWN",
    "SOMEONE",
    "SPEAKER",
    "UNSURE_ABOVE",
    "Clash",
    "Method",
    "Names",
    "ParsedClaim",
    "Span",
    "Spot",
    "When",
    "by_rules",
    "claims_in",
    "clash_by_rule",
    "clashes",
    "clock_times",
    "in_context",
    "names_of",
    "own_spot",
    "surely_holds",
    "weekdays",
    "worth_asking",
    "written_claim",
]
