"""A pause before a server is asked again, told to whoever is waiting for the turn."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import NamedTuple

from studio.schema.context import holding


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
