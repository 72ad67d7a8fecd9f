"""A chat server on loopback."""

import pytest

from tests.fake_server import FakeServer


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running
