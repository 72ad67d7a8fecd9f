"""Run the solver in a thread that yields to the window, and keep its report."""

import asyncio
import gc
import time
from threading import Event

from PySide6.QtCore import QObject, Signal

from studio.analysis.solver import SolverProgress, solve
from studio.analysis.solver.report import SolverReport
from studio.gui.controllers.project import ProjectController
from studio.gui.tasks import error_of, timer
from studio.project.kinds import FileKind, case_of
from studio.schema.content import Content
from studio.schema.ports import Models
from studio.schema.problems import StudioError

_BEAT_MS = 10
_LATE_SECONDS = 0.02
_PAUSE_SECONDS = 0.005
_USUAL_GC_THRESHOLDS = gc.get_threshold()
_HARDLY_EVER = 1_000_000


class _Stopped(Exception):
    pass


class _Run:
    """The state that is shared with the solver's thread. None of it is Qt's."""

    def __init__(self) -> None:
        self.stopping = Event()
        self.progress = SolverProgress(0, 0, "")
        self.last_beat = time.monotonic()

    def solve(self, content: Content, models: Models) -> SolverReport | None:
        try:
            return solve(content, models, watcher=self._yield_to_window)
        except _Stopped:
            return None

    def _yield_to_window(self, progress: SolverProgress) -> None:
        """Pause while the heartbeat is late, which means that the window has work to do."""
        # Each call from Qt waits for a busy thread.
        self.progress = progress
        while time.monotonic() - self.last_beat > _LATE_SECONDS and not self.stopping.wait(_PAUSE_SECONDS):
            pass
        if self.stopping.is_set():
            raise _Stopped


class SolverController(QObject):
    changed = Signal()
    advanced = Signal(object)
    """Carries the SolverProgress."""

    def __init__(self, project: ProjectController, models: Models) -> None:
        super().__init__()
        self._project = project
        self._models = models
        self._case_id = project.case_id
        self.report: SolverReport | None = None
        self.note = ""
        """Why the last run gave no report."""
        self._solved_texts: dict[str, str] = {}
        self._run: _Run | None = None
        self._last_progress: SolverProgress | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._heartbeat = timer(self, self._beat, _BEAT_MS, repeats=True)
        project.changed.connect(self._follow_case)

    @property
    def is_running(self) -> bool:
        return self._run is not None

    @property
    def is_stale(self) -> bool:
        return self.report is not None and not self.is_running and self._texts() != self._solved_texts

    def start(self) -> None:
        try:
            content = self._project.content()
        except StudioError as error:
            self._set_note(str(error))
            return
        self.stop()
        self._run, self._last_progress = _Run(), None
        task = asyncio.create_task(self._solve(self._run, content, self._texts()))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(error_of)
        # A full collection would scan all that the search holds, and stall the window meanwhile.
        gc.set_threshold(*_USUAL_GC_THRESHOLDS[:2], _HARDLY_EVER)
        self._heartbeat.start()
        self._beat()
        self._set_note("")

    def cancel(self) -> None:
        self.stop()
        self._set_note("Cancelled." + " These are the earlier results." * bool(self.report))

    def stop(self) -> list[asyncio.Task[None]]:
        """Drop the run, and return the tasks that are still waiting for their threads."""
        self._heartbeat.stop()
        if self._run:
            self._run.stopping.set()
            gc.set_threshold(*_USUAL_GC_THRESHOLDS)
        self._run = None
        return list(self._tasks)

    async def _solve(self, run: _Run, content: Content, texts: dict[str, str]) -> None:
        report, note = None, "The solver stopped unexpectedly."
        try:
            report = await asyncio.to_thread(run.solve, content, self._models)
        except StudioError as error:
            note = str(error)
        finally:
            if run is self._run:
                self.stop()
                if report:
                    self.report, self._solved_texts, note = report, texts, self.note
                self._set_note(note)

    def _texts(self) -> dict[str, str]:
        """Return the texts that the solver's answer can depend on."""
        return {
            name: file.text
            for name, file in self._project.snapshot.files.items()
            if file.kind is not FileKind.PLAN and (case_of(name) or self._case_id) == self._case_id
        }

    def _follow_case(self) -> None:
        if self._project.case_id != self._case_id:
            self.stop()
            self._case_id, self.report = self._project.case_id, None
            self._set_note("")

    def _set_note(self, note: str) -> None:
        self.note = note
        self.changed.emit()

    def _beat(self) -> None:
        if self._run:
            self._run.last_beat = time.monotonic()
            if self._run.progress != self._last_progress:
                self._last_progress = self._run.progress
                self.advanced.emit(self._last_progress)
