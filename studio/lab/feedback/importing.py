"""Read the ratings that a game or a survey wrote, from JSON or CSV."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from studio.lab.evaluation.rows import FORMAT, NEWER
from studio.lab.feedback.dates import AmbiguousDate, DateOrder, ParsedDate, choices, read_stamp
from studio.lab.feedback.ratings import Aspect, Rating
from studio.project.tables import read_table
from studio.project.tables.rows import TableRow, TableSchema

MAX_BYTES = 10_000_000

_SHAPE = TableSchema(
    columns={
        "suspect": ("suspect id", "suspect name", "character", "용의자"),
        "believability": ("believability rating", "believable", "개연성"),
        "consistency": ("consistency rating", "consistent", "일관성"),
        "naturalness": ("naturalness rating", "natural", "자연스러움"),
        "engagement": ("engagement rating", "engaging", "몰입도"),
        "case": ("case id", "사건"),
        "conversation": ("conversation id", "session id", "session", "id", "대화"),
        "tester": ("tester id", "player id", "player", "user id", "user", "테스터"),
        "date": (
            *("timestamp", "datetime", "rated at", "submitted at", "created at", "created", "submitted"),
            *("day", "날짜", "타임스탬프"),
        ),
        "time": ("시간",),
        "comment": ("comments", "notes", "note", "의견"),
        "format": (),
    },
    required=("suspect", *Aspect),
    list_keys=("ratings", "feedback"),
)


def read_ratings(path: Path, order: DateOrder | None = None) -> list[Rating]:
    """All of them, or StudioError. AmbiguousDate asks for the `order`."""
    rows = read_table(path, _SHAPE, MAX_BYTES)
    stamps = [_stamp(row) for row in rows]
    orders = _orders(rows, stamps, order)
    return [
        _rating(row, _day(row, stamp, orders), stamp.time) for row, stamp in zip(rows, stamps, strict=True)
    ]


def _stamp(row: TableRow) -> ParsedDate:
    typed, time = row.optional("date"), row.optional("time")
    if not typed:
        alone = read_stamp(time)
        return alone if alone.days else ParsedDate({})
    stamp = read_stamp(typed)
    if not stamp.days:
        raise row.fault(f"“{typed[:60]}” is not a date. Write it as year-month-day, such as 2025-01-31.")
    return stamp._replace(time=stamp.time or read_stamp(time).time)


def _orders(
    rows: Sequence[TableRow], stamps: Sequence[ParsedDate], named: DateOrder | None
) -> set[DateOrder]:
    """Those that fit every date. One 31/01/2025 shows that the file has the day first."""
    orders = {named} if named else set(DateOrder)
    for row, stamp in zip(rows, stamps, strict=True):
        if stamp.days and not (orders := orders & set(stamp.days)):
            others = f"the order {named}" if named else "the order of day and month in the rows above"
            raise row.fault(f"“{row.text('date')}” does not fit {others}.")
    return orders


def _day(row: TableRow, stamp: ParsedDate, orders: set[DateOrder]) -> date | None:
    days = {order: day for order, day in stamp.days.items() if order in orders}
    if len(set(days.values())) > 1:
        typed = row.optional("date") or row.text("time")
        raise AmbiguousDate(str(row.fault(f"“{typed}” may be {choices(days)}.")), days)
    return next(iter(days.values()), None)


def _rating(row: TableRow, day: date | None, time: str) -> Rating:
    if row.text("format").isdecimal() and (row.number("format") or 0) > FORMAT:
        raise row.fault(NEWER)
    if not row.optional("suspect"):
        raise row.fault("This rating names no suspect.")
    texts = {name: row.optional(name) for name in ("case", "suspect", "conversation", "tester", "comment")}
    known = {**texts, "date": day, "time": time, **{aspect.value: _stars(row, aspect) for aspect in Aspect}}
    return Rating.model_validate({name: value for name, value in known.items() if value})


def _stars(row: TableRow, aspect: Aspect) -> float:
    stars = row.number(aspect, unit=r"/\s*5|out of 5|stars?|점")
    if stars is None or not 1 <= stars <= 5:
        raise row.fault(
            f"“{aspect}” must be from 1 to 5, and it is {'empty' if stars is None else f'{stars:g}'}."
        )
    return stars
