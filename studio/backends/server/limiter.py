"""How fast the turns of a batch may go to one server, as learned from its answers."""

import asyncio
import math
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager
from contextvars import ContextVar

from studio.schema.profiles import Profile
from studio.support.calls import holding


class ConcurrencyLimiter:
    """Limits concurrent requests to one server. The limit falls when it is busy and rises after successes."""

    def __init__(self) -> None:
        self.answers = 0
        self._room = math.inf
        self._asking = 0
        self._quiet_until = 0.0
        self._queue = asyncio.Lock()
        self._one_left = asyncio.Event()

    @asynccontextmanager
    async def place(self, pause: Callable[[float], Awaitable[None]]) -> AsyncIterator[None]:
        """For one request. First come, first served."""
        async with self._queue:
            while self._asking + 1 > self._room:
                self._one_left.clear()
                await self._one_left.wait()
            if (rest := self._quiet_until - asyncio.get_running_loop().time()) > 0:
                await pause(rest)
            self._asking += 1
        try:
            yield
        finally:
            self._asking -= 1
            self._one_left.set()

    def answered(self) -> None:
        """Each round of answers makes room for one more request."""
        self.answers += 1
        self._room += 1 / self._room

    def refused(self, seconds: float) -> None:
        """Call it after leaving the place: those still there are as many as the server has taken."""
        self._room = max(self._asking, 1)
        self._quiet_until = max(self._quiet_until, asyncio.get_running_loop().time() + seconds)


_limiters: ContextVar[dict[tuple[str, str], ConcurrencyLimiter]] = ContextVar("limiters")


def sharing_limits() -> AbstractContextManager[None]:
    """Make the tasks that start in this block share one limiter for each model on each server."""
    return holding(_limiters, defaultdict(ConcurrencyLimiter))


def shared_limiter(profile: Profile) -> ConcurrencyLimiter | None:
    limiters = _limiters.get(None)
    return None if limiters is None else limiters[profile.origin, profile.model]
