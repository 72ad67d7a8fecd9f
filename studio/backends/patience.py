"""How long to wait for a server, and how often to ask it again."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from studio.backends.faults import Faults, ServerFault
from studio.backends.pool import current_pool
from studio.schema.calls import OutOfCalls
from studio.schema.waits import Wait, announce

TRIES = 4
_PATIENCE_OF_A_BATCH = 2

_Answer = TypeVar("_Answer")


async def pause(seconds: float) -> None:
    """The one place that sleeps, so that tests can stand in for it."""
    await asyncio.sleep(seconds)


def silence_allowed(deadline_seconds: float, has_begun: bool) -> float:
    """Loading a model and reading a prompt take far longer than the next word does."""
    return deadline_seconds / (4 if has_begun else 2)


async def persist(ask: Callable[[], Awaitable[_Answer]], faults: Faults, tries: int = TRIES) -> _Answer:
    """Ask until a passing fault has passed, within the profile's deadline. Raises ServerFault."""
    loop, pool = asyncio.get_running_loop(), current_pool()
    # A server that has told one turn of a batch to wait is left alone by the others too.
    if pool and (rest := pool.quiet_until.get(faults.profile.origin, 0) - loop.time()) > 0:
        await pause(rest * random.uniform(1, 1.25))
    deadline = loop.time() + faults.profile.deadline_seconds
    tried = 0
    while True:
        tried += 1
        try:
            async with asyncio.timeout_at(deadline):
                return await ask()
        except TimeoutError:
            raise faults.late() from None
        except OutOfCalls:
            raise
        except Exception as error:  # The client lets some of its libraries' errors through unwrapped.
            fault = faults.of(error)
        if not fault.passing:
            raise fault
        # The spread keeps turns that failed together from coming back together.
        seconds = 2 ** (tried - 1) * random.uniform(0.75, 1) if fault.wait is None else fault.wait
        most = tries * _PATIENCE_OF_A_BATCH if pool and fault.is_busy else tries
        if tried >= most or loop.time() + seconds >= deadline:
            raise _given_up(fault, tried)
        if pool and fault.is_busy:
            pool.quiet_until[faults.profile.origin] = loop.time() + seconds
        announce(Wait(fault.cause, seconds, tried + 1, most))
        await pause(seconds)
        announce(None)


def _given_up(fault: ServerFault, tried: int) -> ServerFault:
    count = f" It was tried {tried} times." if tried > 1 else ""
    wait = f" It asks for a wait of {math.ceil(fault.wait):,} s." if fault.wait else ""
    return ServerFault(f"{fault.cause}{count}{wait}", fault.advice)
