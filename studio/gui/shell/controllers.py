"""Create one window's controllers, join them to each other, and stop them."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from studio.backends.factory import ModelFactory
from studio.backends.local.install import Consent
from studio.gui.controllers import (
    ActorController,
    CommandRunner,
    FeedbackController,
    Navigator,
    Notifier,
    PendingEdits,
    PlaytestController,
    ProjectController,
)
from studio.gui.controllers.case_status import CaseStatus
from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.controllers.pictures import PictureController
from studio.gui.controllers.plans import PlansController
from studio.gui.controllers.saving import SaveController
from studio.gui.controllers.testers import TesterController
from studio.gui.tasks import BackgroundTasks
from studio.project.editing.drafts import Drafts
from studio.project.storage.preferences import Preferences, home
from studio.schema.text import Source

if TYPE_CHECKING:
    from studio.gui.controllers.batches import BatchController
    from studio.gui.controllers.crowd import CrowdController
    from studio.gui.controllers.inbox import InboxController
    from studio.gui.controllers.share import ShareController
    from studio.gui.controllers.solver import SolverController
    from studio.gui.shell.drafting_controllers import DraftingControllers


class Controllers:
    """Only the shell holds this. Those that the window can start without are made on first use."""

    def __init__(self, drafts: Drafts, preferences: Preferences, consent: Consent) -> None:
        self.preferences = preferences
        self._factory = factory = ModelFactory(home(), consent.mode != "off", preferences.profile)
        self.notifier = notifier = Notifier()
        self.tasks = tasks = BackgroundTasks(notifier.error)
        self.edits = PendingEdits(notifier)
        self.commands = CommandRunner(self.edits, notifier)
        self.project = project = ProjectController(drafts)
        self.navigator = Navigator(project, self.edits)
        self.local_models = LocalModelsController(consent, factory, preferences)
        self.actors = ActorController(preferences, factory)
        self.playtests = PlaytestController(project, self.actors, tasks, notifier)
        self.plans = PlansController(project, self.playtests, tasks, notifier)
        self.feedback = FeedbackController(project, notifier)
        self.testers = TesterController(drafts.root, tasks)
        self.saving = SaveController(project, self.edits, self.playtests, preferences, notifier)
        self.pictures = PictureController(project, tasks, self.commands)
        self.status = CaseStatus(project, lambda: self.solver, lambda: self.inbox)
        self._task_stoppers = [self.playtests.stop_all, tasks.stop]
        self._stoppers = [
            one.stop
            for one in (self.local_models, project, self.saving, self.plans, self.status, self.testers)
        ]
        self.on_drafting_made: Callable[[DraftingControllers], None] = lambda drafting: None

        for signal in (project.changed, self.navigator.location_changed):
            signal.connect(notifier.clear_error)
        for signal in (self.actors.changed, self.actors.remembered):
            signal.connect(self.saving.save_preferences)
        self.edits.changed.connect(self.playtests.postpone_replay)
        self.plans.pinned.connect(lambda name: self.navigator.open(Source(name)))
        self.local_models.installed.connect(self.actors.use_installed)
        self.local_models.ended.connect(self._use_new_models)

    @cached_property
    def crowd(self) -> "CrowdController":
        from studio.gui.controllers.crowd import CrowdController

        return CrowdController(self.project, self.actors, self.tasks, self.notifier)

    @cached_property
    def solver(self) -> "SolverController":
        from studio.gui.controllers.solver import SolverController

        solver = SolverController(self.project, self._factory.text_models)
        self._task_stoppers.append(solver.stop)
        return solver

    @cached_property
    def batches(self) -> "BatchController":
        from studio.gui.controllers.batches import BatchController, BatchSideBuilder

        sides = BatchSideBuilder(self.project, self.preferences, self._factory)
        batches = BatchController(self.project, sides, self.tasks, self.notifier)
        batches.ended.connect(lambda: self.inbox.gather_soon())
        return batches

    @cached_property
    def inbox(self) -> "InboxController":
        from studio.gui.controllers.inbox import InboxController

        inbox = InboxController(self.project, self.navigator, self._factory.text_models)
        self._task_stoppers.append(inbox.stop)
        for signal in (self.playtests.changed, self.local_models.ended):
            signal.connect(lambda *_: inbox.gather_soon())
        self.testers.changed.connect(inbox.gather_later)
        return inbox

    @cached_property
    def share(self) -> "ShareController":
        from studio.gui.controllers.share import ShareController

        share = ShareController(self.project, self.local_models.consent)
        self._task_stoppers.append(share.close)
        return share

    @cached_property
    def drafting(self) -> "DraftingControllers":
        from studio.gui.shell.drafting_controllers import DraftingControllers

        drafting = DraftingControllers(
            self.project, self.navigator, self.preferences, self._factory, self.tasks
        )
        self._stoppers.append(drafting.stop)
        self.saving.other_writes.append(drafting.stored.write)
        for signal in (self.actors.changed, self.actors.remembered, self.local_models.ended):
            signal.connect(lambda *_: drafting.models.refresh())
        self.on_drafting_made(drafting)
        return drafting

    def warm_up_models(self) -> None:
        if content := self.project.find_content():
            self.local_models.warm_up(content)

    def stop(self) -> None:
        """Stop every timer and local process, even if one of them fails."""
        with ExitStack() as stack:
            stack.callback(self._factory.close)
            for stop in self._stoppers:
                stack.callback(stop)

    def stop_tasks(self) -> asyncio.Task[None]:
        """Cancel all background work, and return a task that ends once it has wound down."""
        tasks = [task for stop in self._task_stoppers for task in stop()]

        async def disconnect() -> None:
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._factory.disconnect()

        return asyncio.create_task(disconnect())

    def _use_new_models(self) -> None:
        self.warm_up_models()
        self.plans.check_again()
        self.playtests.replay_soon()
