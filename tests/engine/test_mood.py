"""The mood's delays, and the memories that take over the state shown."""

import pytest

from studio.schema.terms import State
from tests.builders import ACCUSE, NEUTRAL, SUPPORT, SYMPATHISE, Interview, memory, sent, small_case, tuning

COOPERATIVE, NERVOUS, DEFENSIVE, AGGRESSIVE = State


def moods(interview, kinds, after=20):
    return [interview.ask(kind=kind, after=after).after.mood.state for kind in kinds]


@pytest.mark.parametrize(
    ("suspicion", "mood"),
    [
        (0, COOPERATIVE),
        (25.5, COOPERATIVE),
        (26, NERVOUS),
        (50.9, NERVOUS),
        (51, DEFENSIVE),
        (75.9, DEFENSIVE),
        (76, AGGRESSIVE),
        (100, AGGRESSIVE),
    ],
)
def test_the_mood_starts_in_the_band_of_the_starting_suspicion(suspicion, mood):
    assert Interview(suspicion=suspicion).state.mood.state is mood


def test_bands_come_from_the_emotion_files():
    files = {
        "skills/emotions/nervous.yaml": {"name": "NERVOUS", "type": "emotion", "suspicion_range": [10, 50]}
    }
    assert Interview(small_case(files=files), suspicion=10).state.mood.state is NERVOUS


def test_it_moves_one_band_for_every_three_questions_and_sixty_seconds():
    interview = Interview(suspicion=100, mood=COOPERATIVE)
    expected = [COOPERATIVE] * 2 + [NERVOUS] * 3 + [DEFENSIVE] * 3 + [AGGRESSIVE]
    assert moods(interview, [ACCUSE] * 9) == expected


def test_time_alone_does_not_move_it():
    assert moods(Interview(suspicion=100, mood=COOPERATIVE), [ACCUSE] * 3, 90) == [
        COOPERATIVE,
        COOPERATIVE,
        NERVOUS,
    ]


def test_questions_alone_do_not_move_it():
    assert moods(Interview(suspicion=100, mood=COOPERATIVE), [ACCUSE] * 6, 10) == [COOPERATIVE] * 5 + [
        NERVOUS
    ]


def test_the_wait_is_counted_from_the_last_move_and_not_from_the_change_of_band():
    interview = Interview(suspicion=5)
    assert moods(interview, [NEUTRAL] * 3 + [ACCUSE]) == [COOPERATIVE] * 3 + [NERVOUS]


def test_it_falls_as_slowly_as_it_rises():
    assert moods(Interview(suspicion=0, mood=DEFENSIVE), [NEUTRAL] * 6) == [DEFENSIVE] * 2 + [NERVOUS] * 3 + [
        COOPERATIVE
    ]


def test_it_follows_this_turns_memory_too():
    content = small_case(
        memories={"m": memory("wheel", suspicion_modifier=30)}, files=tuning(mood={"questions": 1})
    )
    assert Interview(content).ask("The wheel?", after=60).after.mood.state is NERVOUS


def test_leaving_aggressive_takes_three_kind_questions():
    interview = Interview(suspicion=65, mood=AGGRESSIVE)
    kinds = [SYMPATHISE, NEUTRAL, SUPPORT, NEUTRAL, SYMPATHISE]
    assert moods(interview, kinds) == [AGGRESSIVE] * 4 + [DEFENSIVE]


@pytest.mark.parametrize(("start", "mood"), [(42, AGGRESSIVE), (41.5, DEFENSIVE)])
def test_or_suspicion_below_fifty_one(start, mood):
    assert moods(Interview(suspicion=start, mood=AGGRESSIVE), [NEUTRAL] * 3) == [AGGRESSIVE, AGGRESSIVE, mood]


def test_kindness_from_before_it_got_there_does_not_count():
    interview = Interview(suspicion=100, mood=DEFENSIVE)
    assert moods(interview, [SUPPORT] * 3)[-1] is AGGRESSIVE
    assert moods(interview, [NEUTRAL] * 3, 130)[-1] is AGGRESSIVE
    assert 51 <= interview.suspicion < 76


def test_kindness_does_not_help_while_suspicion_is_still_in_the_top_band():
    assert moods(Interview(suspicion=100), [SUPPORT] * 3) == [AGGRESSIVE] * 3


