"""A fault that may pass is waited out. Any other says what to do. Either way no half turn is left."""

import asyncio
import json

import pytest

from studio.backends.server import retry
from studio.engine.interrogation import Question
from studio.game.playthrough import Playthrough
from studio.schema.ports import ModelError
from studio.schema.profiles import Profile
from studio.support.calls import watching
from tests.backends.asking import actor, fault, profile, reply
from tests.builders import served
from tests.fake_server import chunk
from tests.project import small_case

LOWER = "Lower the profile's context size"
QUOTA = "You exceeded your current quota, please check your plan and billing details."


def gemini_limit(quota_id):
    details = [{"violations": [{"quotaId": quota_id}]}, {"retryDelay": "37s"}]
    return [{"error": {"code": 429, "message": QUOTA, "details": details}}]


PASSING = {
    "429": (lambda s: s.fail(429), "It is busy"),
    "500": (lambda s: s.fail(500, "Not\ntoday."), "answered 500: Not today."),
    "502 page": (lambda s: s.page("<html><title>Bad Gateway</title><p>Oh</p>", 502), "502: Bad Gateway."),
    "503": (lambda s: s.fail(503, "Loading model"), "Ask again in a while"),
    "dropped": (lambda s: s.drop(), "the connection was lost"),
    "cut": (lambda s: s.stream(chunk("I"), cut=True), "the connection was lost"),
    "unfinished": (lambda s: s.stream(chunk("I"), "[DONE]"), "ended without finishing"),
    "garbled": (lambda s: s.stream(chunk("I"), "{not json"), "could not be read"),
    "error event": (lambda s: s.stream(chunk("I"), {"error": {"message": "No memory."}}), ": No memory."),
    "aborted": (lambda s: s.stream(chunk("I", "abort")), "“abort”"),
    "empty stream": (lambda s: s.stream(), LOWER),
    "empty body": (lambda s: s.page("", content_type="application/json"), LOWER),
    "empty reply": (lambda s: s.say(" "), LOWER),
}
LASTING = {
    "400": (lambda s: s.fail(400), "names a chat model"),
    "401": (lambda s: s.fail(401), "It wants a key"),
    "Gemini's wrong key": (
        lambda s: s.send(400, [{"error": {"message": "API key not valid."}}]),
        "400: API key not valid. It wants a key",
    ),
    "404": (lambda s: s.fail(404), "Check the address, which often ends in /v1, and the model"),
    "quota": (lambda s: s.send(429, {"error": {"code": "insufficient_quota"}}), "quota is used up"),
    "quota in words": (lambda s: s.fail(429, QUOTA), "quota is used up"),
    "a day's quota": (lambda s: s.send(429, gemini_limit("RequestsPerDayPerProject")), "quota is used up"),
    "wait past the deadline": (lambda s: s.fail(429, Retry_After="3600"), "asks for a wait of 3,600 s"),
    "web page": (lambda s: s.page("<html>Welcome</html>"), "Check that the address is its API"),
    "error as 200": (lambda s: s.send(200, {"error": "Unexpected endpoint"}), "does: Unexpected endpoint."),
    "refusal": (
        lambda s: s.stream({"choices": [{"delta": {"refusal": "I cannot."}}]}, chunk(None, "stop")),
        "declined to answer: I cannot. Reword the question",
    ),
    "filter": (lambda s: s.say("I was", finish="content_filter"), "Reword the question"),
    "moderation": (
        lambda s: s.fail(403, 'gpt requires moderation on OpenAI. Your input was flagged for "violence"'),
        "declined to answer: gpt requires moderation",
    ),
    "Azure's filter": (
        lambda s: s.send(
            400, {"error": {"code": "content_filter", "param": "prompt", "message": "Filtered."}}
        ),
        "declined to answer: Filtered. Reword the question",
    ),
    "filter as an event": (lambda s: s.stream({"error": {"message": "Your prompt was flagged."}}), "Reword"),
    "a key's limit": (lambda s: s.fail(403, "Key limit exceeded (total limit)"), "quota is used up"),
    "no credit": (lambda s: s.fail(400, "Your credit balance is too low"), "quota is used up"),
    "DeepSeek's filter": (lambda s: s.fail(400, "Content Exists Risk"), "Reword"),
    "xAI's filter": (lambda s: s.fail(403, "Content violates usage guidelines"), "Reword"),
    "region": (lambda s: s.fail(403, "Country, region, or territory not supported"), "country or region"),
    "unverified": (lambda s: s.fail(403, "You must be verified to use this model."), "Verify the account"),
    "firewall": (lambda s: s.page("<html><title>Just a moment</title>", 403), "A firewall"),
    "overflow as 400": (lambda s: s.fail(400, "the request exceeds the available context size"), LOWER),
    "overflow as 500": (lambda s: s.fail(500, "Context size has been exceeded."), LOWER),
    "overflow naming max_tokens": (
        lambda s: s.fail(400, "'max_tokens' is too large. This model's maximum context length is 4096"),
        LOWER,
    ),
    "overflow as an event": (lambda s: s.stream({"error": "loaded with context length of only 4096"}), LOWER),
}


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_fault_is_waited_out_and_leaves_no_words_behind(server, name):
    PASSING[name][0](server)
    server.say("No.")
    drafts = []
    assert reply(actor(server), drafts) == "No."
    assert drafts in (["No."], ["I", "", "No."], [" ", "", "No."])
    assert server.requests[0] == server.requests[1]


