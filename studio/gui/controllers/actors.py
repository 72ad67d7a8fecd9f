"""Keep a window's models in step with the writer's choice of actor, judge and reader."""

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import BUILTIN
from studio.project.storage.preferences import Preferences, reload_shared


class ActorController(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, factory: ModelFactory) -> None:
        super().__init__()
        self._preferences = preferences
        self._factory = factory
        self._applied_profiles = preferences.profiles
        self.model_set = factory.create(preferences.actor, preferences.judge, preferences.reader)

    @property
    def needs_install(self) -> bool:
        model = BUILTIN.get(self._preferences.actor)
        return bool(model and not model.is_in(self._factory.store))

    def apply_preferences(self) -> None:
        before, self._applied_profiles = self.model_set.actor, self._preferences.profiles
        chosen = self._preferences
        self.model_set = self._factory.create(chosen.actor, chosen.judge, chosen.reader)
        if self.model_set.actor is not before:
            before.close()
        self.changed.emit()

    def reload_preferences(self) -> None:
        """Take in what other windows have saved."""
        reload_shared(self._preferences)
        if self._preferences.profiles != self._applied_profiles:
            self.apply_preferences()

    def use(self, name: str) -> None:
        self._preferences.actor = name
        self.apply_preferences()

    def use_installed(self, installed: object) -> None:
        """Make what has just been installed the actor, if it is a built-in model."""
        for name, model in BUILTIN.items():
            if model == installed:
                self.use(name)
