"""What the turns of a batch share: a client for each server, and the pace that it can bear."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from studio.backends.pace import Pace

if TYPE_CHECKING:
    from openai import AsyncOpenAI


class Pool:
    def __init__(self) -> None:
        self.paces: dict[tuple[str, str], Pace] = defaultdict(Pace)
        """By origin and model, since a provider limits each model by itself."""
        self.clients: dict[Hashable, AsyncOpenAI] = {}
        self._connecting = asyncio.Lock()

    async def client(self, key: Hashable, connect: Callable[[], Awaitable["AsyncOpenAI"]]) -> "AsyncOpenAI":
        """Making one takes longer than a fast server's whole answer."""
        async with self._connecting:
            if key not in self.clients:
                self.clients[key] = await connect()
        return self.clients[key]


_pool: ContextVar[Pool] = ContextVar("pool")


def current_pool() -> Pool | None:
    return _pool.get(None)


@asynccontextmanager
async def pooled() -> AsyncIterator[None]:
    pool = Pool()
    token = _pool.set(pool)
    try:
        yield
    finally:
        _pool.reset(token)
        for client in pool.clients.values():
            await client.close()
