"""What each call to a chat model cost. A turn collects its own, though several run at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Call(NamedTuple):
    model: str
    seconds: float
    prompt_tokens: int | None = None
    """None if the server does not say."""
    reply_tokens: int | None = None


_calls: ContextVar[list[Call]] = ContextVar("calls")


@contextmanager
def collecting() -> Iterator[list[Call]]:
    calls: list[Call] = []
    token = _calls.set(calls)
    try:
        yield calls
    finally:
        _calls.reset(token)


def record(call: Call) -> None:
    _calls.get([]).append(call)
