"""Long work on the window's own thread gives way to it now and then."""

import asyncio
import time

_SLICE_SECONDS = 0.015


class TimeSlicer:
    """A turn that calls no model never waits for anything, so nothing else would get to run."""

    def __init__(self) -> None:
        self._pause_at = time.perf_counter() + _SLICE_SECONDS

    async def give_way(self) -> None:
        if time.perf_counter() > self._pause_at:
            await asyncio.sleep(0)
            self._pause_at = time.perf_counter() + _SLICE_SECONDS
