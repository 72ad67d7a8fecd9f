"""How suspicion starts, rises and fades."""

import pytest

from studio.schema.problems import UnknownName
from tests.builders import (
    ACCUSE,
    ALIBI,
    CHALLENGE,
    NEUTRAL,
    POINT,
    SUPPORT,
    SYMPATHISE,
    WHERE,
    Interview,
    memory,
    small_case,
    tuning,
)


@pytest.mark.parametrize(
    ("guilty", "setting", "expected"),
    [
        (False, {}, 0),
        (True, {}, 10),
        (True, {"location": "police_station"}, 15),
        (True, {"location": "crime_scene"}, 13),
        (True, {"location": "suspect_home"}, 5),
        (False, {"time_of_day": "late_night"}, 3),
        (False, {"time_of_day": "early_morning"}, 2),
        (False, {"location": "suspect_home"}, 0),
        (True, {"location": "police_station", "time_of_day": "late_night", "approach": "bad_cop"}, 18),
    ],
)
def test_the_start_adds_guilt_place_and_hour(guilty, setting, expected):
    assert Interview(small_case(guilty=guilty), setting=setting).suspicion == expected


def test_always_on_memories_add_their_baseline_and_only_the_sum_is_clamped():
    memories = {
        "grief": {"effects": {"baseline_emotion": 15}},
        "guilt": {"effects": {"baseline_emotion": 4}},
        "dormant": memory("wheel", baseline_emotion=40),
    }
    assert Interview(small_case(memories=memories), setting={"location": "suspect_home"}).suspicion == 14


def test_a_given_start_replaces_the_whole_sum():
    content = small_case(guilty=True, memories={"grief": {"effects": {"baseline_emotion": 15}}})
    assert Interview(content, setting={"location": "police_station"}, suspicion=0).suspicion == 0


def test_a_start_can_change_guilt():
    interview = Interview(small_case(guilty=False), guilty=True)
    interview.ask(kind=CHALLENGE)
    assert interview.suspicion == 10 + 15


def test_an_unknown_setting_is_named():
    with pytest.raises(UnknownName, match=r"no location “police_staton”.*police_station"):
        Interview(setting={"location": "police_staton"}).ask()


@pytest.mark.parametrize(("guilty", "gain"), [(False, 1), (True, 1.5)])
@pytest.mark.parametrize(
    ("kind", "impact"),
    [(ACCUSE, 15), (CHALLENGE, 10), (POINT, 8), (NEUTRAL, 3), (SYMPATHISE, -5), (SUPPORT, -3)],
)
def test_guilt_multiplies_falls_as_well_as_rises(kind, impact, guilty, gain):
    assert Interview(suspicion=50, guilty=guilty).ask(kind=kind).after.meter.value == 50 + impact * gain


@pytest.mark.parametrize(("approach", "rise"), [("good_cop", 8), ("neutral", 10), ("bad_cop", 15)])
def test_the_approach_multiplies_rises_only(approach, rise):
    interview = Interview(setting={"approach": approach}, suspicion=50)
    assert interview.ask(kind=CHALLENGE).after.meter.value == 50 + rise
    assert interview.ask(kind=SYMPATHISE).after.meter.value == 50 + rise - 5


def test_the_numbers_come_from_the_tuning_file():
    files = tuning(suspicion={"multiplier": 2, "impact": {"neutral_question": 4}}, innocent={"start": 7})
    assert Interview(small_case(files=files)).ask().after.meter.value == 7 + 4 * 2


@pytest.mark.parametrize(
    ("temper", "expected"), [({"start": 2, "gain": 0.5}, 7), ({"start": 0}, 15), ({"gain": 0}, 10)]
)
def test_a_temper_replaces_the_start_and_gain_of_guilt(temper, expected):
    assert Interview(small_case(guilty=True, temper=temper)).ask(kind=CHALLENGE).after.meter.value == expected


def test_a_witness_has_no_suspicion_and_no_tactic():
    content = small_case(
        role="witness", testimony=[ALIBI], memories={"m": memory("night", suspicion_modifier=20)}
    )
    interview = Interview(content, setting={"location": "police_station"})
    interview.ask(WHERE)
    turn = interview.ask(kind=ACCUSE, present=["boots"])
    assert (turn.after.meter.value, turn.after.meter.ledger) == (0, ())
    assert "tactic" not in [layer.kind for layer in turn.context.composition.layers]


def test_a_modifier_is_added_as_written_on_top_of_the_impact():
    content = small_case(guilty=True, memories={"panic": memory("wheel", suspicion_modifier=20)})
    turn = Interview(content, setting={"approach": "bad_cop"}).ask("The wheel?", CHALLENGE)
    assert [(line.change, line.total) for line in turn.after.meter.ledger] == [(22.5, 32.5), (20, 52.5)]
    assert turn.after.meter.ledger[1].cause == "panic"


def test_a_ledger_line_gives_its_cause():
    (line,) = Interview(guilty=True).ask(kind=CHALLENGE).after.meter.ledger
    assert str(line) == "alibi_challenge 10 × guilty 1.5 = +15"


def test_each_change_is_clamped_before_the_next():
    content = small_case(memories={"relief": memory("wheel", suspicion_modifier=-10)})
    assert Interview(content, suspicion=95).ask("The wheel?", ACCUSE).after.meter.value == 90
    assert Interview(suspicion=2).ask(kind=SYMPATHISE).after.meter.value == 0


def test_each_change_is_rounded_to_six_decimals():
    interview = Interview(small_case(temper={"gain": 0.1111111}))
    assert [interview.ask().after.meter.value for _ in range(2)] == [0.333333, 0.666666]


@pytest.mark.parametrize(
    ("guilty", "seconds", "fall"),
    [(False, 29.9, 0), (False, 30, 2), (False, 95, 6), (True, 30, 1), (True, 95, 3)],
)
def test_each_full_quiet_spell_takes_its_share(guilty, seconds, fall):
    interview = Interview(small_case(temper={"gain": 1}), suspicion=50, guilty=guilty)
    assert interview.ask(after=seconds).after.meter.value == 50 - fall + 3


def test_decay_comes_before_the_impact():
    assert Interview(suspicion=1).ask(after=300).after.meter.value == 3


def test_the_remainder_carries_over_kind_words():
    interview = Interview(suspicion=50)
    assert [interview.ask(kind=SUPPORT, after=20).after.meter.value for _ in range(3)] == [47, 42, 37]


@pytest.mark.parametrize("start", [50, 100])
def test_a_rise_ends_the_quiet_even_at_the_top_of_the_scale(start):
    assert Interview(suspicion=start).ask(after=29).after.meter.quiet == 0


@pytest.mark.parametrize(("modifier", "quiet"), [(1, 0), (0, 29), (-1, 29)])
def test_only_a_positive_modifier_ends_the_quiet(modifier, quiet):
    interview = Interview(
        small_case(memories={"m": memory("wheel", suspicion_modifier=modifier)}), suspicion=50
    )
    assert interview.ask("The wheel?", SYMPATHISE, after=29).after.meter.quiet == quiet


def test_a_turn_takes_twenty_seconds_unless_told():
    interview = Interview()
    assert [interview.ask(after=seconds).after.clock for seconds in (None, 5, None)] == [20, 25, 45]
