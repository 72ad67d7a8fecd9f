"""Times, ranges, terms and texts mean what the writer typed."""

import pytest
from pydantic import ValidationError

from studio.schema.cases import Claim
from studio.schema.records import Range
from studio.schema.terms import QuestionType, State
from studio.schema.text import Source, Text


@pytest.mark.parametrize(
    ("typed", "clock"),
    [
        *((typed, (21, 30)) for typed in ("21:30", "9:30 pm", "9.30 P.M.", "21:30:00", "오후 9시 30분")),
        *((typed, (0, 0)) for typed in ("12am", "midnight", "24:00", "00:00")),
        ("9pm", (21, 0)),
        ("12pm", (12, 0)),
        ("오전 9시", (9, 0)),
        ("09:05", (9, 5)),
    ],
)
def test_times(typed, clock):
    assert divmod(Claim(at=typed).at, 60) == clock


@pytest.mark.parametrize("typed", ["9", "2130", "25:00", "21:60", "13pm", "dusk", "9시", ["9pm", "10pm"]])
def test_an_unclear_time_is_refused_with_an_example(typed):
    with pytest.raises(ValidationError, match="21:30"):
        Claim(at=typed)


@pytest.mark.parametrize(
    "typed", [["10", "30"], {"min": "10", "max": "30"}, *map(Text, ("10-30", "10–30", "10 to 30", "10~30"))]
)
def test_ranges(typed):
    assert str(Range.model_validate(typed)) == "10–30"


@pytest.mark.parametrize("typed", ["aggressive", " Aggressive ", "ＡＧＧＲＥＳＳＩＶＥ"])
def test_a_state_in_any_letter_case(typed):
    assert State(typed) is State.AGGRESSIVE


def test_a_term_with_spaces_or_hyphens():
    assert QuestionType("Direct accusation") is QuestionType("direct-accusation") is QuestionType.ACCUSATION


def test_placeholders_are_filled_once_and_keep_the_source():
    filled = Text.at("{{A}}, {{ B }}, {{C}}", Source("f", 4)).filled({"A": "{{B}}", "B": 2})
    assert (filled, filled.source.line) == ("{{B}}, 2, {{C}}", 4)
