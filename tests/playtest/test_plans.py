"""Plans play their steps and report each expectation that does not hold."""

import pytest

from studio.schema.problems import StudioError
from tests.builders import ALIBI, DEBT, WHERE, memory, played, small_case

PLAN_FILE = "cases/mill/plans/trial.yaml"

IDLE = {"ask": "Hm?", "type": "neutral_question"}


def play(plan, suspect=""):
    content = small_case(
        testimony=[ALIBI], secrets=[DEBT], memories={"dark": memory("night")}, files={PLAN_FILE: plan}
    )
    return played(content, content.plans["trial"], suspect=suspect)


@pytest.mark.parametrize(
    ("key", "right", "wrong", "message"),
    [
        ("suspicion", "3", "4", "4, got 3"),
        ("suspicion", "[0, 3]", "[4, 9]", "4–9, got 3"),
        ("state", "COOPERATIVE", "NERVOUS", "NERVOUS, got COOPERATIVE"),
        ("mood", "COOPERATIVE", "NERVOUS", "NERVOUS, got COOPERATIVE"),
        ("type", "neutral_question", "supportive", "supportive, got neutral_question"),
        ("topic", "alibi", "door", "door, got alibi"),
        ("memories", "[dark]", "[]", "[], got [dark]"),
        ("layers", "[dark, innocent-detail, COOPERATIVE, miller]", "[miller]", "[miller], got [dark, "),
        ("contradiction", "false", "true", "true, got false"),
        ("unlocked", "[]", "[debt]", "[debt], got []"),
        ("says", "[LOFTS]", "[yard]", "“yard”, got “I was in the loft"),
        ("passed", "true", "false", "false, got true"),
    ],
)
def test_an_expectation_that_fails_is_a_problem_at_its_line(key, right, wrong, message):
    plan = f"suspect: ada\nsteps:\n  - ask: {WHERE}\n    expect:\n      {key}: "
    assert play(plan + right)[0].failures == ()
    (failure,) = play(plan + wrong)[0].failures
    assert (failure.code, str(failure.source)) == ("failed-expectation", f"{PLAN_FILE}:5")
    assert failure.message.startswith(f"Turn 1 with ada: expected {key} {message}")


def test_a_step_pins_type_topic_reply_and_time():
    step = {"ask": "Hm?", "type": "direct_accusation", "topic": "alibi", "reply": "No.", "after": 45}
    first, second = (step.turn for step in play({"suspect": "ada", "steps": [step, "Hm?"]}))
    assert (first.context.type, first.topic, first.reply) == ("direct_accusation", "alibi", "No.")
    assert (first.after.clock, second.after.clock) == (45, 65)


def test_the_start_is_for_the_first_suspect_and_the_setting_for_all():
    plan = {
        "suspect": "ada",
        "setting": {"location": "police_station"},
        "start": {"suspicion": 40, "evidence": ["key"]},
        "steps": [IDLE, {"suspect": "bram", "present": ["key"]}, IDLE, {"suspect": "ada", **IDLE}],
    }
    states = [step.turn.after for step in play(plan)]
    assert [(s.suspect, s.meter.value) for s in states] == [
        ("ada", 43),
        ("bram", 8),
        ("bram", 11),
        ("ada", 46),
    ]


@pytest.mark.parametrize(
    "plan", [{"suspect": "ada", "steps": [IDLE]}, {"steps": [{"suspect": "ada", **IDLE}]}]
)
def test_another_suspect_can_replace_the_first(plan):
    state = play({**plan, "start": {"suspicion": 40}}, suspect="bram")[0].turn.after
    assert (state.suspect, state.meter.value) == ("bram", 43)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("steps: [Hm]", "trial.yaml:1: The plan does not say which suspect"),
        (
            "suspect: ada\nsteps:\n  - ask: Hm\n  - present: [key]",
            "trial.yaml:4: The evidence “key” is not available",
        ),
    ],
)
def test_a_plan_that_cannot_be_played_says_where(plan, message):
    with pytest.raises(StudioError, match=message):
        play(plan)
