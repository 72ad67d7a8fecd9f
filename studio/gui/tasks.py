"""Run background work on the event loop, and report how it failed."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine

from PySide6.QtCore import QObject, QTimer

from studio.schema.problems import StudioError

UNEXPECTED = "It stopped on an unexpected error."


def pass_on(error: BaseException) -> None:
    """Report an error as if nothing had caught it. Under test, that fails the test."""
    sys.excepthook(type(error), error, error.__traceback__)


def error_of(task: asyncio.Task[None]) -> str:
    """Return the message of a finished task's error, if it has one. An unexpected one is passed on."""
    # asyncio itself reports an error only once the task is forgotten.
    error = None if task.cancelled() else task.exception()
    if error is None or isinstance(error, StudioError):
        return str(error or "")
    pass_on(error)
    return UNEXPECTED


class BackgroundTasks:
    """Runs tasks that end with the window, and hands their errors to `on_error`."""

    def __init__(self, on_error: Callable[[str], None]) -> None:
        self._on_error = on_error
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def stop(self) -> list[asyncio.Task[None]]:
        """Cancel every task, and return them so that they can be awaited."""
        return [task for task in list(self._tasks) if task.cancel()]

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if error := error_of(task):
            self._on_error(error)


class LatestTask:
    """Runs one job at a time. Starting another cancels the last."""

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


def timer(owner: QObject, on_timeout: Callable[[], object], ms: int = 0, repeats: bool = False) -> QTimer:
    """Make a timer that has yet to be started."""
    made = QTimer(owner, singleShot=not repeats, interval=ms)
    made.timeout.connect(on_timeout)
    return made
