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
    assert (unknown.actor.authored, unknown.judge, factory.create("builtin").actor.small) == (
        True,
        None,
        True,
    )


def test_each_owner_has_a_built_in_model_of_its_own_until_the_factory_closes(tmp_path):
    factory = ModelFactory(tmp_path)
    first, again, other = (factory.create("builtin", owner=owner).actor for owner in ("a", "a", "b"))
    other.close()
    replaced = factory.create("builtin", owner="b").actor
    assert (first is again, first.is_closed, replaced.is_closed) == (True, False, False)
    factory.close()
    assert first.is_closed and replaced.is_closed
