"""Carry a time forward: "I went home at six and stayed there", "I left at six and never went back"."""

import re
from collections.abc import Iterator, Sequence

from studio.language.claims.cues import has
from studio.language.claims.model import SPEAKER, ParsedClaim, Span, Spot, When
from studio.language.claims.places import Gazetteer, english_spots, korean_spots

_ON_THE_WAY = 45
_LASTS = 5 * 60
_LEAVING = re.compile(r"\b(?:left|(?:checked|walked|came|got) out of) ", re.I)
_KOREAN_LEAVING = re.compile(r"(?:[을를]|에서) (?:나[왔와]|떠[났나]|퇴근)")


def carried_onwards(claims: Sequence[ParsedClaim], places: Gazetteer) -> Iterator[ParsedClaim]:
    own = [claim for claim in claims if claim.who == SPEAKER and not claim.hedged]
    for number, claim in enumerate(own):
        is_staying = has("stayed_on", claim.text)
        if not (is_staying or has("stayed_away", claim.text)):
            continue
        # A Korean claim's text is its whole sentence, so it holds the leaving too.
        before = own[: number + 1]
        timed = next((old.when for old in reversed(before) if old.when.reach), None)
        if not timed or not timed.reach or timed.core or any(old.when.reach for old in own[number + 1 :]):
            continue
        spots = (old.where if is_staying else _left(old.text, places) for old in reversed(before))
        if where := next(filter(None, spots), None):
            span = Span(timed.reach.end + _ON_THE_WAY, timed.reach.end + _LASTS)
            when = When(timed.days, span, span, span, half_open=timed.half_open)
            yield ParsedClaim(
                claim.sentence, claim.text, SPEAKER, where, when, negated=not is_staying, only_places=True
            )


def _left(clause: str, places: Gazetteer) -> tuple[Spot, ...]:
    if leaving := _KOREAN_LEAVING.search(clause):
        return tuple(korean_spots(f"{clause[: leaving.start()]}에", places))[-1:]
    if leaving := _LEAVING.search(clause):
        rest = english_spots(clause[leaving.end() :], places, bare=True)
        return tuple(spot for lead, spot in rest if not lead.start())[:1]
    return ()
