"""How long to wait for a server, and how often to ask it again."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from studio.backends.server.faults import Faults, ServerFault
from studio.backends.server.limiter import ConcurrencyLimiter, shared_limiter
from studio.schema.profiles import Profile
from studio.support.calls import CallBudgetExceeded, Wait, announce

TRIES = 4
_BATCH_TRIES_FACTOR = 2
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


async def with_retries(ask: Callable[[], Awaitable[_Answer]], faults: Faults, tries: int = TRIES) -> _Answer:
    """Ask until a passing fault has passed, within the profile's deadline. Raises ServerFault."""
    loop, shared, profile = asyncio.get_running_loop(), shared_limiter(faults.profile), faults.profile
    limiter = shared or ConcurrencyLimiter()
    deadline, answers = loop.time() + profile.deadline_seconds, limiter.answers
    tried = forgiven = 0
    while True:
        tried += 1
        queued = loop.time()
        try:
            async with limiter.place(pause):
                deadline += loop.time() - queued
                async with asyncio.timeout_at(deadline):
                    answer = await ask()
        except TimeoutError:
            raise faults.late() from None
        except CallBudgetExceeded:
            raise
        except Exception as error:  # The client lets some of its libraries' errors through unwrapped.
            fault = faults.of(error)
        else:
            limiter.answered()
            return answer
        if not fault.passing:
            raise fault
        is_crowded = shared is not None and fault.is_busy
        # While the server answers the batch's other turns, a refusal only means that this one must queue.
        if is_crowded and limiter.answers > answers and tried < _MOST_FORGIVEN:
            forgiven, answers, deadline = tried - 1, limiter.answers, loop.time() + profile.deadline_seconds
        # The spread keeps turns that failed together from coming back together.
        backoff = 2 ** (tried - forgiven - 1) * random.uniform(0.75, 1)
        seconds = backoff if fault.wait is None else fault.wait
        most = forgiven + tries * _BATCH_TRIES_FACTOR if is_crowded else forgiven + tries
        if tried >= most or loop.time() + seconds >= deadline:
            raise _given_up(fault, tried)
        if is_crowded:
            limiter.refused(seconds)
        announce(Wait(fault.cause, seconds, tried + 1, most))
        await pause(seconds)
        announce(None)


def _given_up(fault: ServerFault, tried: int) -> ServerFault:
    count = f" It was tried {tried} times." if tried > 1 else ""
    wait = f" It asks for a wait of {math.ceil(fault.wait):,} s." if fault.wait else ""
    return ServerFault(f"{fault.cause}{count}{wait}", fault.advice)