@pytest.mark.parametrize("name", PASSING)
def test_a_fault_that_does_not_pass_is_given_up_after_longer_and_longer_waits(server, pauses, name):
    provoke, said = PASSING[name]
    provoke(server)
    message = fault(actor(server))
    assert said in message and "tried 4 times" in message
    assert len(server.requests) == 4 and len(pauses) == 3 and pauses == sorted(set(pauses))


@pytest.mark.parametrize("name", LASTING)
def test_any_other_fault_says_what_to_do_at_once_and_plays_no_turn(server, name):
    provoke, said = LASTING[name]
    provoke(server)
    content, playthrough = small_case.project().content("mill"), Playthrough()
    with pytest.raises(ModelError) as caught:
        asyncio.run(playthrough.ask(content, "ada", Question("You killed him."), served(profile(server))))
    assert said in str(caught.value) and str(caught.value).startswith(f"The server at {server.url} ")
    # After an overflow there is one shorter prompt to try, without the suspect's other testimony.
    assert (len(server.requests), playthrough.turns("ada")) == (1 + name.startswith("overflow"), [])


def test_a_fault_on_a_second_attempt_takes_the_whole_turn_back(server):
    server.say("TODO")
    server.fail(503)
    content, playthrough = small_case.project().content("mill"), Playthrough()
    before = playthrough.state(content, "ada")
    with pytest.raises(ModelError):
        asyncio.run(playthrough.ask(content, "ada", Question("You killed him."), served(profile(server))))
    assert playthrough.state(content, "ada") == before


@pytest.mark.parametrize(
    ("provoke", "seconds"),
    [
        (lambda s: s.fail(429, Retry_After="7"), 7),
        (lambda s: s.fail(503, Retry_After="Wed, 21 Oct 2015 07:28:00 GMT"), 0),
        (lambda s: s.send(429, gemini_limit("RequestsPerMinutePerProject")), 37),
    ],
)
def test_the_wait_that_a_server_asks_for_is_kept_and_told(server, pauses, provoke, seconds):
    provoke(server)
    server.say("No.")
    told = []
    with watching(told.append):
        assert reply(actor(server)) == "No."
    assert pauses == [seconds]
    assert str(told[0]).endswith(f"Try 2 of 4 follows in {seconds} s.") and told[1:] == [None]


@pytest.mark.parametrize("asked", ["soon", "nan", "-5"])
def test_a_wait_that_makes_no_sense_is_replaced(server, pauses, asked):
    server.fail(429, Retry_After=asked)
    server.say("No.")
    reply(actor(server))
    assert 0 < pauses[0] <= 1


def test_a_stream_that_stalls_is_dropped_and_asked_for_again(server, monkeypatch):
    def silence(profile, has_begun):
        return 0 if has_begun and len(server.requests) == 1 else profile.deadline_seconds

    monkeypatch.setattr(retry, "silence_allowed", silence)
    server.say("I was home.", hold_after=1)
    server.say("No.")
    assert reply(actor(server)) == "No."
    assert server.hung_up.wait(30)


def test_a_server_that_never_begins_is_given_up(server, monkeypatch):
    monkeypatch.setattr(retry, "silence_allowed", lambda profile, has_begun: 0.02)
    server.say("I was home.", hold_after=0)
    assert "went silent. It was tried 4 times. If it is only slow, raise" in fault(actor(server))


@pytest.mark.parametrize(
    ("host", "waits"),
    [("localhost", True), ("192.168.1.5", True), ("gpu-box", True), ("[::1]", True), ("example.com", False)],
)
def test_a_local_server_has_the_whole_deadline_to_read_its_prompt(host, waits):
    plain = Profile(name="Plain", base_url=f"http://{host}/v1", model="tiny")
    allowed = retry.silence_allowed(plain, has_begun=False)
    assert (allowed >= plain.deadline_seconds, min(allowed, plain.deadline_seconds) > 70) == (waits, True)


def test_the_deadline_ends_everything(server, monkeypatch):
    monkeypatch.setattr(retry, "silence_allowed", lambda profile, has_begun: 600)
    server.say("I was home.", hold_after=1)
    assert "gave no whole answer within 0.1 s." in fault(actor(server, deadline_seconds=0.1))


def test_a_server_that_is_down_is_not_waited_for(server, pauses):
    server.close()
    assert fault(actor(server)).startswith(f"The server at {server.url} cannot be reached.")
    assert pauses == []


def test_a_stream_that_is_cut_after_its_finish_is_whole(server):
    server.stream(chunk("No.", "stop"), cut=True)
    assert (reply(actor(server)), len(server.requests)) == ("No.", 1)


def test_a_stream_with_the_wrong_content_type_is_read(server):
    server.page(f"data: {json.dumps(chunk('No.', 'stop'))}\n\n", content_type="application/json")
    assert reply(actor(server)) == "No."
