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
        self._limit = math.inf
        self._active = 0
        self._quiet_until = 0.0
        self._queue = asyncio.Lock()
        self._slot_freed = asyncio.Event()

    @asynccontextmanager
    async def slot(self, pause: Callable[[float], Awaitable[None]]) -> AsyncIterator[None]:
        """Wait in line for a slot, and hold it for one request."""
        async with self._queue:
            while self._active + 1 > self._limit:
                self._slot_freed.clear()
                await self._slot_freed.wait()
            if (rest := self._quiet_until - asyncio.get_running_loop().time()) > 0:
                await pause(rest)
            self._active += 1
        try:
            yield
        finally:
            self._active -= 1
            self._slot_freed.set()

    def answered(self) -> None:
        """Count a success. Each full round of them raises the limit by one."""
        self.answers += 1
        self._limit += 1 / self._limit

    def refused(self, seconds: float) -> None:
        """Lower the limit to the requests still under way, and pause. Call it after leaving the slot."""
        self._limit = max(self._active, 1)
        self._quiet_until = max(self._quiet_until, asyncio.get_running_loop().time() + seconds)


_limiters: ContextVar[dict[tuple[str, str], ConcurrencyLimiter]] = ContextVar("limiters")


def sharing_limits() -> AbstractContextManager[None]:
    """Make the tasks that start in this block share one limiter for each model on each server."""
    return holding(_limiters, defaultdict(ConcurrencyLimiter))


def shared_limiter(profile: Profile) -> ConcurrencyLimiter | None:
    limiters = _limiters.get(None)
    return None if limiters is None else limiters[profile.origin, profile.model]
