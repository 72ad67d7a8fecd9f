"""A playthrough keeps each suspect's interrogation, and the evidence that they share."""

import asyncio

import pytest

from studio.engine.interrogation import Question
from studio.playtest.playthrough import Playthrough
from studio.schema.ports import ModelError
from studio.schema.problems import StudioError
from tests.builders import ACCUSE, ALIBI, WHERE, Interview, ScriptedActor, small_case, speech, troupe


class SlowActor(ScriptedActor):
    async def reply(self, brief, on_draft):
        await asyncio.sleep(0)
        return await super().reply(brief, on_draft)


def test_suspects_keep_their_own_turns_and_share_evidence():
    interview = Interview(small_case(testimony=[{**ALIBI, "grants": ["key"]}]))
    interview.ask(WHERE, ACCUSE, after=50)
    interview.suspect = "bram"
    turn = interview.ask(present=["key"], after=5)
    assert (turn.number, turn.after.clock, turn.after.meter.value) == (1, 5, 3)
    assert interview.playthrough.state(interview.content, "ada").meter.value == 15


def test_a_restart_forgets_the_turns_and_what_they_granted():
    interview = Interview(small_case(testimony=[{**ALIBI, "grants": ["key"]}]))
    interview.ask(WHERE)
    interview.playthrough.restart("ada")
    assert (interview.state.turn, "key" in interview.available) == (0, False)


def test_it_follows_edits_to_the_content():
    interview = Interview()
    interview.ask()
    interview.content = small_case(testimony=[ALIBI])
    turn = interview.ask(WHERE)
    assert (turn.number, turn.reply) == (2, ALIBI["says"])


def test_a_reply_that_arrives_after_a_restart_is_dropped():
    content, playthrough = small_case(), Playthrough()

    async def restart_midway():
        await playthrough.ask(content, "ada", Question("First?"), troupe())
        waiting = asyncio.create_task(
            playthrough.ask(content, "ada", Question("Second?"), troupe(SlowActor()))
        )
        await asyncio.sleep(0)
        playthrough.restart("ada")
        await waiting

    asyncio.run(restart_midway())
    assert playthrough.turns("ada") == []


def test_drafts_reach_the_caller():
    drafts = []
    asyncio.run(
        Playthrough().ask(small_case(), "ada", Question("Hm?"), troupe(ScriptedActor()), drafts.append)
    )
    assert drafts == [speech()]


def test_a_reroll_takes_back_the_slip_of_the_reply_that_it_replaces():
    interview = Interview(small_case(testimony=[ALIBI]), actor=ScriptedActor())
    interview.ask(WHERE)
    assert interview.ask(reply="I was in the yard at nine.").after.meter.value == 21
    assert (interview.reroll().reply, interview.suspicion) == (speech(), 6)


def test_a_reroll_that_fails_keeps_the_reply():
    interview = Interview(actor=ScriptedActor(speech(), ModelError("The server is down.")))
    turn = interview.ask()
    with pytest.raises(ModelError):
        interview.reroll()
    assert interview.playthrough.turns("ada") == [turn]


def test_a_reroll_needs_a_turn():
    with pytest.raises(StudioError, match="no reply to re-roll"):
        Interview().reroll()
