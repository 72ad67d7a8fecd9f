"""Calls to chat models: their cost, cap, seeds and retry waits, kept apart for turns that run at once.

They travel in context variables, so the engine carries none of them.
"""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from studio.schema.problems import StudioError

_Value = TypeVar("_Value")


@contextmanager
def holding(variable: ContextVar[_Value], value: _Value) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


class Call(NamedTuple):
    model: str
    seconds: float
    prompt_tokens: int | None = None
    """None if the server does not say."""
    reply_tokens: int | None = None
    cached_tokens: int | None = None
    """Those of the prompt that the server did not have to read again."""


class Cost(NamedTuple):
    """The time and the calls of one turn, from the question to the checked reply."""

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


class CallBudgetExceeded(StudioError):
    """All the allowed calls are made. It is no ModelError, since a turn goes on after a judge's."""


@dataclass
class CallBudget:
    most: int | None = None
    made: int = 0

    async def spend(self) -> None:
        if self.most is not None and self.made >= self.most:
            raise CallBudgetExceeded(f"The cap of {self.most:,} calls is reached.")
        self.made += 1


_budget: ContextVar[CallBudget] = ContextVar("budget")
_seeds: ContextVar[random.Random] = ContextVar("seeds")


def capped(budget: CallBudget) -> AbstractContextManager[None]:
    return holding(_budget, budget)


async def begin_call() -> None:
    """Count a request, a repeated one too, against the budget. Raises CallBudgetExceeded."""
    await _budget.get(CallBudget()).spend()


def seeded(seed: str) -> AbstractContextManager[None]:
    return holding(_seeds, random.Random(seed))


def next_seed() -> int | None:
    """The next request's seed, of the 31 bits that any server takes. None outside a batch."""
    seeds = _seeds.get(None)
    return seeds.getrandbits(31) if seeds else None


class Wait(NamedTuple):
    cause: str
    seconds: float
    next_try: int
    tries: int

    def __str__(self) -> str:
        return f"{self.cause} Try {self.next_try} of {self.tries} follows in {math.ceil(self.seconds)} s."


OnWait = Callable[[Wait | None], None]
"""Takes None when the wait is over."""

_watcher: ContextVar[OnWait] = ContextVar("watcher")


def watching(on_wait: OnWait) -> AbstractContextManager[None]:
    return holding(_watcher, on_wait)


def announce(wait: Wait | None) -> None:
    if on_wait := _watcher.get(None):
        on_wait(wait)
