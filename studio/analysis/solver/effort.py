"""Count a search's steps against its budget, and let the caller watch and stop it."""

from collections.abc import Callable
from typing import NamedTuple

_STEPS_BETWEEN_REPORTS = 16


class SolverProgress(NamedTuple):
    done: int
    total: int
    goal: str


Watcher = Callable[[SolverProgress], None]
"""Called every few milliseconds. Whatever it raises ends the solving."""


class OutOfBudget(Exception):
    pass


class Effort:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self.progress = SolverProgress(0, 1, "")
        self.steps = 0
        self._limit = 0

    def allow(self, steps: int) -> None:
        self._limit = self.steps + steps

    def step(self) -> None:
        if self.steps >= self._limit:
            raise OutOfBudget
        self.steps += 1
        if not self.steps % _STEPS_BETWEEN_REPORTS:
            self.report()

    def report(self) -> None:
        self._watcher(self.progress)
