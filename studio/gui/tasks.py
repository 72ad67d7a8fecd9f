"""Slow work for a widget: one job at a time, dropped when another starts or the widget goes."""

import asyncio
from collections.abc import Awaitable, Callable

from studio.gui.shell.unexpected_errors import error_of
from studio.schema.problems import StudioError


class LatestTask:
    def __init__(self, on_error: Callable[[str], None]) -> None:
        self._on_error = on_error
        self._task: asyncio.Task[None] | None = None

    def start(self, job: Callable[[], Awaitable[None]]) -> None:
        self.stop()
        self._task = asyncio.create_task(self._run(job))
        self._task.add_done_callback(error_of)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except StudioError as error:
            self._on_error(str(error))
