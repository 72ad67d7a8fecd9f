"""A model on a server plays a suspect, through the real client."""

import asyncio

import pytest

from studio.backends.factory import ModelFactory
from studio.engine.interrogation import Question
from studio.game.playthrough import Playthrough
from studio.language.text.surface import estimate_tokens
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.schema.ports import ModelError
from studio.schema.profiles import PRESETS, Profile
from tests.backends.asking import actor, fault, profile, reply
from tests.builders import ROOT, Interview, sample_case, served, speech
from tests.fake_server import chunk
from tests.project import small_case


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
            "reasoning_effort": "none",
            "stream": True,
            "stream_options": {"include_usage": True},
        }
    ]


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_chunks_with_no_speech_are_passed_over(server, field):
    thinking = {"choices": [{"delta": {field: "I did it."}}]}
    empty = [{"choices": []}, {"choices": None}, {"choices": [{"delta": None}]}]
    server.stream(*empty, thinking, chunk("No.", "stop"), {"choices": [], "usage": {}}, "[DONE]")
    assert reply(actor(server)) == "No."


def test_once_a_model_reasons_unmarked_its_drafts_wait_for_the_closing_tag(server):
    server.say("I did it.</think>I was home.")
    model, drafts = actor(server), []
    reply(model)
    reply(model, drafts)
    assert drafts[:3] == ["", "", "I did it.</think>I"]
    server.say("I did it. Then", finish="length")
    assert reply(model) == ""


@pytest.mark.parametrize(
    "thinking",
    [
        {"type": "thinking", "thinking": [{"type": "text", "text": "He is the killer."}]},
        {"type": "thinking", "thinking": "He is the killer."},
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "He is the killer."}]},
        {"type": "reasoning", "text": "He is the killer."},
    ],
)
def test_of_a_list_of_parts_only_the_text_is_kept(server, thinking):
    server.stream(
        chunk([thinking]), chunk([thinking, {"type": "text", "text": "I was"}]), chunk(" home.", "stop")
    )
    assert reply(actor(server)) == "I was home."


@pytest.mark.parametrize(
    "complaint",
    [
        'invalid think value: "none" (must be "high", "medium", "low", true, or false)',
        "Unrecognized request argument supplied: reasoning_effort",
        "Budget 0 is invalid. This model only works in thinking mode.",
        "Model grok does not support parameter reasoningEffort.",
        "Extra inputs are not permitted",
    ],
)
def test_a_server_that_cannot_turn_thinking_off_is_not_asked_to_again(server, complaint):
    server.reject(lambda body: complaint if "reasoning_effort" in body else None)
    server.say("No.")
    model = actor(server)
    assert [reply(model), reply(model), len(server.requests)] == ["No.", "No.", 3]


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (400, {"message": "Provider returned error", "metadata": {"raw": "Reasoning is mandatory."}}),
        (500, {"message": "bad value for reasoning_effort"}),
    ],
)
def test_a_complaint_of_thinking_is_found_however_it_comes(server, status, error):
    server.send(status, {"error": error})
    server.say("No.")
    assert (reply(actor(server)), "reasoning_effort" in server.requests[-1]) == ("No.", False)


def test_a_model_that_may_not_stream_is_asked_for_its_whole_answer(server):
    complaint = "Your organization must be verified to stream this model."
    server.reject(lambda body: complaint if body.get("stream") else None)
    server.send(200, {"choices": [{"message": {"content": "No."}, "finish_reason": "stop"}]})
    assert reply(actor(server)) == "No."
    assert not {"stream", "stream_options"} & set(server.requests[-1])


def test_a_reply_that_is_all_reasoning_is_a_failed_attempt(server):
    server.say("<THINK>I did it")
    server.say("I was at the inn.")
    loaded = small_case.project(
        {small_case.PLAN: "suspect: ada\nsteps: Well?", "skills/validator/mine.yaml": "retries: 1"}
    )
    [turn] = small_case.play(loaded, served(profile(server)))
    first, second = turn.reply_result.attempts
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
    warm, factory = profile(server, temperature=0.7), ModelFactory(home())
    assert reply(factory.create(warm).actor) == "No."
    server.requests.clear()
    assert reply(factory.create(warm).actor) == "No."
    always = {"model", "messages", "stream", "stream_options", "reasoning_effort"}
    assert [set(body) - always for body in server.requests] == [sent]


def test_an_overflow_that_names_a_parameter_teaches_nothing(server):
    server.fail(400, "The prompt plus max_tokens exceeds the context.")
    model = actor(server)
    assert "exceeds the context" in fault(model)
    server.say("No.")
    reply(model)
    assert server.requests[-1]["max_tokens"] == 512


