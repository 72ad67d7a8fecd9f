"""Every click, key and button that addresses something on the map comes through here."""

from PySide6.QtCore import QObject, Signal

from studio.gui.controllers.crowd import CrowdController
from studio.gui.controllers.project import ProjectController
from studio.project.editing import arranging
from studio.schema.scenes import CrowdActor, Placed, Prop
from studio.schema.text import Source


class Router(QObject):
    addressed = Signal()

    def __init__(self, workspace: ProjectController, crowd: CrowdController) -> None:
        super().__init__()
        self._workspace = workspace
        self._crowd = crowd
        self.arranging = False

    def route(self, name: str) -> None:
        thing = self._thing(name)
        if thing and self.arranging:
            self._workspace.open(thing.id.source)
        elif isinstance(thing, CrowdActor):
            self._crowd.question(name)
        elif isinstance(thing, Prop):
            self._crowd.inspect(name)
        self.addressed.emit()

    def move(self, name: str, x: float, y: float) -> None:
        self._workspace.flushing.emit()
        if thing := self._thing(name):
            file = thing.id.source.file
            self._workspace.edit(file, f"Move {thing.label}", lambda text: arranging.moved(text, thing, x, y))
            self.route(name)

    def add(self, kind: str) -> str:
        """The id of the new actor, prop or vignette."""
        self._workspace.flushing.emit()
        scene = self._crowd.scene
        if scene is None:
            return ""
        text, name = arranging.added(self._workspace.drafts.text(scene.file) or "", scene, kind)
        self._workspace.change(f"Add {kind}", {scene.file: text})
        thing = self._thing(name)
        self._workspace.open(thing.id.source if thing else Source(scene.file))
        return name

    def _thing(self, name: str) -> Placed | None:
        scene = self._crowd.scene
        return next((thing for thing in scene.placed() if thing.id == name), None) if scene else None
