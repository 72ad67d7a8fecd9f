"""One factory makes every model, shares its clients, and closes what it started."""

import asyncio

import pytest

from studio.backends.factory import ModelFactory
from studio.backends.server import connection
from studio.schema.ports import Message, ReplyRequest, Script, ignore_draft
from studio.schema.terms import Language
from tests.backends.asking import profile

REQUEST = ReplyRequest((Message("user", "Well?"),), Script(Language.ENGLISH))


@pytest.fixture
def clients(monkeypatch):
    made, make = [], connection._client
    monkeypatch.setattr(connection, "_client", lambda *settings: made.append(make(*settings)) or made[-1])
    return made


def test_a_loop_shares_one_client_and_closes_it_as_it_ends(server, clients, tmp_path):
    factory = ModelFactory(tmp_path)
    server.say("No.")

    async def ask_at_once():
        actors = [factory.create(profile(server)).actor for _ in range(3)]
        await asyncio.gather(*(actor.reply(REQUEST, ignore_draft) for actor in actors))
        return [client.is_closed() for client in clients]

    assert [asyncio.run(ask_at_once()), asyncio.run(ask_at_once())] == [[False], [True, False]]
    assert clients[-1].is_closed()


def test_a_loop_that_goes_on_can_be_disconnected_and_connects_again(server, clients, tmp_path):
    factory = ModelFactory(tmp_path)
    server.say("No.")

    async def ask_twice():
        actor = factory.create(profile(server)).actor
        await actor.reply(REQUEST, ignore_draft)
        await factory.disconnect()
        await actor.reply(REQUEST, ignore_draft)
        return [client.is_closed() for client in clients]

    assert asyncio.run(ask_twice()) == [True, False]


def test_names_choose_a_profile_a_built_in_model_or_the_understudy(server, tmp_path):
    factory = ModelFactory(tmp_path, profile_named={"mine": profile(server)}.get)
    named, unknown = factory.create("mine", "mine"), factory.create("gone", "gone")
    assert (named.actor.label, named.judge.label) == ("tiny", "tiny")
    assert (unknown.actor.authored, unknown.judge) == (True, None)
    assert [factory.create(name).actor.small for name in ("builtin", "builtin-small")] == [False, True]


def test_a_profile_that_is_named_like_a_file_is_still_the_profile(server, tmp_path):
    factory = ModelFactory(tmp_path, profile_named={"a/b/c.gguf": profile(server)}.get)
    assert factory.create("a/b/c.gguf").actor.label == "tiny"


@pytest.mark.parametrize(
    ("settings", "requests"), [({}, 1), ({"key_variable": "PATH"}, 0), ({"model": "large:cloud"}, 0)]
)
def test_a_server_reads_ahead_only_if_that_is_free(server, tmp_path, settings, requests):
    actor = ModelFactory(tmp_path).create(profile(server).model_copy(update=settings)).actor
    asyncio.run(actor.warm(Language.ENGLISH, lambda: [Message("system", "Be Ada.")]))
    assert [body["messages"][0]["content"] for body in server.read_ahead] == ["Be Ada."] * requests


def test_reading_ahead_gives_way_to_a_question(server, tmp_path):
    actor = ModelFactory(tmp_path).create(profile(server)).actor
    server.holds_read_ahead = True
    server.say("No.")

    async def both():
        reading = asyncio.create_task(actor.warm(Language.ENGLISH, lambda: [Message("system", "Be Ada.")]))
        assert await asyncio.to_thread(server.is_holding.wait, 60)
        reply = await actor.reply(REQUEST, ignore_draft)
        await reading
        return reply.text

    assert asyncio.run(both()) == "No."
    assert server.hung_up.wait(60)
