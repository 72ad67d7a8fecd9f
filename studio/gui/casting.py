"""Keep a window's troupe in step with the writer's choice of actor and judge."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.backends.chat import Chat
from studio.backends.local.builtin import BuiltinActor
from studio.backends.local.catalog import BUILTIN
from studio.backends.troupes import assemble
from studio.gui.reading import Reading
from studio.project.preferences import Preferences, reload_shared
from studio.schema.ports import Troupe
from studio.schema.profiles import Profile


class Casting(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, reading: Reading) -> None:
        super().__init__()
        self._window = window
        self._preferences = preferences
        self._reading = reading
        self._profiles = preferences.profiles
        """Those that the troupe was last chosen from."""
        self._chats: dict[Profile, Chat] = {}
        self._builtin: BuiltinActor | None = None
        reading.installed.connect(self._use_installed)

    def troupe(self) -> Troupe:
        preferences, model = self._preferences, BUILTIN.get(self._preferences.actor)
        if self._builtin and self._builtin.model != model:
            self.stop()
        if model and not self._builtin:
            self._builtin = BuiltinActor(model, self._reading.local.store)
        self._profiles = preferences.profiles
        actor = self._builtin or preferences.profile(preferences.actor)
        return assemble(actor, preferences.profile(preferences.judge), self._chats, self._reading.models)

    def reload(self) -> None:
        """Take in what other windows have saved."""
        reload_shared(self._preferences)
        if self._preferences.profiles != self._profiles:
            self.changed.emit()

    def choose(self) -> None:
        from studio.gui.models_dialog import ModelsDialog  # The window's start must not wait for these.

        self.reload()
        ModelsDialog(self._window, self._preferences, self._chosen).open()

    def offer_builtin(self) -> None:
        from studio.gui.builtin_dialog import BuiltinDialog

        BuiltinDialog(self._window, self._reading, self._use).open()

    def stop(self) -> None:
        """Give back the built-in model's memory."""
        if self._builtin:
            self._builtin.close()
            self._builtin = None

    def _chosen(self) -> None:
        self.changed.emit()
        model = BUILTIN.get(self._preferences.actor)
        if model and not model.is_in(self._reading.local.store):
            self.offer_builtin()

    def _use(self, name: str) -> None:
        self._preferences.actor = name
        self.changed.emit()

    def _use_installed(self, installed: object) -> None:
        for name, model in BUILTIN.items():
            if model == installed:
                self._use(name)
