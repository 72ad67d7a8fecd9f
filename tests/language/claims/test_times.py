"""Hours and days, as people say them."""

import pytest

from studio.language.claims.parsed_claim import Span
from studio.language.claims.parser import claims_in


def when(words):
    sentence = f"I was in the library {words}." if words.isascii() else f"{words} 서재에 있었습니다."
    [claim] = claims_in(sentence, True)
    return claim.when


def clock(span):
    times = [f"{minutes // 60 % 24:02}:{minutes % 60:02}" for minutes in span]
    return "-".join(dict.fromkeys(times))


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("at half nine", "21:30"),
        ("at 21:30", "21:30"),
        ("at 9.30pm", "21:30"),
        ("at 7 A.M.", "07:00"),
        ("at 12am", "00:00"),
        ("at 12 pm", "12:00"),
        ("at 2100 hours", "21:00"),
        ("at a quarter to ten", "21:45"),
        ("at five to midnight", "23:55"),
        ("at two in the morning", "02:00"),
        ("at twelve at night", "00:00"),
        ("at breakfast at eight", "08:00"),
        ("asleep at two", "02:00"),
        ("from 11pm to 1am", "23:00-01:00"),
        ("from ten until midnight", "22:00-00:00"),
        ("from five to ten", "17:00-22:00"),
        ("from quarter to nine to ten", "20:45-22:00"),
        ("from twenty to nine until ten", "20:40-22:00"),
        ("between nine and ten", "21:00-22:00"),
        ("9-11pm", "21:00-23:00"),
        ("밤 9시에", "21:00"),
        ("오후 아홉 시 반에", "21:30"),
        ("오후 11시에", "23:00"),
        ("오전 12시에", "00:00"),
        ("낮 12시에", "12:00"),
        ("새벽 두 시에", "02:00"),
        ("21시 30분에", "21:30"),
        ("아홉 시 이십오 분에", "21:25"),
        ("아홉 시 십 분 전에", "20:50"),
        ("밤 11시부터 새벽 1시까지", "23:00-01:00"),
        ("아홉 시에서 열 시까지", "21:00-22:00"),
        ("9~11시에", "21:00-23:00"),
    ],
)
def test_hours(words, hours):
    assert clock(when(words).sure) == hours


@pytest.mark.parametrize(
    "words",
    ["in 1920", "at 12 Baker Street", "at one point", "by one of the windows", "at 9:75", "두 시간 동안"],
)
def test_other_numbers_are_no_hours(words):
    assert not when(words).has_hours


def test_a_part_of_the_day_is_sure_only_if_it_was_all_of_it():
    assert (when("in the evening").sure, clock(when("all evening").sure)) == (None, "18:30-22:45")


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("at nine last night", {"yesterday"}),
        ("at nine the night before", {"another day"}),
        ("from Monday to Wednesday", {"monday", "tuesday", "wednesday"}),
        ("금요일 아홉 시에", {"friday"}),
    ],
)
def test_days(words, days):
    assert when(words).days == days


def test_spans_overlap_across_midnight_but_not_where_they_only_touch():
    late = Span.between(23 * 60, 60)
    assert (late.overlaps(Span(30, 30)), late.overlaps(Span(60, 120))) == (True, False)
