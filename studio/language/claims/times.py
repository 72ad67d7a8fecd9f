"""Read when something is said to have happened."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from studio.language.claims.parsed_claim import DAY, HALF_DAY, Span, When
from studio.language.text.data_files import data_file, word_list
from studio.language.text.patterns import bilingual_pattern, has_cue
from studio.language.text.words import main_words

# "Until ten" is sure only of its last minutes, and may reach back for hours.
_SURE_MINUTES, _POSSIBLE_MINUTES = 15, 6 * 60
_DAYBREAK = 5 * 60
_HALVES = {"오전": "a", "오후": "p"}
# Ignoring case, a pattern takes these for an i, though no word list does.
_DOTTED_I = str.maketrans("İı", "ii")
_NAMED_HOURS = {"noon": 12, "midday": 12, "정오": 12, "midnight": 24, "자정": 24}
_LEAD = re.compile(
    r"\b(?:(?P<start>from|between|since)|(?P<end>until|till|to|and)|(?P<after>after|gone)|(?P<before>before)"
    r"|at|by|around|about|struck|strikes?|striking|was)(?: (?:about|around|nearly|almost|just|gone))? $",
    re.I,
)
_TRAIL = re.compile(
    r"(?:쯤|경)? ?(?:(?P<start>부터|onwards?)|(?P<end>까지)"
    r"|(?P<after>(?:좀 |조금 )?넘|이후)|(?P<before>전에|이전))"
)
_DIGIT_OR_HOUR = re.compile(r"[\d시]")
_DASHED_HOURS = re.compile(
    r"(?:from |between )?\b(\d[\d:]{0,4}(?:[ap]m)?) ?[-–] ?(\d[\d:]{0,4} ?[ap]m|\d\d?:\d\d)"
)
_KOREAN_SPAN = re.compile(r"(?:(?<=\d)시? ?[-–~] ?|시에서 )((?:\w{1,2} )?\w{1,4} ?시(?: 반)?)(?!간)(?:까지)?")
_MILITARY = re.compile(r"\b(?:(?<=at )|(?=\d{4} h))([01]\d|2[0-3])([0-5]\d)\b(?! [A-Z][a-z])(?: h(?:ou)?rs)?")
_SPANNING_TO = re.compile(r"(\bfrom (?:about )?(?!quarter)\w+ )to\b(?! \w+ (?:until|till)\b)", re.I)
_UNTIL = re.compile(r"\b(?:until|till)\b|까지", re.I)
_ROUGHLY = re.compile(r"\b(?:about|around|nearly|almost)\b|쯤|무렵", re.I)
_DAY_RANGE = re.compile(r"day (?:to|until|till|through) \w+day|요일부터", re.I)
_MANY_DAYS = re.compile(r"\b(?:week|weekend|month)\b|주 내내|주말|연휴", re.I)


class _ClockTime(NamedTuple):
    minutes: int
    is_plain: bool
    """The wording itself says whether the time is before or after noon."""
    role: str
    position: int
    end: int


def parse_time(text: str, throughout: bool = False, around: str = "") -> When:
    """Parse the time in a text. `around` is what was said just before, which may tell morning from night."""
    days, parts, event, clocks = _named_in(text)
    if clocks:
        return _by_clock(clocks, text, around, throughout)._replace(days=days, event=event)
    if parts:
        core = Span(parts[0][1].start, parts[-1][1].end) if parts[0][1] <= parts[-1][1] else parts[0][1]
        reach = parts[0][2] if len(parts) == 1 else None
        if len(parts) > 1 and _UNTIL.search(text):
            core, throughout = Span(parts[0][1].end % DAY, parts[-1][1].start), True
        return When(days, core if throughout and core.start < core.end else None, reach, core, event)
    covers_days = (len(days) > 1 and _DAY_RANGE.search(text)) or (throughout and _is_many_days(text, days))
    return When(days, Span(0, DAY) if covers_days else None, event=event)


@lru_cache(maxsize=4096)
def _named_in(
    text: str,
) -> tuple[frozenset[str], list[tuple[int, Span, Span]], frozenset[str], list[_ClockTime]]:
    """Return the days, the parts of the day, the event and the clock times that a text names."""
    anchor = _patterns()["anchor"].search(text)
    event = main_words(anchor["event"] or anchor["deed"]) if anchor else frozenset()
    return _days(text), _parts(text), event, list(_clocks(text))


def with_spans_spelt_out(text: str) -> str:
    """Rewrite "9-11pm" as "from 9 till 11pm", before a dash can be taken for the end of a clause."""
    if not _DIGIT_OR_HOUR.search(text):
        return text
    text = _DASHED_HOURS.sub(r"from \1 till \2", _MILITARY.sub(r"\1:\2", text))
    return _KOREAN_SPAN.sub(r"시부터 \1까지", text)


@lru_cache(maxsize=8192)
def without_clocks(text: str) -> str:
    """Remove the clock times, so that any number that is left is a count."""
    for clock in reversed(list(_clocks(text))):
        text = text[: clock.position] + text[clock.end :]
    return text


def clock_times(text: str) -> dict[int, str]:
    """Return each time that is named, in minutes on a clock's face, with its wording."""
    return {clock.minutes % HALF_DAY: text[clock.position : clock.end] for clock in _clocks(text)}


