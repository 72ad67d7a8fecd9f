"""A client for one profile's server, which sends its key there and nowhere else."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from studio.backends.pool import current_pool
from studio.schema.ports import ModelError
from studio.schema.profiles import Profile

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# The client refuses an empty key, and with none given it would send OPENAI_API_KEY to any server.
_NO_KEY = "none"
_CONNECT_SECONDS = 10
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@asynccontextmanager
async def connected(profile: Profile, key: str) -> AsyncIterator["AsyncOpenAI"]:
    if pool := current_pool():
        yield await pool.client((profile, key), lambda: _connect(profile, key))
    else:
        async with await _connect(profile, key) as client:
            yield client


async def _connect(profile: Profile, key: str) -> "AsyncOpenAI":
    try:
        # The import takes a second, which the window must not wait for.
        return await asyncio.to_thread(_client, profile, key)
    except Exception as fault:  # Its text may hold a proxy's password.
        raise ModelError(
            f"No connection to {profile.base_url} can be set up ({type(fault).__name__}). "
            "Check the address, and this computer's proxy and certificate settings."
        ) from None


def _client(profile: Profile, key: str) -> "AsyncOpenAI":
    import openai

    # The environment's settings for OpenAI are not meant for whichever server this is.
    ambient = [line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").split("\n")]
    headers: dict[str, object] = {
        name: openai.omit
        for name in ("OpenAI-Organization", "OpenAI-Project", *ambient)
        if name and name.lower() != "authorization"
    }
    address = urlsplit(profile.base_url)
    # A proxy could read the key, and would look for "localhost" on its own machine.
    is_direct = address.scheme == "http" and address.hostname in _THIS_COMPUTER
    client = openai.AsyncOpenAI(
        base_url=profile.base_url,
        api_key=key or _NO_KEY,
        default_headers=headers | {"Authorization": f"Bearer {key or _NO_KEY}"},  # type: ignore[arg-type]
        max_retries=0,  # Its own retries know no deadline, and never follow a broken stream.
        timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not is_direct),
    )
    _ = client.chat.completions  # This imports as much again.
    return client
