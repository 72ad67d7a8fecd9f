"""Check every plan after each edit, pin a playtest as a plan, and play a plan as a playtest."""

import asyncio
from contextlib import suppress
from itertools import count

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import understudy_only
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.tasks import BackgroundTasks, timer
from studio.language.text import load_dictionary
from studio.playtest.files import PlaytestFile
from studio.playtest.pinning import pinned_plan
from studio.playtest.plans.results import PlanResult, plan_results
from studio.playtest.plans.runner import Unplayable, play_plan
from studio.playtest.playtest import Playtest
from studio.project.editing.creating import file_id, refuse_if_taken
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import StudioError
from studio.support.time_slicer import TimeSlicer

_TYPING_PAUSE_MS = 400


class PlansController(QObject):
    """Plans are always played by the understudy."""

    check_started = Signal()
    checked = Signal(int)
    """Carries the number of failing plans."""
    pinned = Signal(str)
    """Carries the new plan's file name."""
    turn_reached = Signal(str, int)
    """Carries the suspect's id and the number of the turn at which to look."""

    def __init__(
        self,
        project: ProjectController,
        playtests: PlaytestController,
        tasks: BackgroundTasks,
        notifier: Notifier,
    ) -> None:
        super().__init__()
        self._project = project
        self._playtests = playtests
        self._tasks = tasks
        self._notifier = notifier
        self._understudy = understudy_only(playtests.model_set.models)
        self.results: list[PlanResult] = []
        self._is_watching = False
        self._checked: Project | None = None
        self._checking: asyncio.Task[None] | None = None
        self._playing: asyncio.Task[None] | None = None
        self._check_timer = timer(self, self._start_check, _TYPING_PAUSE_MS)
        project.changed.connect(self._check_soon)

    def set_watching(self, is_watching: bool) -> None:
        """Turn the checks after each edit on or off."""
        self._is_watching = is_watching
        self._check_soon()

    def check_again(self) -> None:
        self._checked = None
        self._check_soon()

    def pin(self) -> None:
        self._tasks.start(self._pin(self._project.content(), self._playtests.session.playtest))

    def play(self, plan: Plan, show_after: int | None = None) -> None:
        """Open a plan as a new playtest, which is saved only if it is added to."""
        self.stop_playing()
        self._playing = self._tasks.start(self._play(self._project.content(), plan, show_after))

    def stop_playing(self) -> None:
        if self._playing:
            self._playing.cancel()

    def stop(self) -> None:
        self._check_timer.stop()
        self._check_timer.blockSignals(True)

    def _check_soon(self) -> None:
        if self._is_watching and self._checked is not self._project.snapshot:
            if self._checking:
                self._checking.cancel()
            self._check_timer.start()
            self.check_started.emit()

    def _start_check(self) -> None:
        self._checking = self._tasks.start(self._check(self._project.snapshot))

    async def _check(self, snapshot: Project) -> None:
        results = []
        for case_id in snapshot.case_ids:
            await asyncio.to_thread(load_dictionary, snapshot.partial_content(case_id).language)
            results += [result async for result in plan_results(snapshot, case_id, self._understudy)]
        self._checked, self.results = snapshot, results
        self.checked.emit(sum(bool(result.failures) for result in results))

    async def _pin(self, content: Content, playtest: Playtest) -> None:
        models = self._understudy.models
        branch = await playtest.replay_branch(content, models, playtest.tree.tip)
        played = [row for row in branch.turns() if row.turn]
        names = " and ".join(dict.fromkeys(row.speaker for row in played))
        text = await pinned_plan(content, branch, f"A playtest with {names}", models)
        file = self._free_name(content, played[0].suspect)
        self._project.change("Pin as a test", {file: text})
        left_out = len(branch.turns()) - len(played)
        note = f" {left_out} of its turns no longer play, and are left out." * (left_out > 0)
        self._notifier.status(f"The playtest is now the plan {file}. Save to keep it.{note}")
        self.pinned.emit(file)

    def _free_name(self, content: Content, suspect: str) -> str:
        stem = f"{content.case.file.rpartition('/')[0]}/plans/{file_id(f'pinned {suspect}')}"
        for number in count(1):
            with suppress(StudioError):
                refuse_if_taken(self._project.snapshot, file := f"{stem}-{number}.yaml")
                break
        return file

    async def _play(self, content: Content, plan: Plan, show_after: int | None) -> None:
        file = PlaytestFile.new(self._project.drafts.root, content)
        playtest, failure, slicer = Playtest(file.tree), "", TimeSlicer()
        await asyncio.to_thread(load_dictionary, content.language)
        try:
            async for _ in play_plan(content, plan, self._understudy, target=playtest):
                await slicer.yield_if_due()
        except Unplayable as error:
            failure = str(error)
        if self._project.case_id != content.id:
            return
        session = self._playtests.session
        if session.file and (session.file.path or session.file in session.unsaved):
            self._notifier.status("Your own playtest is kept under Playtest ▸ Open a playtest.")
        self._playtests.open(file, playtest)
        for row in playtest.branch.turns()[:show_after][-1:]:
            self.turn_reached.emit(row.suspect, row.outcome.number)
        if failure:
            raise StudioError(failure)
