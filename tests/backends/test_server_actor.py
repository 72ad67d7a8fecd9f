"""A model on a server plays a suspect, through the real client."""

import asyncio

import pytest

from studio.backends.troupes import assemble
from studio.engine.interrogation import Question
from studio.playtest.playthrough import Playthrough
from studio.schema.ports import Brief, Message, ModelError, Script
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from tests.fake_server import FakeServer, chunk
from tests.project import small_case

KEY = "sk-very-secret"
BRIEF = Brief((Message("system", "Be Ada."), Message("user", "Well?")), Script(Language.ENGLISH), "Ada")


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running


def profile(server, **settings):
    return Profile(name="Local", base_url=server.url, model="tiny", **settings)


def actor(server, **settings):
    return assemble(profile(server, **settings)).actor


def reply(actor, drafts=None):
    return asyncio.run(actor.reply(BRIEF, ([] if drafts is None else drafts).append))


def fault(actor) -> str:
    with pytest.raises(ModelError) as caught:
        reply(actor)
    return str(caught.value)


def test_the_reply_streams_as_growing_drafts(server):
    server.say("I was home.")
    drafts = []
    assert reply(actor(server), drafts) == "I was home."
    assert drafts == ["I", "I was", "I was home."]
    assert server.requests == [
        {
            "model": "tiny",
            "messages": [{"role": "system", "content": "Be Ada."}, {"role": "user", "content": "Well?"}],
            "max_tokens": 512,
            "stream": True,
        }
    ]


def test_chunks_with_no_speech_are_passed_over(server):
    thinking = {"choices": [{"delta": {"reasoning_content": "I did it."}}]}
    empty = [{"choices": []}, {"choices": None}, {"choices": [{"delta": None}]}]
    server.stream(*empty, thinking, chunk("No.", "stop"), {"choices": [], "usage": {}}, "[DONE]")
    assert reply(actor(server)) == "No."


def test_reasoning_is_never_drafted(server):
    server.stream(*map(chunk, ["<th", "ink>I did", " it.</thi", "nk>", "No."]), chunk(None, "stop"))
    drafts = []
    assert reply(actor(server), drafts) == "No."
    assert set(drafts) == {"", "No."}


def test_once_a_model_reasons_unmarked_its_drafts_wait_for_the_closing_tag(server):
    server.say("I did it.</think>I was home.")
    model, drafts = actor(server), []
    assert reply(model) == "I was home."
    assert reply(model, drafts) == "I was home."
    assert drafts == ["", "", "I", "I was", "I was home."]
    server.say("I did", finish="length")
    assert reply(model) == ""


def test_a_reply_that_is_all_reasoning_is_a_failed_attempt(server):
    server.say("<THINK>I did it")
    server.say("I was at the inn.")
    loaded = small_case.project(
        {small_case.PLAN: "suspect: ada\nsteps: Well?", "skills/validator/mine.yaml": "retries: 1"}
    )
    [turn] = small_case.play(loaded, assemble(profile(server)))
    first, second = turn.performance.attempts
    assert (first.reply, first.validation.passed) == ("", False)
    assert second.reply == turn.reply == "I was at the inn."


@pytest.mark.parametrize(
    ("complaints", "sent"),
    [
        (
            {"max_tokens": "Use 'max_completion_tokens', not 'max_tokens'."},
            {"max_completion_tokens", "temperature"},
        ),
        ({"temperature": "Temperature is not supported."}, {"max_tokens"}),
        ({name: f"No {name}." for name in ("max_tokens", "max_completion_tokens", "temperature")}, set()),
    ],
)
def test_a_rejected_parameter_is_adapted_and_remembered_for_the_profile(server, complaints, sent):
    server.reject(lambda body: next((text for name, text in complaints.items() if name in body), None))
    server.say("No.")
    warm, chats = profile(server, temperature=0.7), {}
    assert reply(assemble(warm, chats=chats).actor) == "No."
    server.requests.clear()
    assert reply(assemble(warm, chats=chats).actor) == "No."
    assert [set(body) - {"model", "messages", "stream"} for body in server.requests] == [sent]


def test_an_overflow_that_names_a_parameter_teaches_nothing(server):
    server.fail(400, "The prompt plus max_tokens exceeds the context.")
    model = actor(server)
    assert "exceeds the context" in fault(model)
    server.say("No.")
    reply(model)
    assert server.requests[-1]["max_tokens"] == 512


