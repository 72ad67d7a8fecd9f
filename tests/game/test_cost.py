"""Each turn knows its own time, calls and tokens."""

import asyncio

import pytest

from studio.engine.interrogation import Question
from studio.game import narration
from studio.game.playthrough import Playthrough
from tests.backends.asking import profile
from tests.builders import Interview, served
from tests.fake_server import PROMPT_TOKENS, FakeServer
from tests.project import small_case

LENIENT = {"skills/validator/mine.yaml": "checks: {word_count: warn, vocabulary: warn}"}


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running


def ask(playthrough, model_set, suspect="ada"):
    return playthrough.ask(small_case.project(LENIENT).content("mill"), suspect, Question("Well?"), model_set)


def test_every_request_counts_and_the_tokens_add_up(server):
    server.fail(503)
    server.say("TODO")
    server.say("Not me, sir.")
    turn = asyncio.run(ask(Playthrough(), served(profile(server))))
    assert [call.reply_tokens for call in turn.cost.calls] == [None, 1, 3]
    assert narration.cost(turn.cost).endswith(f" s · 3 calls · {2 * PROMPT_TOKENS:,} tokens in, 4 out")


@pytest.mark.parametrize("complaint", ['Unknown name "stream_options"', "include_usage is not allowed"])
def test_a_server_that_will_not_count_is_asked_to_only_once(server, complaint):
    server.reject(lambda body: complaint if "stream_options" in body else None)
    server.say("Not me.")
    playthrough, model_set = Playthrough(), served(profile(server))
    told = [
        narration.cost(asyncio.run(ask(playthrough, model_set)).cost).partition(" · ")[2] for _ in range(2)
    ]
    assert told == ["2 calls · tokens not reported", "1 call · tokens not reported"]


def test_turns_that_run_at_once_count_only_their_own(server):
    server.say("Not me.")
    playthrough, model_set = Playthrough(), served(profile(server))

    async def both():
        return await asyncio.gather(ask(playthrough, model_set), ask(playthrough, model_set, "ben"))

    assert [len(turn.cost.calls) for turn in asyncio.run(both())] == [1, 1]


def test_dismissing_a_false_alarm_keeps_what_the_turn_cost(server):
    server.say("Not me.")
    interview = Interview(small_case.project(LENIENT).content("mill"), actor=served(profile(server)).actor)
    turn = interview.ask()
    interview.dismiss(1, "Not me.")
    assert interview.turns[0].turn.cost == turn.cost is not None
