"""Run the solver in a thread that gives way to the window, and can be stopped."""

import asyncio
import gc
import time
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from studio.analysis.solver import solve
from studio.analysis.solver.effort import SolverProgress
from studio.analysis.solver.report import SolverReport
from studio.gui.shell.unexpected_errors import error_of
from studio.schema.content import Content
from studio.schema.ports import Models
from studio.schema.problems import StudioError

_BEAT_MS = 10
_LATE_SECONDS = 0.02
_PAUSE_SECONDS = 0.005
_USUAL_COLLECTING = gc.get_threshold()
_HARDLY_EVER = 1_000_000


class _Stopped(Exception):
    pass


class _Run:
    """All that the thread touches. None of it is Qt's."""

    def __init__(self) -> None:
        self.stopping = Event()
        self.progress = SolverProgress(0, 0, "")
        self.last_beat = time.monotonic()

    def solve(self, content: Content, models: Models) -> SolverReport | None:
        try:
            return solve(content, models, watcher=self._give_way)
        except _Stopped:
            return None

    def _give_way(self, progress: SolverProgress) -> None:
        """Each call from Qt waits for a busy thread. A late beat means that the window has work to do."""
        self.progress = progress
        while time.monotonic() - self.last_beat > _LATE_SECONDS and not self.stopping.wait(_PAUSE_SECONDS):
            pass
        if self.stopping.is_set():
            raise _Stopped


class SolverController(QObject):
    advanced = Signal(object)
    solved = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._message: SolverProgress | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._heart = QTimer(self, interval=_BEAT_MS)
        self._heart.timeout.connect(self._beat)

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def start(self, content: Content, models: Models) -> None:
        self.stop()
        self._run, self._message = _Run(), None
        task = asyncio.create_task(self._follow(self._run, content, models))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(error_of)
        # A full collection would scan all that the search holds, and stall the window meanwhile.
        gc.set_threshold(*_USUAL_COLLECTING[:2], _HARDLY_EVER)
        self._heart.start()
        self._beat()

    def stop(self) -> list[asyncio.Task[None]]:
        """The tasks end when their threads do."""
        self._heart.stop()
        if self._run:
            self._run.stopping.set()
            gc.set_threshold(*_USUAL_COLLECTING)
        self._run = None
        return list(self._tasks)

    async def _follow(self, run: _Run, content: Content, models: Models) -> None:
        report, message = None, "The solver stopped unexpectedly."
        try:
            report = await asyncio.to_thread(run.solve, content, models)
        except StudioError as error:
            message = str(error)
        finally:
            if run is self._run:
                self.stop()
                if report:
                    self.solved.emit(report)
                else:
                    self.failed.emit(message)

    def _beat(self) -> None:
        if self._run:
            self._run.last_beat = time.monotonic()
            if self._run.progress != self._message:
                self._message = self._run.progress
                self.advanced.emit(self._message)