def test_roles_still_alternate_after_a_failed_turn(server):
    content, playthrough = small_case.project().content("mill"), Playthrough()
    model_set = served(profile(server))

    def ask(words):
        return asyncio.run(playthrough.ask(content, "ben", Question(words), model_set))

    def unless_alternating(body):
        roles = [message["role"] for message in body["messages"]]
        return None if roles[1:] == ["user", "assistant"] * (len(roles) // 2 - 1) + ["user"] else "Alternate."

    server.reject(unless_alternating)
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


def test_stopping_mid_stream_hangs_up_and_changes_nothing(server):
    server.say("I was home. All night.", hold_after=3)
    content, playthrough, drafts = small_case.project().content("mill"), Playthrough(), []

    async def stop_at_the_third_word():
        def on_draft(text):
            drafts.append(text)
            if text == "I was home.":
                asking.cancel()

        asking = asyncio.create_task(
            playthrough.ask(content, "ada", Question("Well?"), served(profile(server)), on_draft)
        )
        with pytest.raises(asyncio.CancelledError):
            await asking

    asyncio.run(stop_at_the_third_word())
    assert drafts[-1] == "I was home."
    assert server.hung_up.wait(30)
    assert playthrough.turns("ada") == []


def test_three_rerolls_add_a_memory_once(server):
    interview = Interview(sample_case(), "eleanor", actor=served(profile(server)).actor)
    server.say("I left it on the sideboard as was proper, Detective, and did not see it until he came.")
    turns = [interview.ask("Tell me about the knife."), *(interview.reroll() for _ in range(3))]
    assert [(turn.number, turn.after.meter.value) for turn in turns] == [(1, 3 + 20)] * 4
    assert all(turn.cost for turn in turns)


def test_reasoning_that_takes_the_whole_reply_says_what_to_raise(server):
    server.stream({"choices": [{"delta": {"reasoning": "Hmm."}}]}, chunk(None, "length"))
    assert "Raise the profile's reply size" in fault(actor(server))
    assert len(server.requests) == 1


def test_only_the_part_that_is_complained_of_is_dropped(server):
    complaint = "temperature is not allowed with this max_tokens"
    server.reject(lambda body: complaint if "temperature" in body else None)
    server.say("No.")
    reply(actor(server, temperature=1))
    assert server.requests[-1]["max_tokens"] == 512


def test_what_one_profile_rejects_is_still_sent_for_another(server):
    server.reject(lambda body: "No temperature." if body.get("temperature") == 1 else None)
    server.say("No.")
    factory = ModelFactory(home())
    for temperature in (1, 0.5):
        reply(factory.create(profile(server, temperature=temperature)).actor)
    assert [body.get("temperature") for body in server.requests] == [1, None, 0.5]


@pytest.mark.parametrize(
    "complaint",
    [
        "System role not supported",
        "Developer instruction is not enabled",
        'Error rendering prompt with jinja template: "Only user and assistant roles are supported!".',
        "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
    ],
)
def test_a_model_with_no_system_role_gets_it_with_the_first_question(server, complaint):
    server.reject(lambda body: complaint if body["messages"][0]["role"] == "system" else None)
    server.say("No.")
    assert reply(actor(server)) == "No."
    assert server.requests[-1]["messages"] == [{"role": "user", "content": "Be Ada.\n\nWell?"}]


@pytest.mark.parametrize(
    "refuse", [lambda s, text: s.fail(500, text), lambda s, text: s.stream({"error": {"message": text}})]
)
def test_a_templates_complaint_is_also_understood_as_a_failure_or_within_a_stream(server, refuse):
    refuse(server, "Jinja Exception: Only user and assistant roles are supported!")
    server.say("No.")
    assert reply(actor(server)) == "No."
    assert [message["role"] for message in server.requests[1]["messages"]] == ["user"]


def test_ollama_is_sent_max_tokens_and_never_more_than_its_default_context(server):
    ollama = next(preset for preset in PRESETS if preset.name == "Ollama")
    model_set = served(Profile(**ollama._asdict() | {"base_url": server.url, "model": "tiny"}))
    content, playthrough = Project.open(ROOT).content("lantern-house"), Playthrough()
    server.say(speech(48, "It was all proper, sir."))
    for _ in range(8):
        question = Question("What then? " + "Tell me more of the evening. " * 60)
        turn = asyncio.run(playthrough.ask(content, "eleanor", question, model_set))
    assert turn.reply_result.shown.prompt.dropped_turns > 0
    for body in server.requests:
        assert sum(estimate_tokens(said["content"]) for said in body["messages"]) + body["max_tokens"] <= 4096
