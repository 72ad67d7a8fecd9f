"""The window's state and background work. Controllers draw nothing and open no dialog."""

from studio.gui.controllers.actors import ActorController
from studio.gui.controllers.feedback import FeedbackController
from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.controllers.navigator import Navigator
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.pending_edits import CommandRunner, PendingEdits
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController

# Those that most docks and dialogs need. Some of the others load only when their dock opens.
__all__ = [
    "ActorController",
    "CommandRunner",
    "FeedbackController",
    "LocalModelsController",
    "Navigator",
    "Notifier",
    "PendingEdits",
    "PlaytestController",
    "ProjectController",
]
