"""Load a project for a game."""

import os
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError

from studio.api._game import Game
from studio.api._values import Server
from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.backends.troupes import assemble
from studio.playtest.playthrough import Playthrough
from studio.playtest.saved_games import read_game
from studio.project import loader
from studio.project.checks import check
from studio.project.preferences import home
from studio.schema.ports import Troupe, no_models
from studio.schema.problems import StudioError
from studio.schema.profiles import Profile, profile_fault


class Project:
    """Made by `load`. Any number of games may share it."""

    def __init__(self, _files: loader.Project, _troupe: Troupe, /) -> None:
        self._files = _files
        self._troupe = _troupe

    @property
    def cases(self) -> tuple[str, ...]:
        return tuple(self._files.case_ids)

    def start(self, case: str) -> Game:
        return Game(self._files.content(case), self._troupe, Playthrough())

    def restore(self, saved: str) -> Game:
        """The game as it stood at `Game.save`. No turn is played again, and no model is called."""
        content, playthrough = read_game(saved, self._files)
        return Game(content, self._troupe, playthrough)


def load(
    path: str | os.PathLike[str],
    *,
    actor: Server | None = None,
    judge: Server | None = None,
    text_models: bool = True,
) -> Project:
    """Load a project's folder, or a bundle. One that has errors is refused, with the list of them.

    With no actor, the understudy performs the writer's lines. The text models are used only if they are
    installed: nothing is downloaded.
    """
    files = loader.Project.open(Path(path))
    if errors := [str(problem) for problem in check(files) if problem.is_error]:
        raise StudioError("\n".join([f"{path} has errors.", *errors]))
    models = LocalModels(store_in(home())) if text_models else no_models
    return Project(files, assemble(_profile(actor), _profile(judge), models=models))


def _profile(server: Server | None) -> Profile | None:
    if server is None:
        return None
    try:
        return Profile(name="the game's server", **asdict(server))
    except ValidationError as fault:
        raise StudioError(profile_fault(fault)) from None
