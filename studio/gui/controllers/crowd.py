"""Play and arrange a crowd scene. The game follows edits, and has one question open at a time."""

import asyncio

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import understudy_only
from studio.engine.crowd.casting import cast_crowd
from studio.engine.crowd.scene_layout import SceneLayout
from studio.engine.turn_context import TurnContext
from studio.game.crowd.game import CrowdGame
from studio.game.crowd.loading import UncastableScene, layout_for
from studio.gui.controllers.actors import ActorController
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.project import ProjectController
from studio.gui.tasks import BackgroundTasks
from studio.language.text import load_dictionary
from studio.project.editing import scene_edits
from studio.project.kinds import FileKind
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.scenes import Placed, Scene
from studio.schema.terms import State
from studio.schema.text import NOWHERE, Source
from studio.support.calls import Wait, watching

_TYPING_PAUSE_SECONDS = 0.15


class CrowdController(QObject):
    changed = Signal()
    waiting = Signal()
    """An answer is awaited, or the reason for the wait has changed."""

    def __init__(
        self, project: ProjectController, actors: ActorController, tasks: BackgroundTasks, notifier: Notifier
    ) -> None:
        super().__init__()
        self._project = project
        self._actors = actors
        self._tasks = tasks
        self._notifier = notifier
        self.scene_id = ""
        self.seed = 0
        self.scene: Scene | None = None
        self.game: CrowdGame | None = None
        """Kept while the scene has errors, so that a typo does not end it."""
        self.scene_error = ""
        """Why the scene cannot be played."""
        self.scene_error_source = NOWHERE
        self.speaker = ""
        """Whose answer is awaited."""
        self.wait: Wait | None = None
        self.error = ""
        self._asking: asyncio.Task[None] | None = None
        self._casting: asyncio.Task[None] | None = None

    @property
    def scene_files(self) -> dict[str, str]:
        """The files of the case in play, by the scene's id."""
        files = self._project.snapshot.files_of(self._project.case_id or "/")
        return {file.stem: file.name for file in files if file.kind is FileKind.SCENE}

    def start(self, scene_id: str, seed: int) -> None:
        self.stop()
        self.scene_id, self.seed, self.game, self.error = scene_id, seed, None, ""
        self.follow(pause=0)

    def follow(self, pause: float = _TYPING_PAUSE_SECONDS) -> None:
        """Take up an edit: the scene at once, and the casting after a pause in the typing."""
        files, content = self.scene_files, self._project.find_content()
        self.scene_id = self.scene_id if self.scene_id in files else next(iter(files), "")
        self.scene = content.scenes.get(self.scene_id) if content else None
        if self._casting:
            self._casting.cancel()
        if content and self.scene:
            self._casting = self._tasks.start(self._cast(content, self.scene, pause))
        elif files:
            file = files[self.scene_id] if content else f"cases/{self._project.case_id}/case.yaml"
            self.scene_error = f"{file} has errors, so the scene cannot be shown."
            self.scene_error_source = Source(file)
        else:
            self.scene_error = ""
        self.changed.emit()

    def question(self, actor_id: str) -> None:
        """Question an actor. Turning to someone else stops the answer that is under way."""
        game = self.game
        if game and not self.scene_error and actor_id in game.casting.parts and actor_id != self.speaker:
            self.stop()
            self.speaker, self.error = actor_id, ""
            self._asking = self._tasks.start(self._ask(game, actor_id))
            self.waiting.emit()

    def inspect(self, prop_id: str) -> None:
        if self.game and not self.scene_error and self.game.casting.scene_layout.scene is self.scene:
            self.game.inspect(prop_id)
            self.changed.emit()

    def accuse(self, actor_id: str) -> None:
        if self.game:
            self.stop()
            self.game.accuse(actor_id)
            self.changed.emit()

    def find(self, name: str) -> Placed | None:
        """Return the scene's actor, prop or vignette with this id."""
        things = self.scene.placed() if self.scene else ()
        return next((thing for thing in things if thing.id == name), None)

    def move(self, name: str, x: float, y: float) -> None:
        if thing := self.find(name):
            file, label = thing.id.source.file, f"Move {thing.label}"
            self._project.edit(file, label, lambda text: scene_edits.move_item(text, thing, x, y))

    def add(self, kind: str) -> Source:
        """Add an actor, a prop or a vignette, and return where it is written."""
        if (scene := self.scene) is None:
            return NOWHERE
        text, name = scene_edits.add_item(self._project.drafts.text(scene.file) or "", scene, kind)
        self._project.change(f"Add {kind}", {scene.file: text})
        return thing.id.source if (thing := self.find(name)) else Source(scene.file)

    def preview(self, actor_id: str, mood: State | None) -> TurnContext | None:
        """Return an actor's next turn, in a mood or in their own, or None once they have left the scene."""
        game = self.game if self.scene_id else None
        return game.preview(actor_id, mood) if game and actor_id in game.casting.parts else None

    def stop(self) -> None:
        if self._asking:
            self._asking.cancel()
            self._end_question()

    async def _cast(self, content: Content, scene: Scene, pause: float) -> None:
        await asyncio.sleep(pause)
        await asyncio.to_thread(load_dictionary, content.language)
        try:
            scene_layout = await asyncio.to_thread(layout_for, content, scene)
        except UncastableScene as error:
            self.stop()
            self.scene_error, self.scene_error_source = str(error), error.source
        else:
            await self._use_layout(scene_layout)
            self.scene_error = ""
        self.changed.emit()

    async def _use_layout(self, scene_layout: SceneLayout) -> None:
        casting = cast_crowd(scene_layout, self.seed)
        if self.game is None:
            # The first turn of all loads much, and the first click should not wait for that.
            await CrowdGame(casting).question(casting.killer, understudy_only())
        elif self.game.follow(casting):
            return
        elif self.game.bag.testimony or self.game.bag.props:
            self._notifier.status("That changed the facts of the scene, so the game has begun again.")
        self.stop()
        self.game = CrowdGame(casting)

    async def _ask(self, game: CrowdGame, actor_id: str) -> None:
        def on_wait(wait: Wait | None) -> None:
            self.wait = wait
            self.waiting.emit()

        try:
            with watching(on_wait):
                await game.question(actor_id, self._actors.model_set)
        except StudioError as error:
            self.error = str(error)
        finally:
            if self._asking is asyncio.current_task():
                self._end_question()

    def _end_question(self) -> None:
        self._asking, self.speaker, self.wait = None, "", None
        self.changed.emit()
