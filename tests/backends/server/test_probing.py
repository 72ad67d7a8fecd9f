"""Listing a server's models, and trying a profile."""

import asyncio

import pytest

from studio.backends.server.probing import list_models, try_out
from studio.schema.ports import ModelError
from tests.backends.asking import KEY, profile


def test_models_are_listed_in_order_with_the_key_that_is_being_tried(server):
    server.models = ["b", "C", "a", "b"]
    assert asyncio.run(list_models(profile(server, stored_key=True), KEY)) == ["a", "b", "C"]
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"


def test_models_are_listed_from_a_server_that_wants_anthropics_headers_and_gives_pages(server):
    server.send(200, {"data": [{"id": "a"}], "has_more": True})
    server.send(200, {"data": [{"id": "a"}, {"id": "b"}], "has_more": False})
    assert asyncio.run(list_models(profile(server), KEY)) == ["a", "b"]
    assert {(sent["x-api-key"], sent["anthropic-version"]) for sent in server.headers} == {
        (KEY, "2023-06-01")
    }


@pytest.mark.parametrize(
    ("body", "names"), [({"object": "list", "data": None}, []), ([{"id": "a"}, {}, 3], ["a"])]
)
def test_a_list_may_be_null_or_bare(server, body, names):
    server.send(200, body)
    assert asyncio.run(list_models(profile(server))) == names


@pytest.mark.parametrize("probe", [list_models, try_out])
@pytest.mark.parametrize(
    ("provoke", "said"),
    [
        (lambda s: s.page("<html>Welcome</html>"), "address is its API"),
        (lambda s: s.send(200, {"error": "Unexpected endpoint"}), "address is its API"),
        (lambda s: s.fail(401, f"Not {KEY}"), "401: Not …. Check the key."),
        (lambda s: s.fail(503, "Loading model"), "503: Loading model"),
    ],
)
def test_a_fault_is_told_after_one_try(server, probe, provoke, said):
    provoke(server)
    with pytest.raises(ModelError) as caught:
        asyncio.run(probe(profile(server), KEY))
    assert said in str(caught.value) and len(server.requests) == 1


def test_a_profile_is_tried_with_a_real_reply(server):
    server.say("<think>Hm.</think>Good evening.")
    outcome = asyncio.run(try_out(profile(server)))
    assert outcome.startswith("It works. tiny answered in ") and outcome.endswith(": “Good evening.”")
