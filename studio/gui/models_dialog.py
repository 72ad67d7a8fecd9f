"""Choose who acts and who judges: the understudy, or a model on an OpenAI-compatible server."""

from collections.abc import Callable

from pydantic import ValidationError
from PySide6.QtWidgets import QGroupBox, QLineEdit, QSpinBox, QWidget

from studio.gui.dialogs import Dialog, form
from studio.gui.widgets import down
from studio.project.preferences import Preferences
from studio.schema.problems import StudioError
from studio.schema.profiles import Profile, profile_fault

_HELP = "Without a server the understudy speaks the writer's own lines, and only the quick checks decide."


class ServerBox(QGroupBox):
    def __init__(self, title: str, profile: Profile | None, in_use: bool) -> None:
        super().__init__(title, checkable=True, checked=in_use)
        self._profile = profile
        self.address = QLineEdit(
            profile.base_url if profile else "", placeholderText="http://localhost:11434/v1"
        )
        self.model = QLineEdit(
            profile.model if profile else "", placeholderText="The model's name on that server"
        )
        self.key_variable = QLineEdit(
            profile.key_variable if profile else "",
            placeholderText="Such as OPENAI_API_KEY; empty for no key",
        )
        self.context = QSpinBox(minimum=1024, maximum=10_000_000, singleStep=1024, suffix=" tokens")
        self.context.setValue(
            profile.context_tokens if profile else Profile.model_fields["context_tokens"].default
        )
        fields = {
            "Address": self.address,
            "Model": self.model,
            "Key's variable": self.key_variable,
            "Context": self.context,
        }
        self.setLayout(form(fields))

    def profile(self, name: str) -> Profile | None:
        if not self.isChecked():
            return self._profile
        typed = {
            "name": name,
            "base_url": self.address.text(),
            "model": self.model.text(),
            "key_variable": self.key_variable.text(),
            "context_tokens": self.context.value(),
        }
        try:
            return Profile.model_validate((self._profile.model_dump() if self._profile else {}) | typed)
        except ValidationError as fault:
            raise StudioError(f"{name.capitalize()}: {profile_fault(fault)}") from None


class ModelsDialog(Dialog):
    """Its two servers are saved as the profiles "actor" and "judge", which the commands can use too."""

    def __init__(self, parent: QWidget, preferences: Preferences, on_chosen: Callable[[], None]) -> None:
        self.actor = ServerBox(
            "A model plays the suspects",
            preferences.profile(preferences.actor or "actor"),
            bool(preferences.actor),
        )
        self.judge = ServerBox(
            "A model judges the replies",
            preferences.profile(preferences.judge or "judge"),
            bool(preferences.judge),
        )
        super().__init__(
            parent,
            "Actor and judge",
            _HELP,
            {"OK": self._choose, "Cancel": None},
            down(self.actor, self.judge),
        )
        self._preferences = preferences
        self._on_chosen = on_chosen
        self.setMinimumWidth(520)

    def _choose(self) -> None:
        preferences = self._preferences
        actor, judge = (
            self.actor.profile(preferences.actor or "actor"),
            self.judge.profile(preferences.judge or "judge"),
        )
        profiles = {profile.name: profile for profile in (*preferences.profiles, actor, judge) if profile}
        preferences.profiles = list(profiles.values())
        preferences.actor = actor.name if actor and self.actor.isChecked() else ""
        preferences.judge = judge.name if judge and self.judge.isChecked() else ""
        self._on_chosen()