def weekdays() -> list[str]:
    """Return the weekdays as a claim's days name them, whatever language they were said in."""
    return str(data_file("times")["weekdays"]["en"]).split()


def _by_clock(clocks: list[_ClockTime], text: str, around: str, throughout: bool) -> When:
    first, last = clocks[0], clocks[-1]
    start, is_open = _resolve_half_day(first, text, around)
    if len(clocks) > 1 and (last.role == "end" or (first.role == "start" and _UNTIL.search(text))):
        length = (last.minutes - first.minutes) % (DAY if first.is_plain and last.is_plain else HALF_DAY)
        if last.is_plain and not first.is_plain:
            start, is_open = (last.minutes - length) % DAY, False
        span = Span(start, start + length)
        return When(sure=span, reach=span, core=span, half_open=is_open)
    if first.role in ("end", "before"):
        sure, reach = Span(start - _SURE_MINUTES, start), Span(start - _POSSIBLE_MINUTES, start)
    elif first.role in ("start", "after") or throughout:
        overnight = re.search(r"(?:until|till) .*morning|아침까지", text)
        lasts = (29 * 60 - start) % DAY if overnight else 3 * 60 if throughout else _SURE_MINUTES
        if re.search("새벽까지|until (?:dawn|the small hours)", text):
            lasts = (26 * 60 - start) % DAY
        sure, reach = Span(start, start + lasts), Span(start, start + max(lasts, _POSSIBLE_MINUTES))
    else:
        slack = _SURE_MINUTES if _ROUGHLY.search(text) else 0
        return When(frozenset(), Span(start, start), Span(start - slack, start + slack), half_open=is_open)
    is_sure = first.role not in ("before", "after") or throughout
    return When(sure=sure if is_sure else None, reach=reach, half_open=is_open)


def _resolve_half_day(clock: _ClockTime, text: str, around: str) -> tuple[int, bool]:
    """Return the minutes after midnight, and whether the half of the day is only a guess."""
    if clock.is_plain:
        return clock.minutes, False
    early = clock.minutes % HALF_DAY
    near = [part for part in _parts(text) if not _UNTIL.search(text, clock.position, part[0] + 4)]
    nearest = sorted(near, key=lambda part: abs(part[0] - clock.position)) or _parts(around)[::-1]
    if nearest:
        return _in_part(early, *nearest[0][1:]), False
    if has_cue("rising", text) and early >= _DAYBREAK:
        return early, False
    if has_cue("sleeping", text) and early < _DAYBREAK:
        return early, False
    return early + HALF_DAY, True  # Most murders are after noon.


def _in_part(minutes: int, core: Span, reach: Span) -> int:
    """Return whichever of an hour's two readings best fits a part of the day."""
    middle = (core.start + core.end) / 2
    readings = (minutes % HALF_DAY, minutes % HALF_DAY + HALF_DAY)
    fitting = [time for time in readings if reach.holds(Span(time, time))] or readings
    return min(fitting, key=lambda time: min((time - middle) % DAY, (middle - time) % DAY))


def _clocks(text: str) -> Iterator[_ClockTime]:
    # In "from five to ten", "to" ends a span; in capitals it is not taken to count minutes.
    text = _SPANNING_TO.sub(r"\1TO", text.translate(_DOTTED_I))
    for found in _patterns()["clock"].finditer(text):
        lead, trail = _LEAD.search(text, 0, found.start()), _TRAIL.match(text, found.end())
        if found["named"]:
            minutes, is_plain = _NAMED_HOURS[found["named"].casefold()] * 60, True
        else:
            hour = _number(found["hour"] or found["korean"])
            if hour > 24 or not (found[0] != found["hour"] or _is_an_hour(lead, text[found.end() :])):
                continue
            before = text[max(found.start() - 3, 0) : found.start()]
            half = (found["half"] or _HALVES.get(before.strip()[-2:], "")).casefold()
            is_plain = bool(half) or hour > 12 or found[0].startswith("0")
            minutes = 60 * (hour % 12 + 12 * (half == "p") if half else hour)
            if found["korean"] and not half and (parts := _parts(before)):
                minutes, is_plain = _in_part(minutes, *parts[0][1:]), True
            past = _minutes(found["minute"] or found["korean_minute"] or found["korean_half"])
            if past >= 60:
                continue
            minutes += -past if found["korean_to"] else past
        minutes += _minutes(found["part"] or found["british"]) * (-1 if found["way"] == "to" else 1)
        role = (trail and trail.lastgroup) or (lead and lead.lastgroup) or "at"
        yield _ClockTime(minutes, is_plain, role, *found.span())


