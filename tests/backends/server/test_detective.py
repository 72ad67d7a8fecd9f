"""A model on a server plays the detective, through the real client."""

import asyncio
import json
import random

import pytest

from studio.backends.server.chat import Chat
from studio.backends.server.detective import LONGEST_QUESTION, ServerDetective
from studio.engine.interrogation import Question
from studio.lab.detectives.interview import DETECTIVES, next_question
from studio.language.text.surface import estimate_tokens, language_of
from studio.schema.ports import ModelError
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from studio.support.calls import seeded
from tests.builders import ALIBI, DEBT, WHERE, Interview, small_case


def answer(server, question="And then?", evidence=None):
    server.say(json.dumps({"question": question, "evidence": evidence}))


def asked(server, interview=None, style="bad-cop", **settings):
    interview = interview or Interview()
    voice = ServerDetective(Chat(Profile(name="Sleuth", base_url=server.url, model="sharp", **settings)))
    return asyncio.run(
        next_question(style, interview.content, interview.playthrough, "ada", random.Random(0), voice)
    )


def material(server):
    return json.loads(server.requests[-1]["messages"][1]["content"])


def test_one_call_writes_the_question_and_picks_the_evidence(server):
    interview = Interview(small_case(testimony=[ALIBI, {"id": "wheel", "asked": "Who oils the wheel?"}]))
    reply = interview.ask(WHERE, present=["sack"]).reply
    answer(server, "Whose are these?", "Muddy boots")
    assert asked(server, interview, temperature=0.9) == Question("Whose are these?", ("boots",))
    [request], told = server.requests, material(server)
    assert request["temperature"] == 0.9
    assert [exchange["reply"] for exchange in told["conversation"]] == [reply]
    assert (told["leads"], told["already_shown"]) == (["Who oils the wheel?"], ["sack"])


def test_a_batchs_seed_reaches_the_server(server):
    answer(server)
    for seed in "aab":
        with seeded(seed):
            asked(server)
    first, again, other = (request["seed"] for request in server.requests)
    assert first == again != other


def test_the_model_sees_nothing_private(server):
    evidence = [
        {"id": "hush_forged", "name": "A note"},
        {"id": "key", "name": "Hush key", "description": "Hush", "available": False},
    ]
    content = small_case(
        bio="Runs the mill.",
        guilty=True,
        background="Hush",
        knows=["Hush"],
        notes="Hush",
        testimony=[{**ALIBI, "id": "hush", "says": "Hush", "broken_by": ["key"], "when_broken": "Hush"}],
        secrets=[{**DEBT, "fact": "Hush", "says": "Hush", "cover": "Hush", "unlock": {"evidence": "key"}}],
        case={"evidence": evidence, "solution": {"who": "ada", "why": "Hush"}},
    )
    answer(server)
    asked(server, Interview(content))
    sent = json.dumps(server.requests).casefold()
    assert "runs the mill" in sent and "a note" in sent
    assert "hush" not in sent and "guilty" not in sent


@pytest.mark.parametrize("language", Language)
def test_each_style_has_its_own_instructions_in_the_cases_language(server, language):
    answer(server)
    for style in DETECTIVES:
        asked(server, Interview(small_case(language=language.value)), style)
    instructions = {request["messages"][0]["content"].split("\n")[0] for request in server.requests}
    assert len(instructions) == len(DETECTIVES)
    assert all(language_of(text) is language and "{{" not in text for text in instructions)


@pytest.mark.parametrize(
    ("named", "shown"), [(" muddy boot", ("boots",)), ("A smoking gun", ()), ("key", ()), ("", ())]
)
def test_only_evidence_in_hand_is_shown(server, named, shown):
    answer(server, evidence=named)
    assert asked(server) == Question("And then?", shown)


def test_an_answer_may_leave_the_evidence_out(server):
    server.say('{"question": "And then?"}')
    assert (asked(server), len(server.requests)) == (Question("And then?"), 1)


@pytest.mark.parametrize(
    ("speech", "ending"), [("I have all day. " * 400 + "Who paid?", "day. Who paid?"), ("why " * 2000, "why")]
)
def test_a_speech_is_cut_down(server, speech, ending):
    answer(server, speech)
    words = asked(server).words
    assert len(words) <= LONGEST_QUESTION and words.endswith(ending)


def test_the_oldest_turns_give_way_in_a_small_context(server):
    interview = Interview()
    for number in range(30):
        interview.ask(f"What of item {number}?")
    answer(server)
    asked(server, interview, context_tokens=900, reply_tokens=100)
    assert sum(estimate_tokens(message["content"]) for message in server.requests[0]["messages"]) <= 800
    assert material(server)["conversation"][-1]["question"] == "What of item 29?"


def test_a_blank_question_gets_one_more_try_and_then_is_an_error(server):
    answer(server, " … ")
    with pytest.raises(ModelError, match="detective's answer"):
        asked(server)
    assert len(server.requests) == 2


def test_a_refusal_is_a_model_error(server):
    server.fail(401)
    with pytest.raises(ModelError):
        asked(server)
