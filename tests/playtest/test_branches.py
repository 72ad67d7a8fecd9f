"""Whatever would replace a turn starts a branch, and the old one stays."""

import asyncio

import pytest

from studio.engine.interrogation import Question
from studio.schema.ports import ModelError
from tests.builders import (
    ALIBI,
    WHERE,
    Interview,
    ScriptedActor,
    ScriptedJudge,
    memory,
    model_set,
    small_case,
    speech,
)
from tests.playtest.playing import YARD

A, B, C, D, E = (speech(take=take) for take in range(1, 6))


class SlowActor(ScriptedActor):
    def __init__(self):
        super().__init__()
        self.asked, self.may_answer = asyncio.Event(), asyncio.Event()

    async def reply(self, request, on_draft):
        self.asked.set()
        await self.may_answer.wait()
        return await super().reply(request, on_draft)


def replies(interview):
    return [replayed.outcome.reply for replayed in interview.turns]


def shape(interview):
    return [
        (segment.parent, [entry.id for entry in segment.entries])
        for segment in interview.playtest.tree.segments()
    ]


def while_ada_thinks(interview, meanwhile):
    async def both():
        slow = SlowActor()
        asking = asyncio.create_task(
            interview.playtest.ask(interview.content, "ada", Question("Slow?"), model_set(slow))
        )
        await slow.asked.wait()
        await meanwhile()
        slow.may_answer.set()
        await asking

    asyncio.run(both())


def test_going_back_and_asking_something_else_keeps_both_branches():
    interview = Interview(small_case(memories={"dread": memory("wheel", suspicion_modifier=20)}))
    interview.ask()
    interview.ask("The wheel?")
    first_tip = interview.playtest.tree.tip
    interview.playtest.go_to(interview.turns[1].entry.parent)
    assert (interview.ask("The barn?").number, interview.suspicion) == (2, 6)
    assert shape(interview) == [(0, [1, 2]), (2, [3]), (2, [4])]
    interview.playtest.go_to(first_tip)
    interview.replay(interview.content)
    assert interview.suspicion == 26


def test_a_reroll_takes_back_the_slip_of_the_reply_that_it_replaces():
    interview = Interview(small_case(testimony=[ALIBI]), actor=ScriptedActor())
    interview.ask(WHERE)
    assert interview.ask(reply=YARD).after.meter.value == 21
    assert (interview.reroll().reply, interview.suspicion) == (speech(take=2), 6)


def test_a_reroll_that_fails_keeps_the_reply():
    interview = Interview(actor=ScriptedActor(speech(), ModelError("The server is down.")))
    turn = interview.ask()
    with pytest.raises(ModelError):
        interview.reroll()
    assert (interview.playthrough.turns("ada"), shape(interview)) == ([turn], [(0, [1, 2])])


def test_a_reroll_carries_the_later_turns_along_and_marks_those_that_read_it():
    actor = ScriptedActor(A, B, C, D)
    interview = Interview(actor=actor)
    for interview.suspect in ("ada", "bram", "ada"):
        interview.ask()
    interview.reroll(1)
    replayed_turns = interview.playtest.branch.turns()
    assert [(replayed.outcome.reply, replayed.is_stale) for replayed in replayed_turns] == [
        (D, False),
        (B, False),
        (C, True),
    ]
    assert len(actor.requests) == 4


def test_an_edited_reply_is_checked_and_can_be_a_slip_but_asks_no_model():
    actor, judge = ScriptedActor(), ScriptedJudge((90,) * 4)
    interview = Interview(small_case(testimony=[ALIBI]), actor=actor, judge=judge)
    for words in (WHERE, "Hm?", "Hm?"):
        interview.ask(words)
    edit = speech(opening=f"{YARD} Flour", take=4)
    asyncio.run(
        interview.playtest.edit_reply(interview.content, interview.turns[1], edit, interview.model_set)
    )
    assert [replayed.outcome.suspicion for replayed in interview.turns] == [3, 21, 24]
    assert (replies(interview)[1], len(actor.requests), len(judge.submissions)) == (edit, 3, 3)


def test_regenerating_makes_one_branch_and_leaves_pinned_replies_and_other_suspects():
    actor = ScriptedActor(A, D, A, E, B, C)
    interview = Interview(actor=actor)
    for interview.suspect, reply in (
        ("ada", None),
        ("ada", None),
        ("bram", None),
        ("ada", "No."),
        ("ada", None),
    ):
        interview.ask(reply=reply)
    asyncio.run(interview.playtest.regenerate(interview.content, interview.turns[1], interview.model_set))
    assert [replayed.outcome.reply for replayed in interview.playtest.branch.turns()] == [A, B, A, "No.", C]
    assert (len(shape(interview)), any(replayed.is_stale for replayed in interview.turns)) == (3, False)


def test_regenerating_that_fails_midway_keeps_what_is_done_and_the_rest():
    interview = Interview(actor=ScriptedActor(D, E, A, B, C, ModelError("Down.")))
    for _ in range(3):
        interview.ask()
    with pytest.raises(ModelError):
        asyncio.run(interview.playtest.regenerate(interview.content, interview.turns[0], interview.model_set))
    assert [(replayed.outcome.reply, replayed.is_stale) for replayed in interview.turns] == [
        (B, False),
        (C, False),
        (A, True),
    ]


def test_a_reply_that_arrives_after_a_restart_is_left_on_its_own_branch():
    interview = Interview()
    interview.ask()

    async def restart():
        interview.playtest.restart("ada")

    while_ada_thinks(interview, restart)
    assert (interview.turns, shape(interview)) == ([], [(0, [1, 2]), (2, [3]), (2, [4])])


def test_a_slow_reply_joins_the_open_branch_after_another_suspect_is_rerolled():
    interview = Interview()
    interview.ask()
    interview.suspect = "bram"
    interview.ask()

    async def edit():
        await interview.playtest.edit_reply(interview.content, interview.turns[0], "No.", model_set())

    while_ada_thinks(interview, edit)
    said = [
        (replayed.suspect, replayed.question.words, replayed.question.reply)
        for replayed in interview.playtest.branch.turns()
    ]
    assert said == [("ada", "Hm?", None), ("bram", "Hm?", "No."), ("ada", "Slow?", None)]


def test_settings_that_were_tried_and_not_used_are_no_branches():
    interview = Interview()
    for _ in range(3):
        interview.playtest.restart("ada")
    interview.ask()
    assert shape(interview) == [(0, [4, 5])]
