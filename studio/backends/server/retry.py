"""How long to wait for a server, and how often to ask it again.

The `openai` client's own retries would have no overall deadline, and never follow a broken stream.
Between tries it waits as long as the server asks, or else about 1, 2 and 4 seconds.
"""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from studio.backends.server.errors import ServerError, ServerErrors
from studio.backends.server.limiter import ConcurrencyLimiter, shared_limiter
from studio.schema.profiles import Profile
from studio.support.calls import CallBudgetExceeded, Wait, announce

TRIES = 4
_BATCH_TRIES_FACTOR = 2
# A request that is too large for a limit on tokens is refused for ever.
_MAX_QUEUED_TRIES = 24

_Answer = TypeVar("_Answer")


async def pause(seconds: float) -> None:
    """Sleep between tries. Tests replace it."""
    await asyncio.sleep(seconds)


def silence_allowed(profile: Profile, has_begun: bool) -> float:
    """How long a server may send nothing before it is asked again."""
    if has_begun:
        return profile.deadline_seconds / 4
    # A local server is loading its model or reading the prompt. Asking again would start that over, so
    # it is allowed more than the deadline, which then ends the wait.
    return profile.deadline_seconds * (2 if profile.is_local else 0.5)


async def with_retries(
    ask: Callable[[], Awaitable[_Answer]], errors: ServerErrors, tries: int = TRIES
) -> _Answer:
    """Ask again after each transient error, within the profile's deadline. Raises ServerError."""
    loop, shared, profile = asyncio.get_running_loop(), shared_limiter(errors.profile), errors.profile
    limiter = shared or ConcurrencyLimiter()
    deadline, answers = loop.time() + profile.deadline_seconds, limiter.answers
    tried = queued_tries = 0
    while True:
        tried += 1
        queued = loop.time()
        try:
            async with limiter.slot(pause):
                deadline += loop.time() - queued
                async with asyncio.timeout_at(deadline):
                    answer = await ask()
        except TimeoutError:
            raise errors.late() from None
        except CallBudgetExceeded:
            raise
        except Exception as raised:  # The client lets some of its libraries' errors through unwrapped.
            error = errors.of(raised)
        else:
            limiter.answered()
            return answer
        if not error.is_transient:
            raise error
        is_crowded = shared is not None and error.is_busy
        # While the server answers the batch's other turns, a refusal only means that this one must queue.
        if is_crowded and limiter.answers > answers and tried < _MAX_QUEUED_TRIES:
            queued_tries, answers, deadline = (
                tried - 1,
                limiter.answers,
                loop.time() + profile.deadline_seconds,
            )
        # The spread keeps turns that failed together from coming back together.
        backoff = 2 ** (tried - queued_tries - 1) * random.uniform(0.75, 1)
        seconds = backoff if error.wait is None else error.wait
        most = queued_tries + tries * _BATCH_TRIES_FACTOR if is_crowded else queued_tries + tries
        if tried >= most or loop.time() + seconds >= deadline:
            raise _final_error(error, tried)
        if is_crowded:
            limiter.refused(seconds)
        announce(Wait(error.cause, seconds, tried + 1, most))
        await pause(seconds)
        announce(None)


def _final_error(error: ServerError, tried: int) -> ServerError:
    count = f" It was tried {tried} times." if tried > 1 else ""
    wait = f" It asks for a wait of {math.ceil(error.wait):,} s." if error.wait else ""
    return ServerError(f"{error.cause}{count}{wait}", error.advice)
