"""Keep the window responsive during long work on its own thread."""

import asyncio
import time

_SLICE_SECONDS = 0.015


class TimeSlicer:
    """Yields to the event loop at intervals, since a turn that calls no model never does."""

    def __init__(self) -> None:
        self._pause_at = time.perf_counter() + _SLICE_SECONDS

    async def yield_if_due(self) -> None:
        if time.perf_counter() > self._pause_at:
            await asyncio.sleep(0)
            self._pause_at = time.perf_counter() + _SLICE_SECONDS