def test_roles_still_alternate_after_a_failed_turn(server):
    content, playthrough = small_case.project().content("mill"), Playthrough()
    troupe = assemble(profile(server))

    def ask(words):
        return asyncio.run(playthrough.ask(content, "ben", Question(words), troupe))

    server.say("Indeed, sir.")
    ask("First?")
    server.fail(404)
    with pytest.raises(ModelError):
        ask("Second?")
    server.say("Quite so, sir.")
    assert ask("Third?").number == 2
    messages = server.requests[-1]["messages"]
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "user"]
    assert "Second?" not in str(messages)


def test_a_server_that_is_down(server):
    server.close()
    assert fault(actor(server)).startswith(f"The server at {server.url} cannot be reached.")


@pytest.mark.parametrize(
    ("status", "advice"),
    [
        (400, ""),
        (401, " Check the key."),
        (404, " Check the address, and that it has the model “tiny”."),
        (429, " It is busy, or the quota is used up."),
        (500, ""),
    ],
)
def test_a_refusal_gives_its_cause(server, status, advice):
    server.fail(status, "Not\ntoday.")
    assert fault(actor(server)) == f"The server at {server.url} answered {status}: Not today.{advice}"


def test_the_client_gets_past_one_server_error(server):
    server.fail(503)
    server.say("No.")
    assert reply(actor(server)) == "No."


def test_an_error_page_is_quoted_without_its_markup(server):
    server.page("<html><title>Bad Gateway</title><body><p>Sorry</p></body></html>", 502)
    assert fault(actor(server)).endswith("answered 502: Bad Gateway.")


def test_a_web_page_is_not_an_answer(server):
    server.page("<html>Welcome</html>")
    assert "Check that the address is its API" in fault(actor(server))


def test_a_stall_ends_at_the_deadline(server):
    server.say("I was home.", hold_after=1)
    assert fault(actor(server, deadline_seconds=0.2)).endswith("gave no whole answer within 0.2 s.")


@pytest.mark.parametrize(
    ("last", "cut", "cause"),
    [
        (chunk(" was"), True, "broke off its answer"),
        (chunk(" was"), False, "ended without finishing"),
        ("{not json", False, "broke off its answer"),
        ({"error": {"message": "Out of memory."}}, False, "broke off its answer: Out of memory."),
        (chunk(None, "content_filter"), False, "content_filter"),
    ],
)
def test_half_an_answer_is_no_answer(server, last, cut, cause):
    server.stream(chunk("I"), last, cut=cut)
    assert cause in fault(actor(server))


def test_stopping_mid_stream_hangs_up_and_changes_nothing(server):
    server.say("I was at home all night.", hold_after=3)
    content, playthrough, drafts = small_case.project().content("mill"), Playthrough(), []

    async def stop_at_the_third_word():
        def on_draft(text):
            drafts.append(text)
            if len(drafts) == 3:
                asking.cancel()

        asking = asyncio.create_task(
            playthrough.ask(content, "ada", Question("Well?"), assemble(profile(server)), on_draft)
        )
        with pytest.raises(asyncio.CancelledError):
            await asking

    asyncio.run(stop_at_the_third_word())
    assert drafts[-1] == "I was at"
    assert server.hung_up.wait(30)
    assert playthrough.turns("ada") == []


def test_nothing_from_the_environment_is_sent_unless_named(server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    server.say("No.")
    reply(actor(server))
    reply(actor(server, key_variable="OPENAI_API_KEY"))
    unnamed, named = ([name for name, value in sent.items() if KEY in value] for sent in server.headers)
    assert (unnamed, named) == ([], ["authorization"])


def test_a_key_that_the_server_repeats_is_left_out(server, monkeypatch):
    monkeypatch.setenv("MILL_KEY", f" {KEY}\n")
    model = actor(server, key_variable="MILL_KEY")
    server.fail(401, f"Wrong key {KEY} given")
    assert "Wrong key … given" in fault(model)
    server.stream({"error": {"message": f"Wrong key {KEY} given"}})
    assert "Wrong key … given" in fault(model)


@pytest.mark.parametrize(("key", "cause"), [(" ", "not set"), (f"{KEY}\nx", "stray"), (f"“{KEY}”", "stray")])
def test_an_unusable_key_is_neither_sent_nor_shown(server, monkeypatch, key, cause):
    monkeypatch.setenv("MILL_KEY", key)
    message = fault(actor(server, key_variable="MILL_KEY"))
    assert "MILL_KEY" in message and cause in message and KEY not in message
    assert server.requests == []
