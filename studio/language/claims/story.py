"""Read each claim in the light of those before it, as a listener would."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from studio.language.claims.model import AS_A_RULE, DAY, LONG_AGO, SPEAKER, THAT_DAY, ParsedClaim, Span

_THAT_DAY = frozenset({THAT_DAY})
_FOR_THE_NIGHT = ("home", "bed")


def as_one_story(
    earlier: Sequence[ParsedClaim], later: Sequence[ParsedClaim]
) -> tuple[list[ParsedClaim], list[ParsedClaim]]:
    day = _day_in_question(earlier)
    told = list(_nights_from_bedtime([_dated(claim, day) for claim in (*earlier, *later)]))
    return told[: len(earlier)], told[len(earlier) :]


def _day_in_question(claims: Sequence[ParsedClaim]) -> frozenset[str]:
    """The day of the first account of where someone was."""
    days = (claim.when.days for claim in claims if _is_placing(claim) and not claim.written)
    return next((named for named in days if named.isdisjoint({AS_A_RULE, LONG_AGO})), None) or _THAT_DAY


def _dated(claim: ParsedClaim, day: frozenset[str]) -> ParsedClaim:
    if claim.when.days or not _is_placing(claim):
        return claim
    return claim._replace(when=claim.when._replace(days=_THAT_DAY if claim.written else day))


def _is_placing(claim: ParsedClaim) -> bool:
    return bool(claim.where) and claim.when.has_hours


def _nights_from_bedtime(claims: Sequence[ParsedClaim]) -> Iterator[ParsedClaim]:
    """After "I got home at eleven", "I was at home all night" starts at eleven."""
    arrivals: defaultdict[str, list[int]] = defaultdict(list)
    for claim in claims:
        when = claim.when
        if claim.who == SPEAKER and claim.where and when.sure and not claim.negated:
            place = claim.where[0].name
            times = arrivals[_FOR_THE_NIGHT[0] if place in _FOR_THE_NIGHT else place]
            if not when.is_all_night:
                times.append(when.sure.start % DAY)
            elif late := [time for time in times if when.sure.holds(Span(time, time))]:
                night = Span.between(late[0], when.sure.end)
                claim = claim._replace(when=when._replace(sure=night, core=night))
        yield claim
