"""Keep a window's troupe in step with the writer's choice of actor and judge."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import BUILTIN
from studio.gui.controllers.local_models import LocalModelsController
from studio.project.preferences import Preferences, reload_shared
from studio.schema.ports import ModelSet


class ActorController(QObject):
    changed = Signal()

    def __init__(
        self, window: QWidget, preferences: Preferences, reading: LocalModelsController, factory: ModelFactory
    ) -> None:
        super().__init__()
        self._window = window
        self._preferences = preferences
        self._reading = reading
        self._profiles = preferences.profiles
        """Those that the troupe was last chosen from."""
        self._factory = factory
        self._actor = factory.create().actor
        reading.installed.connect(self._use_installed)

    def model_set(self) -> ModelSet:
        self._profiles = self._preferences.profiles
        model_set = self._factory.create(self._preferences.actor, self._preferences.judge)
        if model_set.actor is not self._actor:
            self._actor.close()
        self._actor = model_set.actor
        return model_set

    def reload(self) -> None:
        """Take in what other windows have saved."""
        reload_shared(self._preferences)
        if self._preferences.profiles != self._profiles:
            self.changed.emit()

    def choose(self) -> None:
        from studio.gui.dialogs.models import ModelsDialog

        self.reload()
        ModelsDialog(self._window, self._preferences, self._chosen).open()

    def offer_builtin(self) -> None:
        from studio.gui.dialogs.builtin import BuiltinDialog

        BuiltinDialog(self._window, self._reading, self._use).open()

    def _chosen(self) -> None:
        self.changed.emit()
        model = BUILTIN.get(self._preferences.actor)
        if model and not model.is_in(self._reading.store):
            self.offer_builtin()

    def _use(self, name: str) -> None:
        self._preferences.actor = name
        self.changed.emit()

    def _use_installed(self, installed: object) -> None:
        for name, model in BUILTIN.items():
            if model == installed:
                self._use(name)
