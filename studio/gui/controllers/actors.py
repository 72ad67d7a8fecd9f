"""Keep a window's models in step with the writer's choice of actor, judge and reader."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import BUILTIN, Model
from studio.backends.local.chat_models import ChatModel, chat_model, name_of
from studio.backends.local.stored import Unused, downloaded, unused
from studio.project.storage.preferences import Preferences, reload_shared
from studio.schema.ports import ModelSet


class ActorController(QObject):
    changed = Signal()
    remembered = Signal()
    """A file on disk has been added to the preferences."""

    def __init__(self, preferences: Preferences, factory: ModelFactory) -> None:
        super().__init__()
        self._preferences = preferences
        self._factory = factory
        self._applied_profiles = preferences.profiles
        self.model_set = self._create()

    @property
    def chosen(self) -> list[ChatModel]:
        """The chat models on this computer that have a role."""
        names = (self._preferences.actor, self._preferences.judge, self._preferences.reader)
        return list(filter(None, map(self._factory.local_model, names)))

    @property
    def offered(self) -> list[ChatModel]:
        return offered_models(self._preferences, self._factory.store)

    @property
    def needs_install(self) -> bool:
        return any(model.needs_install for model in self.chosen)

    def unused_models(self) -> list[Unused]:
        own = map(Path, self._preferences.gguf_files)
        return unused(self._factory.store, {*self._factory.files_in_use, *own})

    def remember(self, model: ChatModel) -> None:
        """Keep offering a file on disk, whatever is chosen later."""
        if not model.published:
            self._preferences.remember_gguf(model.file)
            self.remembered.emit()

    def apply_preferences(self) -> None:
        self._applied_profiles = self._preferences.profiles
        self.model_set = self._create()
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
        """Make a chat model that has just been installed the actor, unless it has a role already."""
        if isinstance(installed, Model) and installed.is_chat:
            if all(model.name != name_of(installed) for model in self.chosen):
                self._preferences.actor = name_of(installed)
            self.apply_preferences()

    def _create(self) -> ModelSet:
        chosen = self._preferences
        model_set = self._factory.create(chosen.actor, chosen.judge, chosen.reader)
        self._factory.keep(self, [model_set])
        return model_set


def offered_models(preferences: Preferences, store: Path) -> list[ChatModel]:
    """List the built-in models, the GGUF files that are at hand, and any others that are chosen."""
    names = [
        *BUILTIN,
        *(model.name for model in downloaded(store)),
        *filter(os.path.isfile, preferences.gguf_files),
        *(preferences.actor, preferences.judge, preferences.reader),
    ]
    models = (chat_model(name, store) for name in dict.fromkeys(names) if not preferences.profile(name))
    return list(filter(None, models))
