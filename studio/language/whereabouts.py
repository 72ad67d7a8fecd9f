"""Read "I was in the galley from eight until ten" as a claim, and see whether two claims clash."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from studio.language import word_lists
from studio.language.phrases import find_phrases
from studio.language.sentences import is_question, sentences, spoken
from studio.language.words import split_words
from studio.schema.cases import Claim, Place
from studio.schema.terms import Language

DAY = 24 * 60
HALF_DAY = 12 * 60

SUSPECT_SPEAKS = re.compile(r"\bI(?: was| had been| stayed| sat|'d been) (?:in|at|on)\b|저는|제가|나는")
DETECTIVE_SPEAKS = re.compile(r"\b(?:you were|(?:saw|seen|puts?|places?|spotted) you)\b|당신[은이을]", re.I)


@dataclass(frozen=True)
class Whereabouts:
    """Where the suspect was."""

    place: str
    start: int
    end: int
    period: int = DAY
    """Half a day when the words leave open whether it was morning or evening."""
    day: str = ""
    negated: bool = False


def from_claim(claim: Claim) -> Whereabouts | None:
    times = [time for time in (claim.start, claim.at, claim.to) if time is not None]
    if not claim.where or not times:
        return None
    return Whereabouts(str(claim.where), times[0], times[-1], DAY, claim.day.casefold(), claim.negated)


def stated_in(text: str, speaker: re.Pattern[str], places: Sequence[Place]) -> list[tuple[str, Whereabouts]]:
    """Each plain statement that puts the suspect in one place at one time, with its sentence."""
    found = []
    for sentence in sentences(spoken(text)):
        if is_question(sentence) or not speaker.search(sentence):
            continue
        cancelling = word_lists.words("negations") | word_lists.words("distancing")
        if any(word.forms & cancelling for word in split_words(sentence)):
            continue
        named = [place for place in places if find_phrases((place.id, *place.names), sentence)]
        times = [_minutes(time) for time in _time_pattern().finditer(sentence)]
        if len(named) == 1 and len(times) in (1, 2):
            found.append((sentence, Whereabouts(str(named[0].id), times[0], times[-1], HALF_DAY)))
    return found


def clash(one: Whereabouts, other: Whereabouts, places: Sequence[Place]) -> bool:
    if (one.day and other.day and one.day != other.day) or not _overlap(one, other):
        return False
    if one.negated or other.negated:
        denied, held = (one, other) if one.negated else (other, one)
        return not held.negated and denied.place in _enclosing(held.place, places)
    return one.place not in _enclosing(other.place, places) and other.place not in _enclosing(
        one.place, places
    )


def _overlap(one: Whereabouts, other: Whereabouts) -> bool:
    """Spans that only touch do not overlap: one leaves a room at the moment of entering the next."""
    period = min(one.period, other.period)

    def starts_within(span: Whereabouts, inner: Whereabouts) -> bool:
        offset = (inner.start - span.start) % period
        both_alike = (span.start == span.end) == (inner.start == inner.end)
        return 0 < offset < (span.end - span.start) % period or (offset == 0 and both_alike)

    return starts_within(one, other) or starts_within(other, one)


def _enclosing(place_id: str, places: Sequence[Place]) -> list[str]:
    inside: dict[str, str] = {place.id: place.inside for place in places}
    chain = [place_id]
    while (outer := inside.get(chain[-1])) and outer not in chain:
        chain.append(outer)
    return chain


@cache
def _hours() -> dict[str, int]:
    return {
        word: hour
        for language in Language
        for hour, word in enumerate(word_lists.in_order(language, "hours"), 1)
    }


@cache
def _time_pattern() -> re.Pattern[str]:
    hour = "|".join([r"\d{1,2}", *sorted(_hours(), key=len, reverse=True)])
    leads = r"\b(?:at|from|until|till|to|between|and|around|about) "
    english = rf"{leads}(?P<half>half past )?(?P<hour>{hour})(?:[:.](?P<minute>\d\d))?(?=[ap]\.?m|\b)"
    return re.compile(rf"{english}|(?P<korean>{hour}) ?시(?!간)(?P<korean_half> ?반)?", re.I)


def _minutes(time: re.Match[str]) -> int:
    hour = (time["hour"] or time["korean"]).casefold()
    minutes = 30 if time["half"] or time["korean_half"] else int(time["minute"] or 0)
    return (_hours().get(hour) or int(hour)) * 60 + minutes