@pytest.mark.parametrize(
    ("suspicion", "mood", "cue", "narrative"),
    [(40, COOPERATIVE, "A twitch", "Ada Moss frets."), (0, DEFENSIVE, "A sigh", "Ada Moss eases.")],
)
def test_a_move_carries_its_cue_and_narrative(suspicion, mood, cue, narrative):
    emotion = {
        "name": "NERVOUS",
        "type": "emotion",
        "rising": {"cue": "A twitch", "narrative": "{{NAME}} frets."},
        "falling": {"cue": "A sigh", "narrative": "{{NAME}} eases."},
    }
    interview = Interview(
        small_case(files={"skills/emotions/nervous.yaml": emotion}), suspicion=suspicion, mood=mood
    )
    first, second, move = (interview.ask(after=20).prepared.mood_move for _ in range(3))
    assert (first, second) == (None, None)
    assert (move.before, move.after, move.cue, move.narrative) == (mood, NERVOUS, cue, narrative)


@pytest.mark.parametrize(("suspicion", "forced"), [(0, AGGRESSIVE), (90, COOPERATIVE)])
def test_a_forced_state_shows_at_once_and_leaves_the_mood_alone(suspicion, forced):
    interview = Interview(
        small_case(memories={"m": memory("wheel", force_state=forced.value)}), suspicion=suspicion
    )
    mood = interview.state.mood.state
    turn = interview.ask("The wheel?")
    assert (turn.context.shown.state, turn.context.shown.forced_by, turn.after.mood.state) == (
        forced,
        "m",
        mood,
    )
    assert forced in [layer.name for layer in turn.context.composition.layers]
    assert interview.ask().context.shown.state is mood


@pytest.mark.parametrize(("older_priority", "state"), [(101, AGGRESSIVE), (100, NERVOUS), (99, NERVOUS)])
def test_between_forced_states_the_highest_wins_and_then_the_newest(older_priority, state):
    memories = {
        "newer": memory("sluice", force_state="NERVOUS"),
        "older": memory("wheel", priority=older_priority, force_state="AGGRESSIVE", duration_turns=2),
    }
    interview = Interview(small_case(memories=memories))
    interview.ask("The wheel?")
    assert interview.ask("The sluice?").context.shown.state is state


@pytest.mark.parametrize(("suspicion", "state", "by"), [(0, DEFENSIVE, "m"), (90, AGGRESSIVE, None)])
def test_a_minimum_state_only_raises(suspicion, state, by):
    content = small_case(memories={"m": memory("wheel", min_state="DEFENSIVE")})
    shown = Interview(content, suspicion=suspicion).ask("The wheel?").context.shown
    assert (shown.state, shown.raised_by) == (state, by)


def test_the_highest_minimum_raises_even_a_state_forced_from_above():
    memories = {
        "calm": memory("wheel", priority=900, force_state="COOPERATIVE"),
        "uneasy": {"priority": 60, "effects": {"min_state": "NERVOUS"}},
        "wary": {"priority": 20, "effects": {"min_state": "DEFENSIVE"}},
    }
    turn = Interview(small_case(memories=memories)).ask("The wheel?")
    assert (turn.context.shown.state, turn.after.mood.state) == (DEFENSIVE, COOPERATIVE)


@pytest.mark.parametrize(
    ("guilty", "behaviour"),
    [(True, "Bram Holt deserves a closer look"), (False, "Beg to be given a fair hearing")],
)
@pytest.mark.parametrize(("suspicion", "pressed"), [(60, False), (60.1, True)])
def test_pressure_shows_above_sixty(guilty, behaviour, suspicion, pressed):
    turn = Interview(small_case(temper={"gain": 0}), guilty=guilty, suspicion=suspicion).ask()
    assert (behaviour in sent(turn)) is pressed


def test_a_witness_is_never_blamed():
    files = {"cases/mill/suspects/bram.yaml": {"name": "Bram Holt", "archetype": "miller", "role": "witness"}}
    told = sent(Interview(small_case(guilty=True, files=files), suspicion=90).ask())
    assert "Trip over a small word" in told
    assert "closer look" not in told
