"""Count a search's steps against its budget, and let the caller watch and stop it."""

from collections.abc import Callable
from typing import NamedTuple

BUDGET = 50_000
"""The number of turns that one search may try, by default."""

_STEPS_BETWEEN_REPORTS = 16


class SolverProgress(NamedTuple):
    done: int
    total: int
    goal: str


Watcher = Callable[[SolverProgress], None]
"""A callback that is called every few milliseconds. An exception from it stops the solver."""


class OutOfBudget(Exception):
    pass


class SearchBudget:
    def __init__(self, size: int, watcher: Watcher) -> None:
        self.size, self._watcher = size, watcher
        self.progress = SolverProgress(0, 1, "")
        self.steps = self._limit = 0

    def renew(self, share: float = 1) -> None:
        """Allow the next search this share of the budget."""
        self._limit = self.steps + int(self.size * share)

    def step(self) -> None:
        if self.steps >= self._limit:
            raise OutOfBudget
        self.steps += 1
        if not self.steps % _STEPS_BETWEEN_REPORTS:
            self.report_progress()

    def report_progress(self) -> None:
        self._watcher(self.progress)
