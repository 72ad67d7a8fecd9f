"""A server that keeps less of a prompt than the profile says is noticed, and old turns give way."""

import random

import pytest

from studio.api import Server, StudioError, load
from studio.backends.server.context_size import ContextSize
from studio.cli.main import main
from studio.schema.ports import Message
from tests.builders import ROOT, speech
from tests.fake_server import chunk, usage
from tests.project import small_case

SMALL = 5120


def tokens(messages):
    return sum(len(message["content"]) // 4 + 4 for message in messages)


def drops_old_messages(messages):
    system, *rest = messages
    while len(rest) > 1 and tokens([system, *rest]) > SMALL:
        rest.pop(0)
    return tokens([system, *rest])


def answer_as(server, kept):
    """The server reads `kept(messages)` tokens, or refuses with what that returns in their place."""

    def answer(exchange):
        read = kept(exchange.body["messages"])
        if isinstance(read, str):
            return exchange.refuse(400, read)
        opening = "Whole," if read == tokens(exchange.body["messages"]) else "Cut,"
        said = f"{speech(45, opening, take=len(server.requests))} sir, my duty."
        exchange.begin()
        exchange.stream([chunk(said, "stop"), usage(read, 50), "[DONE]"])
        return exchange.end()

    server.answer(answer)


def interrogate(server, turns, **settings):
    game = load(ROOT, actor=Server(server.url, "tiny", **settings), text_models=False).start("lantern-house")
    return [
        game.ask("eleanor", f"And what did you make of thing {number}?", seconds=600).reply
        for number in range(turns)
    ]


@pytest.mark.parametrize(
    "kept",
    [
        drops_old_messages,
        lambda messages: min(tokens(messages), SMALL),
        lambda messages: tokens(messages) if tokens(messages) <= SMALL else SMALL // 2 + 2,
        lambda messages: (
            tokens(messages) if tokens(messages) <= SMALL else "exceeds the available context size"
        ),
    ],
    ids=["old messages", "the start", "half", "refused"],
)
def test_a_small_context_is_learned_and_the_call_is_made_again(server, kept):
    answer_as(server, kept)
    replies = interrogate(server, 45)
    assert sum(reply.startswith("Cut") for reply in replies) <= 1
    assert replies[-1].startswith("Whole") and 45 < len(server.requests) <= 47
    assert 10 < len(server.requests[-1]["messages"]) < 2 * 45


def test_a_server_that_reads_everything_is_sent_everything(server):
    answer_as(server, tokens)
    interrogate(server, 45, context_tokens=12_000)
    assert (len(server.requests), len(server.requests[-1]["messages"])) == (45, 2 * 45)


def test_a_context_that_is_given_is_never_passed(server):
    answer_as(server, drops_old_messages)
    interrogate(server, 25, context_tokens=3000)
    assert len(server.requests) == 25 and max(tokens(body["messages"]) for body in server.requests) < 3000


def test_the_context_and_the_reply_size_can_be_given_on_the_command_line(server, tmp_path, capsys):
    server.say("No.")
    command = ["test", str(small_case.write(tmp_path)), "--base-url", server.url, "--actor", "tiny"]
    assert main([*command, "--context", "500"]) == 2
    assert "context must be larger than a reply" in capsys.readouterr().err
    main([*command, "--context", "500", "--reply-size", "99", "--deadline", "900"])
    assert server.requests[0]["max_tokens"] == 99


def test_a_first_prompt_that_is_cut_is_a_fault_and_no_reply(server):
    answer_as(server, lambda messages: 1500)
    game = load(ROOT, actor=Server(server.url, "tiny"), text_models=False).start("lantern-house")
    with pytest.raises(StudioError, match="kept only 1,500 tokens"):
        game.ask("eleanor", "So? " * 1000)


@pytest.mark.parametrize("seed", range(20))
def test_a_tokenizer_that_differs_from_the_estimate_is_not_taken_for_a_cut(seed):
    dice, size = random.Random(seed), ContextSize(100_000)
    messages, density, counted = [Message("system", "wording " * 700)], dice.uniform(0.6, 1.2), 0
    counted += 1600 * density
    for _ in range(80):
        words = dice.randint(20, 90)
        messages.append(Message("user", "wording " * words))
        counted += words * 8 / 3.5 * density * dice.uniform(0.85, 1.15)
        assert not size.was_cut(messages, round(counted))


@pytest.mark.parametrize(("context", "kept"), [(2048, 1026), (3000, 3000)])
def test_a_context_of_another_size_is_noticed_within_a_few_turns(context, kept):
    size, messages, late = ContextSize(100_000), [Message("system", "wording " * 700)], 0
    sent = 1400
    while not size.was_cut(messages, kept if late else sent):
        messages.append(Message("user", "wording " * 25))
        sent += 50
        late += sent > context
        assert late <= 3
    assert late
