"""A key goes to its own server, and shows up nowhere else."""

import asyncio
import logging
import traceback

import keyring
import pytest
from keyring.backends import fail, null

from studio.backends.server.keys import store_key
from studio.schema.ports import ModelError
from tests.backends.asking import KEY, actor, fault, profile, reply
from tests.fake_server import FakeServer


def test_nothing_from_the_environment_is_sent_unless_named(server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Key: {KEY}\nauthorization: Bearer {KEY}")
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


def test_a_stored_key_goes_only_to_its_own_origin(server):
    asyncio.run(store_key(profile(server).origin, KEY))
    server.say("No.")
    reply(actor(server, stored_key=True))
    reply(actor(server))
    assert [KEY in sent["authorization"] for sent in server.headers] == [True, False]
    with FakeServer() as other:
        assert "No key is stored for http://127.0.0.1:" in fault(actor(other, stored_key=True))
        assert other.requests == []


@pytest.mark.parametrize("status", [301, 307, 308])
def test_a_redirect_is_named_and_not_followed(server, monkeypatch, status):
    monkeypatch.setenv("MILL_KEY", KEY)
    with FakeServer() as other:
        server.fail(status, Location=f"{other.url}/chat/completions?key={KEY}")
        message = fault(actor(server, key_variable="MILL_KEY"))
        assert other.requests == []
    assert f"a redirect: {other.url}" in message and KEY not in message


def test_a_server_on_this_computer_is_not_reached_through_a_proxy(server, monkeypatch):
    server.say("No.")
    with FakeServer() as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert reply(actor(server)) == "No."
        assert proxy.requests == []


def test_no_log_or_traceback_holds_the_key(server, caplog):
    asyncio.run(store_key(profile(server).origin, KEY))
    caplog.set_level(logging.DEBUG)
    server.fail(503, f"{'x' * 295}{KEY}")
    with pytest.raises(ModelError) as caught:
        reply(actor(server, stored_key=True))
    assert caplog.text
    assert KEY[:5] not in caplog.text + "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("stand_in", [fail.Keyring, null.Keyring])
def test_with_no_key_store_the_variable_is_the_way(server, stand_in):
    keyring.set_keyring(stand_in())
    assert "no key store. Instead, put the key in an environment variable" in fault(
        actor(server, stored_key=True)
    )


def test_a_key_store_that_fails_does_not_quote_the_key(server, key_store):
    key_store.is_broken = True
    with pytest.raises(ModelError, match="key store refused") as caught:
        asyncio.run(store_key(profile(server).origin, KEY))
    assert KEY not in "".join(traceback.format_exception(caught.value))
