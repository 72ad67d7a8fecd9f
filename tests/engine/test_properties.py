"""Rules that hold for any run of questions."""

from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.engine import suspicion
from studio.engine.character import character_of
from studio.engine.interrogation import Meter
from studio.schema.ports import ModelError
from studio.schema.terms import QuestionType, State
from tests.builders import ALIBI, DEBT, WHERE, Interview, ScriptedActor, memory, model_set, small_case, speech

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=20)

WORDS = [
    WHERE,
    "Hm?",
    "The wheel?",
    "The sluice?",
    "The hopper?",
    "The millstone?",
    "The wheel and the chute?",
]
questions = st.fixed_dictionaries(
    {
        "words": st.sampled_from(WORDS),
        "kind": st.sampled_from(QuestionType),
        "present": st.lists(st.sampled_from(["boots", "ticket", "sack"]), max_size=1),
        "after": st.sampled_from([0, 7.5, 20, 31, 200]),
    }
)
runs = st.lists(questions, min_size=6, max_size=16)
starts = st.fixed_dictionaries(
    {
        "guilty": st.booleans(),
        "suspicion": st.floats(0, 100),
        "setting": st.fixed_dictionaries({"approach": st.sampled_from(["good_cop", "neutral", "bad_cop"])}),
    }
)


@cache
def busy_case():
    memories = {
        "grief": {"effects": {"baseline_emotion": 15}},
        "a": memory("wheel", priority=120, suspicion_modifier=20, force_state="AGGRESSIVE", duration_turns=6),
        "b": memory("sluice", suspicion_modifier=-12.3456789, duration_turns=9, cooldown_turns=3),
        "c": memory("hopper", evidence=["sack"], min_state="NERVOUS", duration_turns=9),
        "d": memory("millstone", priority=90, suspicion_modifier=0.1, duration_turns=9),
        "e": memory("chute", evidence=["ticket"], suspicion_modifier=-30, duration_turns=9),
    }
    secret = {**DEBT, "unlock": {"evidence": ["sack"], "min_suspicion": 40}, "grants": ["key"]}
    return small_case(memories=memories, testimony=[ALIBI], secrets=[secret], temper={"gain": 1.1234567})


def play(start, run, actor=None):
    interview = Interview(busy_case(), actor=actor, **start)
    return [interview.ask(**question) for question in run]


@seeded
@given(starts, runs)
def test_suspicion_is_bounded_and_rounded_and_its_ledger_adds_up(start, run):
    for turn in play(start, run):
        total = turn.before.meter.value
        for line in turn.after.meter.ledger:
            assert line.total == pytest.approx(min(max(total + line.change, 0), 100), abs=2e-6)
            total = line.total
        assert turn.after.meter.value == total == round(total, 6)
        assert 0 <= total <= 100


@seeded
@given(starts, runs)
def test_the_mood_moves_one_band_exactly_when_it_is_due(start, run):
    asked = seconds = kind = 0
    for question, turn in zip(run, play(start, run), strict=True):
        asked, seconds = asked + 1, seconds + question["after"]
        kind += question["kind"] in ("sympathetic", "supportive")
        value, before = turn.context.state.meter.value, turn.before.mood.state
        band = sum(value >= bound for bound in (26, 51, 76))
        held = before is State.AGGRESSIVE and kind < 3 and value >= 51
        due = asked >= 3 and seconds >= 60 and not held
        step = due * ((band > before.rank) - (band < before.rank))
        assert turn.after.mood.state.rank == before.rank + step
        if step:
            asked = seconds = kind = 0


@seeded
@given(starts, runs)
def test_one_memory_fires_at_most_and_three_are_active_at_most(start, run):
    for turn in play(start, run):
        fired = [name for name in turn.memories if name != "grief"]
        assert len(set(fired)) == len(fired) <= 3
        assert sum(not candidate.passed_over for candidate in turn.prepared.candidates) <= 1
        assert "grief" in turn.memories


@seeded
@given(starts, runs, questions)
def test_a_failed_turn_changes_nothing(start, run, doomed):
    interview = Interview(busy_case(), **start)
    for question in run[:-1]:
        interview.ask(**question)
    before = deepcopy(interview.state)
    interview.model_set = model_set(ScriptedActor("TODO", ModelError("The server is down.")))
    with pytest.raises(ModelError):
        interview.ask(**doomed)
    assert interview.state == before


@settings(seeded, max_examples=12)
@given(starts, runs, st.sampled_from([speech(), "No.", "I owe ninety guineas."]))
def test_the_game_is_the_same_whichever_actor_speaks(start, run, reply):
    def game(actor):
        states = [turn.after for turn in play(start, run, actor)]
        return [(replace(state, history=(), statements=()), testimony(state)) for state in states]

    def testimony(state):
        given = [statement for statement in state.statements if statement.authored and statement.topic]
        return [(s.topic, s.caught, [claim for claim in s.claims if claim.written]) for s in given]

    assert game(ScriptedActor(reply)) == game(None)


@seeded
@given(st.booleans(), st.integers(0, 100), st.lists(st.integers(0, 1000), min_size=1, max_size=8))
def test_split_pauses_decay_as_one(guilty, start, tenths):
    character, meter = character_of(busy_case(), "ada", guilty), Meter(start)
    for pause in tenths:
        meter = suspicion.decayed(meter, pause / 10, character)
    spells, left = divmod(sum(tenths), 300)
    assert meter.value == max(start - spells * (1 if guilty else 2), 0)
    assert meter.quiet == pytest.approx(left / 10)
