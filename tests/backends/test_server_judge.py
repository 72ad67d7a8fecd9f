"""A model on a server judges a reply, through the real client."""

import json

import pytest

from studio.backends.troupes import assemble
from studio.engine.validation import Basis
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from tests.fake_server import FakeServer
from tests.project import small_case

ONE_TURN = {small_case.PLAN: "suspect: ada\nsteps: Where were you?"}


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running


def verdict(scores=(82, 88, 76, 85)) -> dict:
    dimensions = small_case.project().skills(Language.ENGLISH).validator.dimensions
    return {
        name: {"reason": f"Fine {name}.", **dict.fromkeys(rule.criteria, score)}
        for (name, rule), score in zip(dimensions.items(), scores, strict=True)
    }


def judged(server, changes=None):
    judge = Profile(name="Judge", base_url=server.url, model="wise")
    [turn] = small_case.play(small_case.project(ONE_TURN | (changes or {})), assemble(judge=judge))
    return turn.performance.shown.validation


@pytest.mark.parametrize("wrapping", ["%s", "```json\n%s\n```", "<think>Say {1}.</think>Here: %s"])
def test_the_judge_scores_and_the_rules_weigh(server, wrapping):
    server.say(wrapping % json.dumps(verdict()))
    validation = judged(server)
    assert (validation.basis, validation.overall, validation.score) == (Basis.JUDGED, 82.75, 78.925)
    assert validation.reasons["natural"] == "Fine natural."
    [request] = server.requests
    assert request["response_format"]["type"] == "json_schema"
    assert json.loads(request["messages"][1]["content"])["reply"].startswith("I was at the inn")


def test_a_verdict_that_is_cut_off_gets_one_more_try_with_more_room(server):
    server.say('{"score": 8', finish="length")
    validation = judged(server)
    assert (validation.basis, validation.passed, validation.score) == (Basis.NOT_JUDGED, True, 70)
    assert "cut off" in validation.judge_fault
    assert [request["max_tokens"] for request in server.requests] == [1024, 2048]


@pytest.mark.parametrize("first", ["Looks fine!", "{}", json.dumps(verdict((820, 88, 76, 85)))], ids=len)
def test_the_second_try_counts(server, first):
    server.say(first)
    server.say(json.dumps(verdict()))
    assert judged(server).overall == 82.75


@pytest.mark.parametrize("complaint", ["'response_format.type' must be text", "JSON schema is unsupported"])
def test_a_server_with_no_response_format_gets_the_schema_as_text(server, complaint):
    server.reject(lambda body: complaint if "response_format" in body else None)
    server.say(json.dumps(verdict()))
    assert judged(server).overall == 82.75
    assert "vocabulary_match" in server.requests[-1]["messages"][0]["content"]


def test_a_judge_that_refuses_leaves_the_reply_not_judged(server):
    server.fail(401)
    validation = judged(server)
    assert (validation.basis, validation.passed) == (Basis.NOT_JUDGED, True)
    assert "answered 401" in validation.judge_fault


@pytest.mark.parametrize("name", ["dry wit", "말투", "json", "_odd", "model_config", "reason"])
def test_a_writer_may_give_a_criterion_any_name(server, name):
    scored = verdict()
    scored["natural"] |= {"_reason": "Fine.", name: 15}
    server.say(json.dumps(scored))
    own = {"skills/validator/mine.yaml": f"dimensions: {{natural: {{criteria: {{{name}: 1}}}}}}"}
    assert judged(server, own).dimensions["natural"] == 50
