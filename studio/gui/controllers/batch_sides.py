"""Turn the names chosen in the window into the sides of a batch."""

from typing import NamedTuple

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import BUILTIN
from studio.backends.understudy import Understudy
from studio.gui.controllers.project import ProjectController
from studio.lab.batches.header import BatchHeader, SideRecord, header_for, side_of
from studio.lab.batches.jobs import Side
from studio.project.loader import Project
from studio.project.preferences import Preferences
from studio.schema.problems import StudioError

_MOVED_ON = (
    "The project or its models have changed since this batch began, so it cannot go on. Start a new one."
)


class SideSpec(NamedTuple):
    """One side. Its models go by their names in the preferences, and none is the default."""

    label: str
    project: Project
    actor: str = ""
    judge: str = ""
    detective: str = ""


class BatchSideBuilder:
    def __init__(self, workspace: ProjectController, preferences: Preferences, factory: ModelFactory) -> None:
        self._workspace = workspace
        self.preferences = preferences
        self._factory = factory

    def saved_project(self) -> Project:
        drafts = self._workspace.drafts
        return drafts.project.edited({name: drafts.saved.get(name) for name in drafts.unsaved})

    def side(self, part: SideSpec, case: str) -> Side:
        """A built-in model is the batch's own, so that changing the playtest's actor does not end it."""
        model_set = self._factory.create(part.actor, part.judge, owner=self)
        return side_of(part.label, part.project, case, model_set, self._factory.detective(part.detective))

    def sides_of(self, heading: BatchHeader) -> list[Side]:
        """The same again, for a batch that was left unfinished."""
        sides = [self._side_like(note, heading.recipe.case) for note in heading.sides]
        if not header_for(heading.recipe, sides).is_same_batch(heading):
            raise StudioError(_MOVED_ON)
        return sides

    def _side_like(self, note: SideRecord, case: str) -> Side:
        names = [self._name_of(label) for label in (note.actor, note.judge, note.detective)]
        projects = (self._workspace.snapshot, self.saved_project())
        for snapshot in (one for one in projects if case in one.case_ids):
            side = self.side(SideSpec(note.label, snapshot, *names), case)
            if side.fingerprint == note.fingerprint:
                return side
        raise StudioError(_MOVED_ON)

    def _name_of(self, label: str) -> str:
        if label in ("", Understudy.label):
            return ""
        names = [name for name, model in BUILTIN.items() if model.title == label]
        names += [profile.name for profile in self.preferences.profiles if profile.model == label]
        chosen = [name for name in names if name in (self.preferences.actor, self.preferences.judge)]
        if not names:
            raise StudioError(f"This batch was played by {label}, and no profile has that model now.")
        # A batch does not record its server, and another one might charge for the calls.
        if len(chosen or names) > 1:
            raise StudioError(f"Several profiles have {label}. Choose one under Playtest ▸ Actor and judge.")
        return (chosen or names)[0]