def _is_an_hour(lead: re.Match[str] | None, rest: str) -> bool:
    """Whether a bare number is an hour, as in "at nine I left", or a count, as in "at nine tables"."""
    if lead is None or lead[0].casefold().startswith("was"):
        return False
    following = re.match(r"[ -]([\w']+)", rest)
    word = following[1].casefold().partition("'")[0] if following else ""
    return (
        not word
        or (word != "of" and word in word_list("minor") | word_list("after_hours"))
        or word.endswith("ing")
    )


def _number(written: str) -> int:
    listed = [names.split() for names in data_file("times")["numbers"].values()]
    folded = written.casefold().replace(" ", "")
    return next((names.index(folded) + 1 for names in listed if folded in names), 0) or int(written)


def _minutes(written: str | None) -> int:
    return int(data_file("times")["minutes"].get(written.casefold(), written)) if written else 0


def _parts(text: str) -> list[tuple[int, Span, Span]]:
    """Return each part of the day that is named: its position, its core and its reach."""
    return sorted(
        (found.start(), core, reach) for named, core, reach in _day_parts() for found in named.finditer(text)
    )


def _days(text: str) -> frozenset[str]:
    names, folded = data_file("times"), text.casefold()
    week = weekdays()
    named = sorted((folded.index(name), number) for name, number in _weekday_numbers() if name in folded)
    days = {week[number] for _, number in named}
    if len(named) > 1 and _DAY_RANGE.search(text):
        days |= {week[(named[0][1] + step) % 7] for step in range((named[-1][1] - named[0][1]) % 7)}
    days.update(_patterns()["month"].findall(text))
    return frozenset(days | {name for name in names["days"] if _patterns()[name].search(text)})


@cache
def _weekday_numbers() -> list[tuple[str, int]]:
    lists = data_file("times")["weekdays"].values()
    return [(name, number) for listed in lists for number, name in enumerate(listed.split())]


def _is_many_days(text: str, days: frozenset[str]) -> bool:
    return bool(_MANY_DAYS.search(text)) or any(day[0].isupper() or day[0].isdigit() for day in days)


@cache
def _day_parts() -> list[tuple[re.Pattern[str], Span, Span]]:
    def span(hours: list[str]) -> Span:
        return Span(*(round(float(hour) * 60) for hour in hours))

    return [
        (bilingual_pattern(part), span(part["core"]), span(part["reach"]))
        for part in data_file("times")["parts"]
    ]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    names = data_file("times")
    english, korean = ("|".join(reversed(listed.split())) for listed in names["numbers"].values())
    minutes = "|".join(sorted(names["minutes"], key=len, reverse=True))
    clock = (
        rf"(?:\b(?P<part>{minutes}|\d\d?)(?: minutes)? (?P<way>past|(?-i:to)) |\b(?P<british>half) )?"
        rf"(?:(?P<named>\b(?:noon|midday|midnight)\b|정오|자정)"
        rf"|(?<![\w:.,$£])(?P<korean>열 [한두]|{korean}|\d\d?) ?시(?!간|장|작)"
        rf"(?: ?(?P<korean_half>반)| ?(?P<korean_minute>{minutes}|\d\d?) ?분(?P<korean_to> ?전)?)?"
        rf"|(?<![\w:.,$£])(?P<hour>{english}|\d\d?)"
        rf"(?:(?:[:.](?=\d\d)|[ -](?=thirty|fifteen|forty|twenty|fifty))"
        rf"(?P<minute>\d\d|{minutes}))?(?: o'?clock| ?(?P<half>[ap])\.?m\b)?(?![a-z\d]))"
    )
    days = {name: bilingual_pattern(wordings) for name, wordings in names["days"].items()}
    month = rf"(?<=\w )(?:{'|'.join(names['months']['en'].split())})\b|\d+월|[일이삼사오유칠팔구시]월(?=에)"
    anchor = bilingual_pattern(names["anchor"])
    return {**days, "anchor": anchor, "clock": re.compile(clock, re.I), "month": re.compile(month)}
