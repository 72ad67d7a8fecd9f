"""Calls to chat models: their cost, their cap and their seeds. Turns that run at once each have their own."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

from studio.schema.context import holding
from studio.schema.problems import StudioError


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
        _calls.get([]).extend(calls)


def record(call: Call) -> None:
    _calls.get([]).append(call)


class OutOfCalls(StudioError):
    """Not a ModelError, so that nothing takes it for a judge's silence and goes on."""


@dataclass
class Allowance:
    most: int | None = None
    made: int = 0


_allowance: ContextVar[Allowance] = ContextVar("allowance")
_seeds: ContextVar[random.Random] = ContextVar("seeds")


def capped(allowance: Allowance) -> AbstractContextManager[None]:
    return holding(_allowance, allowance)


def begin_call() -> None:
    """Before every request, a repeated one too."""
    allowance = _allowance.get(Allowance())
    if allowance.most is not None and allowance.made >= allowance.most:
        raise OutOfCalls(f"The cap of {allowance.most:,} calls is reached.")
    allowance.made += 1


def seeded(seed: str) -> AbstractContextManager[None]:
    return holding(_seeds, random.Random(seed))


def next_seed() -> int | None:
    """None outside a batch, where a re-roll should differ. Some servers take only 31 bits."""
    seeds = _seeds.get(None)
    return seeds.getrandbits(31) if seeds else None
