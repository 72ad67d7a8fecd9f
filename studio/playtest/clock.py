"""Measure the time that passes before each question, since the engine itself reads no clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Clock:
    def __init__(self, read: Callable[[], float] = time.monotonic) -> None:
        self.real_time = False
        self.waited: dict[str, float] = defaultdict(float)
        """Time that the user has let pass, for each suspect."""
        self._read = read
        self._last_turn: dict[str, float] = {}
        self._left_out = 0.0
        self._paused_at = 0.0
        self._pauses = 0

    def seconds_for(self, suspect: str, step: float) -> float:
        since = self._now() - self._last_turn.get(suspect, self._now())
        return round(since if self.real_time else step, 1) + self.waited[suspect]

    def start(self, suspect: str) -> None:
        """Start timing a suspect, unless that has already begun."""
        self._last_turn.setdefault(suspect, self._now())

    def reset(self, suspect: str) -> None:
        self._last_turn[suspect] = self._now()
        self.waited[suspect] = 0

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Leave out a span of time, such as the wait for a model."""
        self._paused_at = self._paused_at if self._pauses else self._read()
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            self._left_out += 0 if self._pauses else self._read() - self._paused_at

    def _now(self) -> float:
        return (self._paused_at if self._pauses else self._read()) - self._left_out
