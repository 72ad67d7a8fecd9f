"""A small case with everything in it, and random playtests of it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st

from studio.engine.interrogation import Question
from studio.game.json_output import turn_record
from studio.playtest.events import Reason
from studio.playtest.tree import ROOT
from studio.schema.plans import Setting, Start
from studio.schema.ports import ContradictionReport, ModelError
from studio.schema.problems import StudioError
from studio.schema.terms import QuestionType
from tests.builders import (
    ALIBI,
    DEBT,
    WHERE,
    ScriptedActor,
    ScriptedJudge,
    memory,
    model_set,
    small_project,
    speech,
)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)

LOFT, YARD = "I was in the loft at nine.", "I was in the yard at nine."
BRAM = {"name": "Bram Holt", "archetype": "miller", "testimony": [{**ALIBI, "grants": ["key"]}]}


def busy_project(files=None, **ada):
    memories = {
        "dread": memory("wheel", suspicion_modifier=20, force_state="AGGRESSIVE", duration_turns=2),
        "shame": memory(evidence=["key"], suspicion_modifier=7.25, cooldown_turns=2),
    }
    keys = {"memories": memories, "testimony": [ALIBI], "secrets": [DEBT], "guilty": True, **ada}
    return small_project(files={"cases/mill/suspects/bram.yaml": BRAM, **(files or {})}, **keys)


class DoubtingJudge:
    async def examine(self, inquiry):
        return ContradictionReport((), (True,) * len(inquiry.pairs))


def model_set_named(name):
    replies = {
        "model": [lambda request: speech(opening=f"{LOFT} Flour", take=request.script.turn)],
        "slipping": ["TODO", speech(opening=f"{YARD} Flour 밀가루 \ud83d")],
        "leaking": ["I owed him ninety guineas."],
        "judged": [
            speech(opening="I never saw the barn door. Flour"),
            speech(opening="I saw the barn door. Flour", take=2),
        ],
    }
    if name == "understudy":
        return model_set()
    chosen = model_set(ScriptedActor(*replies[name], prompt_tokens=1100 if name == "model" else None))
    judge = ScriptedJudge((20,) * 4, ModelError("Busy."), (90,) * 4)
    return replace(chosen, judge=judge, contradiction_judge=DoubtingJudge()) if name == "judged" else chosen


_suspects = st.sampled_from(["ada", "ada", "bram"])
_actors = st.sampled_from(["understudy", "understudy", "model", "slipping", "leaking", "judged"])
_questions = st.builds(
    Question,
    st.sampled_from(
        [
            WHERE,
            "The wheel?",
            "no",
            "21:30: # 어디?",
            "You saw the barn door.",
            "You were in the yard at nine.",
        ]
    ),
    st.sampled_from([(), (), ("boots",), ("sack", "ticket"), ("key",)]),
    st.sampled_from([None, None, 0, 47.5]),
    st.sampled_from([None, None, *QuestionType]),
    st.sampled_from([None, None, "", "alibi"]),
)
_places = st.integers(0, 30)
_asks = st.tuples(st.just("ask"), _suspects, _questions, _actors)
_starts = st.sampled_from(
    [{}, {"suspicion": 61.5, "mood": "NERVOUS"}, {"evidence": ["key"], "guilty": False}]
)
actions = st.lists(
    st.one_of(
        _asks,
        _asks.map(lambda action: action),
        _asks.map(lambda action: action),
        st.tuples(st.just("reroll"), _places, _actors),
        st.tuples(st.just("edit"), _places, st.sampled_from([LOFT, YARD])),
        st.tuples(st.just("dismiss"), _places, st.just(YARD)),
        st.tuples(st.just("regenerate"), _places, _actors),
        st.tuples(st.just("go"), _places),
        st.tuples(st.just("restart"), _suspects, st.sampled_from([{}, {"approach": "bad_cop"}]), _starts),
    ),
    min_size=6,
    max_size=14,
)


def perform(playtest, content, action):
    """Do one action. One that the game refuses, such as presenting evidence too early, is passed over."""
    with suppress(StudioError):
        asyncio.run(_perform(playtest, content, *action))
    asyncio.run(playtest.replay(content, model_set().models))


async def _perform(playtest, content, what, *given):
    replayed_turns = playtest.branch.turns()
    if what == "ask":
        await playtest.ask(content, given[0], given[1], model_set_named(given[2]))
    elif what == "restart":
        playtest.restart(given[0], Setting(**given[1]), Start(**given[2]))
    elif what == "go":
        playtest.go_to([ROOT, *playtest.tree.entries][-1 - given[0] % (len(playtest.tree.entries) + 1)])
    elif replayed_turns:
        replayed = replayed_turns[given[0] % len(replayed_turns)]
        if what == "reroll":
            question = replace(replayed.question, reply=None)
            await playtest.ask_again(content, replayed, question, Reason.REROLLED, model_set_named(given[1]))
        elif what == "edit":
            await playtest.edit_reply(content, replayed, given[1], model_set())
        elif what == "dismiss":
            await playtest.dismiss(content, replayed, given[1], model_set().models)
        else:
            await playtest.regenerate(content, replayed, model_set_named(given[1]))


def snapshot(playtest):
    """All that can be told of the open branch's turns."""
    return [
        (
            turn_record(replayed.turn),
            replayed.turn.after,
            [one.prompt.messages for one in replayed.turn.reply_result.attempts],
        )
        if replayed.turn
        else replayed.fault
        for replayed in playtest.branch.turns()
    ]
