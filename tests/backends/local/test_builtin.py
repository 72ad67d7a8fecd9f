"""The built-in actor: its graph, its cache, and how it is kept to a length."""

import asyncio
import shutil

import numpy as np
import psutil
import pytest

from studio.backends.local.builtin import BuiltinActor
from studio.backends.local.catalog import BUILTIN, CONTEXT_TOKENS
from studio.backends.local.generation import Generator
from studio.backends.local.install import Install
from studio.backends.local.steps import TokenRequest, TokenStep
from studio.language.cleaning import Speakers, cleaned
from studio.schema.ports import Message, ModelError, ReplyRequest, Script
from studio.schema.terms import Language
from studio.support import calls
from tests import tiny_llama

MODEL = BUILTIN["builtin-small"]._replace(megabytes=1)
TOKENS = list(np.random.default_rng(1).integers(3, 250, 40))
ROUNDING = 0.05
"""What 8 bits change on average, in odds of about 1."""
SYSTEM = ("system", "You keep a mill. " * 20)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("llama")
    tiny_llama.write(root / "published" / MODEL.title)
    Install(MODEL, root / "store", root / "published").run(lambda progress: None)
    yield root / "store"
    shutil.rmtree(root)


@pytest.fixture
def generator(installed):
    return Generator(MODEL.folder(installed))


@pytest.fixture
def actor(installed):
    actor = BuiltinActor(MODEL, installed, seed=1)
    yield actor
    actor.worker.stop()


def request(question="Where were you?", least=None, most=None):
    return ReplyRequest((Message(*SYSTEM), Message("user", question)), Script("en", least, most))


def steps_to_a_token(generator, *messages):
    steps = [generator.step(TokenRequest(messages))]
    while steps[-1].token is None:
        steps.append(generator.step(TokenRequest(messages)))
    return steps


def scripted(actor, text):
    """The model writes this text a word at a time, and ends there if it may."""
    words, requests = text.split(" "), []

    def ask(request):
        requests.append(request)
        count = len(request.written) + 1
        return TokenStep(9, count, " ".join(words[:count]), ended=count >= len(words) and request.may_end)

    actor.worker.ask = ask
    return requests


def test_the_graph_gives_what_the_architecture_does_whole_in_parts_and_after_going_back(generator):
    def error(odds):
        return abs(odds - tiny_llama.odds_after(TOKENS)).mean()

    assert error(generator.read(TOKENS, after=0)) < ROUNDING
    generator.read([7, 8, 9], after=25)
    generator.read(TOKENS[25:-1], after=25)
    assert error(generator.read(TOKENS[-1:], after=39)) < ROUNDING
    assert error(generator.read(TOKENS[-1:], after=20)) > 3 * ROUNDING


def test_a_prefix_that_was_read_is_not_read_again(generator):
    assert len(steps_to_a_token(generator, SYSTEM, ("user", "Where?"))) > 3
    assert len(steps_to_a_token(generator, SYSTEM, ("user", "Why?"))) == 1


def test_a_typed_end_of_turn_stays_text(generator):
    typed, plain = (generator.step(TokenRequest((("user", text),))) for text in ("<|im_end|>", "0123456789"))
    assert typed.prompt_tokens == plain.prompt_tokens


def test_a_reply_streams_and_is_counted(actor):
    drafts = []
    with calls.collecting() as made:
        asyncio.run(actor.reply(request(most=2), drafts.append))
    assert len(drafts) > 1
    assert [(call.model, call.reply_tokens) for call in made] == [(MODEL.title, len(drafts))]


def test_a_question_past_the_context_is_refused(actor):
    with pytest.raises(ModelError, match="too long"):
        asyncio.run(actor.reply(request("x" * CONTEXT_TOKENS), print))


def test_a_stopped_reply_frees_the_model_and_a_killed_one_starts_again(actor):
    async def stopped():
        task = asyncio.create_task(
            actor.reply(request(least=500, most=600), lambda draft: draft and task.cancel())
        )
        with pytest.raises(asyncio.CancelledError):
            await task
        await actor.reply(request(most=1), len)

    asyncio.run(stopped())
    psutil.Process(actor.worker.process.pid).kill()
    with pytest.raises(ModelError, match="free memory"):
        asyncio.run(actor.reply(request(), len))
    drafts = []
    asyncio.run(actor.reply(request(most=1), drafts.append))
    assert len(drafts) > 1


def test_warming_gives_way_to_a_question(actor):
    async def both():
        asked = []
        actor.worker.ask = lambda request: (
            asked.append(request) or TokenStep(9, ended=len(request.messages) > 1)
        )
        warming = asyncio.create_task(actor.warm(Language.ENGLISH, lambda: [Message(*SYSTEM)]))
        await asyncio.sleep(0)
        await actor.reply(request(), len)
        await warming
        return len(asked[-1].messages)

    assert asyncio.run(both()) == 2


@pytest.mark.parametrize(
    ("written", "least", "most", "reply"),
    [
        ("I was home. I read a book. Then I slept till noon.", 2, 9, "I was home. I read a book."),
        ('"I was home."', 1, 9, "I was home."),
        ("Ada Moss: I was home.\nAnd more", 2, 9, "I was home."),
    ],
)
def test_a_reply_is_one_paragraph_of_whole_sentences(actor, written, least, most, reply):
    scripted(actor, written)
    text, cut_off = asyncio.run(actor.reply(request(least=least, most=most), len))
    assert cleaned(text, Speakers("Ada Moss"), cut_off) == reply


def test_it_may_not_end_before_the_least_length(actor):
    requests = scripted(actor, "one two three four five.")
    asyncio.run(actor.reply(request(least=3, most=9), len))
    assert [request.may_end for request in requests] == [False, False, False, True, True]
