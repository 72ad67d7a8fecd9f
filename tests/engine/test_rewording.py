"""A small model may change a line's words, but not its times."""

import pytest

from studio.schema.validator import CheckName
from tests.builders import ALIBI, WHERE, Interview, ScriptedActor, small_case, speech, validator

TIMED = {**ALIBI, "says": "I was in the loft from eight until a quarter past nine.", "claims": []}
ROUNDED = "I was in the loft from eight until nine."


def asked(*openings, small=True, pinned=None, **case):
    actor = ScriptedActor(*(speech(opening=f"{opening} Flour") for opening in openings))
    actor.small = small
    return Interview(small_case(testimony=[TIMED], **case), actor=actor).ask(WHERE, reply=pinned), actor


def outcomes(attempt):
    return [check.outcome for check in attempt.validation.checks if check.name is CheckName.TESTIMONY]


def test_it_is_told_to_say_a_time_that_is_not_on_the_hour():
    _, actor = asked(TIMED["says"])
    assert "Be sure to say “quarter past nine”" in actor.heard(0)


@pytest.mark.parametrize("kept", ["I was up there from 8pm till 9:15.", "I was in the loft all evening."])
def test_a_changed_time_is_retried_but_one_in_other_words_or_left_out_is_not(kept):
    turn, _ = asked(ROUNDED, kept)
    first, second = turn.reply_result.attempts
    assert (outcomes(first), second.validation.passed) == (["fail"], True)
    assert "“nine”" in first.validation.failures[0]


@pytest.mark.parametrize(("mode", "expected"), [("warn", ["warn"]), ("off", [])])
def test_a_writer_can_soften_it(mode, expected):
    turn, _ = asked(ROUNDED, files=validator(checks={"testimony": {"mode": mode}}))
    assert outcomes(turn.reply_result.shown) == expected


@pytest.mark.parametrize("how", [{"small": False}, {"pinned": ROUNDED}])
def test_a_reply_that_was_given_no_line_may_name_any_time(how):
    turn, _ = asked(ROUNDED, **how)
    assert outcomes(turn.reply_result.shown) == []
