"""Decide by rule whether two claims clash, where their parts alone are enough."""

import re
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from studio.language.claims import places
from studio.language.claims.parsed_claim import (
    ANOTHER_DAY,
    AS_A_RULE,
    DAY,
    HALF_DAY,
    LATELY,
    LONG_AGO,
    SOMEONE,
    SPEAKER,
    THAT_DAY,
    YESTERDAY,
    ParsedClaim,
    Span,
    When,
)
from studio.language.claims.times import weekdays
from studio.language.text.data_files import word_list
from studio.language.text.patterns import has_cue

_SPEAKERS_OWN = re.compile(r"\b(?:my|our|제|내|우리|저희)\b", re.I)
_SAME_ACTION_OVERLAP = 0.6
_MIN_DENIED_WORDS = 2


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


class PairVerdict(Enum):
    COMPATIBLE = auto()
    OPEN = auto()
    TWO_PLACES = auto()
    DENIED = auto()


def compare_claims(one: ParsedClaim, other: ParsedClaim) -> PairVerdict:
    if one.hedged or other.hedged or (one.negated and other.negated):
        return PairVerdict.COMPATIBLE
    if one.who != other.who:
        return PairVerdict.OPEN if _concerns_the_speaker(one, other) else PairVerdict.COMPATIBLE
    denial, claim = (one, other) if one.negated else (other, one)
    is_permanent = denial.negated and not denial.when.has_hours and _is_permanent(denial, claim)
    is_news = has_cue("news", one.text) or has_cue("news", other.text)
    if not (is_permanent or is_news) and (other_days(one, other) or other_hours(one, other)):
        # "I left at nine" and "I left at eleven".
        is_retimed = not other_days(one, other) and _is_same_event(one, other)
        return PairVerdict.OPEN if is_retimed else PairVerdict.COMPATIBLE
    if _is_another_occasion(denial, claim) and not (is_permanent or is_news):
        return PairVerdict.COMPATIBLE
    if one.who == SOMEONE:
        return PairVerdict.OPEN
    if denial.negated and _is_irrelevant(denial, claim):
        return PairVerdict.COMPATIBLE
    if denial.negated:
        return PairVerdict.DENIED if _is_denied(denial, claim, is_permanent) else PairVerdict.OPEN
    if one.where and other.where:
        if places.are_exclusive(one.where, other.where) and are_simultaneous(one, other):
            return PairVerdict.TWO_PLACES
        is_same_place = any(places.surely_holds(a, b) for a in one.where for b in other.where)
        return (
            PairVerdict.OPEN
            if is_same_place and not (one.written or other.written)
            else PairVerdict.COMPATIBLE
        )
    return PairVerdict.OPEN


def are_simultaneous(one: ParsedClaim, other: ParsedClaim) -> bool:
    """Whether there is surely a moment that both claims are about."""
    first, second = one.when.event, other.when.event
    is_one_event = bool(first and second and (first <= second or second <= first))
    return is_one_event or _covers(one, other) or _covers(other, one)


def _covers(outer: ParsedClaim, inner: ParsedClaim) -> bool:
    """Whether the outer claim surely holds at some moment of the inner one."""
    sure, when, period = outer.when.sure, inner.when, _period(outer, inner)
    if sure is None:
        return False
    if sure.start == sure.end:
        # Two moments: someone on their way may be at both ends within the same minute.
        is_moving = outer.passing or inner.passing
        return not is_moving and when.sure is not None and sure.holds(when.sure, period)
    if when.sure and when.reach:
        is_moment = when.sure.start == when.sure.end
        is_rough = is_moment and when.reach != when.sure
        return sure.holds(when.reach, period) if is_rough else sure.overlaps(when.sure, period)
    if sure == Span(0, DAY):
        return bool(when.days & outer.when.days)
    return when.core is not None and sure.holds(when.core, period)


def _concerns_the_speaker(one: ParsedClaim, other: ParsedClaim) -> bool:
    """Whether a claim about someone or something else can contradict one about the speaker."""
    # "My son is at school" bears on "I have no children", and "Jazz is dreadful" on "I love jazz".
    own, theirs = (one, other) if one.who == SPEAKER else (other, one)
    is_family = (
        has_cue("family", one.text) and has_cue("family", other.text) and SOMEONE in (one.who, other.who)
    )
    if is_family and not _is_same_action(one, other) and _SPEAKERS_OWN.search(theirs.text):
        return True
    is_taste = own.who == SPEAKER and has_cue("taste", own.text) and not has_cue("taste", theirs.text)
    return is_taste and theirs.who == SOMEONE


