"""List, play and export the project's batches, and build their sides from the names that are chosen."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import ModelFactory
from studio.backends.local.chat_models import ChatModel
from studio.backends.understudy import Understudy
from studio.gui.controllers.actors import offered_models
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.project import ProjectController
from studio.gui.tasks import BackgroundTasks
from studio.lab.batches.header import BatchHeader, SideRecord, header_for, side_of
from studio.lab.batches.jobs import Side
from studio.lab.batches.question_lists import find_list_files
from studio.lab.batches.runner import play_batch
from studio.lab.batches.spec import BatchSpec
from studio.lab.batches.store import SavedBatch, batches_of, follow_renames
from studio.lab.reports.exports import export
from studio.lab.reports.results import Results
from studio.project.loading.project import Project
from studio.project.storage.preferences import Preferences
from studio.schema.problems import StudioError

_CHANGED = (
    "The project or its models have changed since this batch began, so it cannot go on. Start a new one."
)


class SideSpec(NamedTuple):
    """Describes one side, with its models by their names in the preferences. No name means the default."""

    label: str
    project: Project
    actor: str = ""
    judge: str = ""
    detective: str = ""


class BatchRequest(NamedTuple):
    spec: BatchSpec
    sides: list[Side]
    concurrency: int
    max_calls: int | None


class BatchSideBuilder:
    def __init__(self, project: ProjectController, preferences: Preferences, factory: ModelFactory) -> None:
        self._project = project
        self.preferences = preferences
        self._factory = factory

    @property
    def local_models(self) -> list[ChatModel]:
        return offered_models(self.preferences, self._factory.store)

    def keep(self, sides: list[Side]) -> None:
        """Keep these sides' local models running, whatever the playtest's actor becomes, and no others."""
        self._factory.keep(self, [side.model_set for side in sides])

    def saved_project(self) -> Project:
        drafts = self._project.drafts
        return drafts.project.edited({name: drafts.saved.get(name) for name in drafts.unsaved})

    def side(self, spec: SideSpec, case: str) -> Side:
        model_set = self._factory.create(spec.actor, spec.judge)
        return side_of(spec.label, spec.project, case, model_set, self._factory.detective(spec.detective))

    def sides_of(self, header: BatchHeader) -> list[Side]:
        """Rebuild the sides of a batch that was left unfinished."""
        sides = [self._side_like(record, header.spec.case) for record in header.sides]
        if not header_for(header.spec, sides).is_same_batch(header):
            raise StudioError(_CHANGED)
        return sides

    def _side_like(self, record: SideRecord, case: str) -> Side:
        names = [self._name_of(label) for label in (record.actor, record.judge, record.detective)]
        projects = (self._project.snapshot, self.saved_project())
        for snapshot in (one for one in projects if case in one.case_ids):
            side = self.side(SideSpec(record.label, snapshot, *names), case)
            if side.fingerprint == record.fingerprint:
                return side
        raise StudioError(_CHANGED)

    def _name_of(self, label: str) -> str:
        if label in ("", Understudy.label):
            return ""
        names = [model.name for model in self.local_models if model.title == label]
        names += [profile.name for profile in self.preferences.profiles if profile.model == label]
        chosen = [name for name in names if name in (self.preferences.actor, self.preferences.judge)]
        if not names:
            raise StudioError(f"This batch was played by {label}, and no profile has that model now.")
        # A batch does not record its server, and another one might charge for the calls.
        if len(chosen or names) > 1:
            raise StudioError(f"Several profiles have {label}. Choose one under Playtest ▸ Actor and judge.")
        return (chosen or names)[0]


class BatchController(QObject):
    """Plays one batch at a time."""

    started = Signal(object)
    """Carries the SavedBatch, as `ended` does."""
    ended = Signal(object)
    advanced = Signal(object)
    """Carries the BatchProgress."""
    interrupted = Signal(str, bool)
    """Carries why a batch ended early, and whether that is an error."""

    def __init__(
        self, project: ProjectController, sides: BatchSideBuilder, tasks: BackgroundTasks, notifier: Notifier
    ) -> None:
        super().__init__()
        self._project = project
        self._tasks = tasks
        self._notifier = notifier
        self._task: asyncio.Task[None] | None = None
        self.sides = sides
        self.playing: SavedBatch | None = None

    def load_saved(self) -> dict[str, SavedBatch]:
        """Read the saved batches, the command line's among them, and return them by path."""
        ids = self._project.ids
        return {str(one.path): follow_renames(one, ids) for one in batches_of(self._project.drafts.root)}

    def is_playing(self, batch: SavedBatch) -> bool:
        return self.playing is not None and batch.path == self.playing.path

    def start(self, request: BatchRequest) -> None:
        drafts = self._project.drafts
        drafts.renames.log_unsaved()
        self.play(SavedBatch.create(drafts.root, header_for(request.spec, request.sides)), request)

    def play(self, batch: SavedBatch, request: BatchRequest) -> None:
        self.playing = batch
        self.sides.keep(request.sides)
        self._task = self._tasks.start(self._play(batch, request))
        # Not in the task's own `finally`, which never runs if it is stopped before it starts.
        self._task.add_done_callback(lambda _: self._end(batch))
        self.started.emit(batch)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def delete(self, batch: SavedBatch) -> None:
        if self.is_playing(batch):
            raise StudioError("Stop it first.")
        batch.delete()

    def export(self, results: Results, path: Path) -> None:
        async def write() -> None:
            self._project.inputs |= dict.fromkeys(find_list_files([path], results.header.spec), "questions")
            self._project.refuse_overwriting(path)
            await asyncio.to_thread(export, results, path)
            self._notifier.status(f"The batch is exported to {path}.")

        self._tasks.start(write())

    async def _play(self, batch: SavedBatch, request: BatchRequest) -> None:
        _, sides, concurrency, max_calls = request
        try:
            progress = await play_batch(batch, sides, concurrency, max_calls, self.advanced.emit)
            if progress.stopped_by:
                self.interrupted.emit(progress.stopped_by, False)
        except StudioError as error:
            self.interrupted.emit(str(error), True)

    def _end(self, batch: SavedBatch) -> None:
        self.sides.keep([])
        self.playing = None
        self.ended.emit(batch)
