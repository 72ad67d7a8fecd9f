"""How long to wait for a server, and how often to ask it again."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from studio.backends.faults import Faults, ServerFault
from studio.backends.pace import Pace
from studio.backends.pool import current_pool
from studio.schema.calls import OutOfCalls
from studio.schema.profiles import Profile
from studio.schema.waits import Wait, announce

TRIES = 4
_PATIENCE_OF_A_BATCH = 2
# A request that is too large for a limit on tokens is refused for ever.
_MOST_FORGIVEN = 24

_Answer = TypeVar("_Answer")


async def pause(seconds: float) -> None:
    """The one place that sleeps, so that tests can stand in for it."""
    await asyncio.sleep(seconds)


def silence_allowed(profile: Profile, has_begun: bool) -> float:
    """How long a server may send nothing before it is asked again."""
    if has_begun:
        return profile.deadline_seconds / 4
    # A local server is loading its model or reading the prompt. Asking again would start that over, so
    # it is allowed more than the deadline, which then ends the wait.
    return profile.deadline_seconds * (2 if profile.is_local else 0.5)


async def persist(ask: Callable[[], Awaitable[_Answer]], faults: Faults, tries: int = TRIES) -> _Answer:
    """Ask until a passing fault has passed, within the profile's deadline. Raises ServerFault."""
    loop, pool, profile = asyncio.get_running_loop(), current_pool(), faults.profile
    pace = pool.paces[profile.origin, profile.model] if pool else Pace()
    deadline, answers = loop.time() + profile.deadline_seconds, pace.answers
    tried = forgiven = 0
    while True:
        tried += 1
        queued = loop.time()
        try:
            async with pace.place(pause):
                deadline += loop.time() - queued
                async with asyncio.timeout_at(deadline):
                    answer = await ask()
        except TimeoutError:
            raise faults.late() from None
        except OutOfCalls:
            raise
        except Exception as error:  # The client lets some of its libraries' errors through unwrapped.
            fault = faults.of(error)
        else:
            pace.answered()
            return answer
        if not fault.passing:
            raise fault
        is_crowded = pool is not None and fault.is_busy
        # While the server answers the batch's other turns, a refusal only means that this one must queue.
        if is_crowded and pace.answers > answers and tried < _MOST_FORGIVEN:
            forgiven, answers, deadline = tried - 1, pace.answers, loop.time() + profile.deadline_seconds
        # The spread keeps turns that failed together from coming back together.
        backoff = 2 ** (tried - forgiven - 1) * random.uniform(0.75, 1)
        seconds = backoff if fault.wait is None else fault.wait
        most = forgiven + tries * _PATIENCE_OF_A_BATCH if is_crowded else forgiven + tries
        if tried >= most or loop.time() + seconds >= deadline:
            raise _given_up(fault, tried)
        if is_crowded:
            pace.refused(seconds)
        announce(Wait(fault.cause, seconds, tried + 1, most))
        await pause(seconds)
        announce(None)


def _given_up(fault: ServerFault, tried: int) -> ServerFault:
    count = f" It was tried {tried} times." if tried > 1 else ""
    wait = f" It asks for a wait of {math.ceil(fault.wait):,} s." if fault.wait else ""
    return ServerFault(f"{fault.cause}{count}{wait}", fault.advice)