def _is_permanent(denial: ParsedClaim, claim: ParsedClaim) -> bool:
    if denial.when.days == {LONG_AGO} and has_cue("since", denial.text):
        return bool(claim.when.days) and claim.when.days <= {THAT_DAY, YESTERDAY, LATELY}
    return has_cue("never", denial.text)


def _is_another_occasion(denial: ParsedClaim, claim: ParsedClaim) -> bool:
    """Whether the claims are about different occasions."""
    # "I drank nothing" is about the day in question. Two actions at other hours are just two actions.
    if denial.negated:
        return has_cue("past", denial.text) and not denial.when.days and claim.when.days == {ANOTHER_DAY}
    are_timed = denial.when.sure and claim.when.sure and not are_simultaneous(denial, claim)
    return bool(are_timed) and not _is_same_action(denial, claim)


def _is_irrelevant(denial: ParsedClaim, claim: ParsedClaim) -> bool:
    """Whether the denial is about something other than the claim."""
    # One can see a safe opened without opening it, and hear a noise in a room without going in.
    if has_cue("witnessing", claim.text) and not has_cue("perceiving", denial.text) and not claim.where:
        return True
    if has_cue("once_more", denial.text) and not has_cue("once_more", claim.text) and not denial.where:
        return True
    if claim.where:
        return denial.only_places and places.are_exclusive(denial.where, claim.where)
    return denial.only_places and has_cue("elsewhere", claim.text)


def _is_denied(denial: ParsedClaim, claim: ParsedClaim, is_permanent: bool) -> bool:
    if denial.only_places or (
        is_permanent and denial.where and has_cue("since", denial.text) and _is_a_visit(denial)
    ):
        is_there = any(places.surely_holds(denial.where[0], place) for place in claim.where)
        is_there &= has_cue("anothers_home", denial.text) == has_cue("anothers_home", claim.text)
        is_all_day = not denial.when.has_hours and bool(denial.when.days & claim.when.days)
        return is_there and (
            is_permanent or is_all_day or are_simultaneous(denial._replace(when=_whole(denial)), claim)
        )
    is_timeless = is_permanent or denial.when == claim.when
    action = denial.what - word_list("light_verbs")
    # These verbs are too common to be main words, yet "I don't have the key" is not about seeing it.
    same_verb = all(
        has_cue(granting, claim.text)
        for denying, granting in (("lacking", "having"), ("not_knowing", "knowing"))
        if has_cue(denying, denial.text)
    )
    return is_timeless and len(action) >= _MIN_DENIED_WORDS and action <= claim.what and same_verb


def _is_a_visit(claim: ParsedClaim) -> bool:
    return bool(re.search(r"\bbeen (?:to|in|near)\b|set foot|[간온] 적", claim.text))


def _whole(denial: ParsedClaim) -> When:
    """Widen a denial's time: "I was not there that night" is about all of the night."""
    return denial.when._replace(sure=denial.when.sure or denial.when.reach)


def _period(one: ParsedClaim, other: ParsedClaim) -> int:
    """Return the period to compare hours in. A writer's hours settle the half of a bare "at nine"."""
    is_settled = (one.when.half_open and other.written) or (other.when.half_open and one.written)
    return HALF_DAY if is_settled else DAY


def other_hours(one: ParsedClaim, other: ParsedClaim) -> bool:
    first, second = one.when, other.when
    period = HALF_DAY if first.half_open or second.half_open else DAY
    if not (first.reach and second.reach):
        return False
    is_inside = first.reach.holds(second.reach, period) or second.reach.holds(first.reach, period)
    return not is_inside and not first.reach.overlaps(second.reach, period)


def other_days(one: ParsedClaim, other: ParsedClaim) -> bool:
    first, second = one.when.days, other.when.days
    if not first or not second or first & second:
        return False
    if AS_A_RULE in first | second:
        return True
    vague = {THAT_DAY, LATELY}
    # A writer's day is the day in question, whatever they call it.
    if (one.written and second <= vague | {YESTERDAY}) or (other.written and first <= vague | {YESTERDAY}):
        return False
    # Nobody who has called a day "yesterday" goes on to call it by its name.
    recent = {*weekdays(), *vague, YESTERDAY}
    return not any(days <= vague and rest <= recent for days, rest in ((first, second), (second, first)))


def _is_same_event(one: ParsedClaim, other: ParsedClaim) -> bool:
    is_stay = (one.where and not one.passing) or (other.where and not other.passing)
    return not is_stay and not one.negated and not other.negated and _is_same_action(one, other)


def _is_same_action(one: ParsedClaim, other: ParsedClaim) -> bool:
    return len(one.what & other.what) >= _SAME_ACTION_OVERLAP * max(len(one.what | other.what), 1)
