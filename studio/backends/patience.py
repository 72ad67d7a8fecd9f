"""How long to wait for a server, and how often to ask it again."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from studio.backends.faults import Faults, ServerFault
from studio.schema.waits import Wait, announce

TRIES = 4

_Answer = TypeVar("_Answer")


async def pause(seconds: float) -> None:
    """The one place that sleeps, so that tests can stand in for it."""
    await asyncio.sleep(seconds)


def silence_allowed(deadline_seconds: float, has_begun: bool) -> float:
    """Loading a model and reading a prompt take far longer than the next word does."""
    return deadline_seconds / (4 if has_begun else 2)


async def persist(ask: Callable[[], Awaitable[_Answer]], faults: Faults, tries: int = TRIES) -> _Answer:
    """Ask until a passing fault has passed, within the profile's deadline. Raises ServerFault."""
    loop = asyncio.get_running_loop()
    deadline = loop.time() + faults.profile.deadline_seconds
    tried = 0
    while True:
        tried += 1
        try:
            async with asyncio.timeout_at(deadline):
                return await ask()
        except TimeoutError:
            raise faults.late() from None
        except Exception as error:  # The client lets some of its libraries' errors through unwrapped.
            fault = faults.of(error)
        if not fault.passing:
            raise fault
        # The spread keeps turns that failed together from coming back together.
        seconds = 2 ** (tried - 1) * random.uniform(0.75, 1) if fault.wait is None else fault.wait
        if tried == tries or loop.time() + seconds >= deadline:
            raise _given_up(fault, tried)
        announce(Wait(fault.cause, seconds, tried + 1, tries))
        await pause(seconds)
        announce(None)


def _given_up(fault: ServerFault, tried: int) -> ServerFault:
    count = f" It was tried {tried} times." if tried > 1 else ""
    wait = f" It asks for a wait of {math.ceil(fault.wait):,} s." if fault.wait else ""
    return ServerFault(f"{fault.cause}{count}{wait}", fault.advice)
