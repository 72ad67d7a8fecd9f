"""Play a project's cases from a game. These names are the whole public API, and none of them needs Qt."""

from studio.api._game import Game
from studio.api._project import Project, load
from studio.api._values import Answer, Contradiction, Evidence, Server, Suspect, Verdict
from studio.schema.problems import StudioError

__all__ = [
    "Answer",
    "Contradiction",
    "Evidence",
    "Game",
    "Project",
    "Server",
    "StudioError",
    "Suspect",
    "Verdict",
    "load",
]
