"""A turn as a whole: its inputs, and that it happens entirely or not at all."""

import asyncio
import math

import pytest

from studio.schema.ports import ModelError
from studio.schema.problems import StudioError
from tests.builders import (
    ACCUSE,
    ALIBI,
    DEBT,
    SYMPATHISE,
    WHERE,
    Interview,
    ScriptedActor,
    ScriptedJudge,
    memory,
    small_case,
)


@pytest.mark.parametrize(("pinned", "kind", "suspicion"), [(None, ACCUSE, 65), (SYMPATHISE, SYMPATHISE, 45)])
def test_the_words_decide_the_type_unless_it_is_pinned(pinned, kind, suspicion):
    turn = Interview(suspicion=50).ask("You killed him.", pinned)
    assert (turn.context.type, turn.after.meter.value) == (kind, suspicion)


def test_the_ledger_runs_decay_impact_memory_confrontation():
    content = small_case(testimony=[ALIBI], memories={"panic": memory("wheel", suspicion_modifier=20)})
    interview = Interview(content, suspicion=10)
    interview.ask(WHERE)
    ledger = interview.ask("The wheel?", ACCUSE, present=["boots"], after=60).after.meter.ledger
    assert [(line.change, line.total) for line in ledger] == [(-4, 9), (15, 24), (20, 44), (15, 59)]


def test_a_secret_sees_this_turns_confrontation():
    secret = {**DEBT, "unlock": {"min_suspicion": 21, "broken": ["alibi"]}}
    interview = Interview(small_case(testimony=[ALIBI], secrets=[secret]))
    interview.ask(WHERE)
    assert interview.ask(present=["boots"]).reply == f"{ALIBI['when_broken']} {DEBT['says']}"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"words": " \n"}, "Ask something"),
        ({"words": "a" * 4001}, "4,001 characters"),
        ({"present": ["boot"]}, "no evidence “boot”. Did you mean “boots”"),
        *(({"after": seconds}, "time since the last turn") for seconds in (-30, math.nan, math.inf)),
    ],
)
def test_unplayable_input_is_refused_with_its_cause(keys, message):
    interview = Interview()
    with pytest.raises(StudioError, match=message):
        interview.ask(**keys)
    assert interview.state.turn == 0


def test_an_unknown_archetype_is_named_with_its_place():
    files = {"cases/mill/suspects/bram.yaml": "name: Bram\narchetype: miler\n"}
    with pytest.raises(StudioError, match=r"bram\.yaml:2: There is no archetype “miler”"):
        Interview(small_case(files=files), "bram").ask()


@pytest.mark.parametrize(
    ("actor", "judge", "fault"),
    [
        (ScriptedActor("No.", ModelError("The server is down.")), None, ModelError),
        (ScriptedActor(asyncio.CancelledError()), None, asyncio.CancelledError),
        (None, ScriptedJudge(asyncio.CancelledError()), asyncio.CancelledError),
    ],
)
def test_a_turn_that_fails_or_is_stopped_changes_nothing(actor, judge, fault):
    content = small_case(
        secrets=[{**DEBT, "grants": ["key"]}], memories={"m": memory("wheel", cooldown_turns=5)}
    )
    interview = Interview(content, actor=actor, judge=judge)
    with pytest.raises(fault):
        interview.ask("The wheel?", ACCUSE, present=["sack"], after=90)
    assert interview.state == Interview(content).state
    assert interview.available == ["boots", "ticket", "sack"]
