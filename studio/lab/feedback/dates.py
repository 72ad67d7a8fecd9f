"""Read dates as games and spreadsheets write them, and never guess which number is the day."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import NamedTuple

from studio.schema.problems import StudioError

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_TIME = re.compile(
    r"(?:t|\s|,|at)*(?P<before>오전|오후)?\s*(?<!\d)(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r"(?:[.,]\d+)?\s*(?P<after>[ap]\.?m\.?)?\s*(?:z|utc|gmt|[a-z]{1,2}[sd]t|[ec]et)?\s*(?:[-+]\d\d?:?\d*)?(?:\s*\(.*\))?"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_EPOCH = re.compile(r"(\d{10})(?:\d{3}|\.\d+)?")
_YEARS = range(1970, 2200)


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


class AmbiguousDate(StudioError):
    """A date that reads as two days. The same file can be imported once the order is named."""

    def __init__(self, message: str, days: dict[DateOrder, date]) -> None:
        super().__init__(message)
        self.days = days


class ParsedDate(NamedTuple):
    days: dict[DateOrder, date]
    """The day under each order that can be read into the text. Empty if it is no date."""
    time: str = ""


def parse_timestamp(typed: str) -> ParsedDate:
    """Parse a date and time, ignoring any time zone. A Unix time gives the day in UTC."""
    text = unicodedata.normalize("NFKC", typed[:100]).casefold().strip(" '")
    if epoch := _EPOCH.fullmatch(text):
        instant = datetime.fromtimestamp(int(epoch[1]), UTC)
        days = dict.fromkeys(DateOrder, instant.date()) if instant.year in _YEARS else {}
        return ParsedDate(days, f"{instant:%H:%M:%S}")
    time = ""
    if clock := _TIME.search(text):
        hour, half = int(clock["hour"]), clock["before"] or clock["after"]
        hour = hour % 12 + 12 * half.startswith(("p", "오후")) if half else hour
        time = f"{hour:02}:{clock['minute']}:{clock['second'] or '00'}"
        text = f"{text[: clock.start()]} {text[clock.end() :]}".strip()
    return ParsedDate(_days(_WEEKDAY.sub("", text)), time)


def alternatives(days: dict[DateOrder, date]) -> str:
    return " or ".join(dict.fromkeys(day.isoformat() for day in days.values()))


def _days(text: str) -> dict[DateOrder, date]:
    is_korean = "년" in text
    text = re.sub(
        r"(?<=\d)(?:st|nd|rd|th)\b|[년월일]", " ", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    )
    parts = re.findall(r"[^\s,./-]+", text)
    if len(parts) != len(DateOrder):
        return {}
    days = {order: day for order in DateOrder if (day := _day(dict(zip(order, parts, strict=True))))}
    is_plain = is_korean or len(parts[0]) == len("yyyy") or not all(part.isdecimal() for part in parts)
    if is_plain:
        # 5-Jan-25 is a spreadsheet's way, and has the year last.
        first = DateOrder.YMD if is_korean else DateOrder.DMY
        only = days.get(first) or next(iter(days.values()), None)
        return dict.fromkeys(DateOrder, only) if only else {}
    return days


def _day(parts: dict[str, str]) -> date | None:
    year, month, day = parts["y"], parts["m"], parts["d"]
    named = [number for number, name in enumerate(_MONTHS, 1) if len(month) > 2 and name.startswith(month)]
    if len(year) in (2, 4) and len(day) <= 2 and (named or len(month) <= 2):
        with suppress(ValueError):
            found = date(int(year) + 2000 * (len(year) == 2), named[0] if named else int(month), int(day))
            return found if found.year in _YEARS else None
    return None


def parse_date(typed: str) -> date:
    """Parse a date that stands alone, such as the start of a summary. Refuse an ambiguous one."""
    days = parse_timestamp(typed).days
    if len(set(days.values())) != 1:
        cause = f"may be {alternatives(days)}" if days else "is not a date"
        raise StudioError(f"“{typed}” {cause}. Write it as year-month-day, such as 2025-01-31.")
    return next(iter(days.values()))
