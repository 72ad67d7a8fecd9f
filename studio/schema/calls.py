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


class Cost(NamedTuple):
    """One turn's, from the question to the checked reply."""

    seconds: float
    calls: tuple[Call, ...]

    @property
    def prompt_tokens(self) -> int | None:
        return _total([call.prompt_tokens for call in self.calls])

    @property
    def reply_tokens(self) -> int | None:
        return _total([call.reply_tokens for call in self.calls])


def _total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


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
