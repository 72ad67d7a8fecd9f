"""Choose who acts, judges and reads, and keep the profiles that they are chosen from."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGroupBox, QListWidget, QMenu, QPushButton, QStackedWidget, QWidget

from studio.backends.local.chat_models import ChatModel
from studio.backends.server.keys import forget_key, store_key
from studio.gui.dialogs.dialog import Dialog
from studio.gui.dialogs.profile_form import ProfileForm
from studio.gui.tasks import LatestTask
from studio.gui.widgets.controls import Option, Picker, button, label, named
from studio.gui.widgets.layout import form, hbox, vbox
from studio.project.storage.preferences import Preferences, merge_profiles, reload_shared
from studio.schema.problems import StudioError
from studio.schema.profiles import PRESETS, Preset, Profile

_NONE_YET = "A profile is one model on one server.\nPress Add, and choose your server."


class ProfileList(QGroupBox):
    changed = Signal()
    added = Signal(ProfileForm)

    def __init__(self, profiles: Iterable[Profile]) -> None:
        super().__init__("Profiles")
        self.forms: list[ProfileForm] = []
        self.names = named("Profiles", QListWidget())
        self.names.setMaximumWidth(190)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button = QPushButton("Add", autoDefault=False)
        self.add_button.setMenu(QMenu(self.add_button))
        for preset in PRESETS:
            self.add_button.menu().addAction(preset.name, partial(self._add, preset))
        self.remove_button = button("Remove", self._remove)
        self._blank = label(_NONE_YET)
        self._blank.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._blank)
        side = vbox(self.names, hbox(self.add_button, self.remove_button))
        columns = hbox(side, self._pages, stretch=self._pages)
        columns.setContentsMargins(8, 8, 8, 8)
        columns.setSpacing(12)
        self.setLayout(columns)
        self.names.currentRowChanged.connect(self._show_current)
        for profile in profiles:
            self._append(ProfileForm.of(profile))
        self._show_current()

    @property
    def current(self) -> ProfileForm | None:
        row = self.names.currentRow()
        return self.forms[row] if 0 <= row < len(self.forms) else None

    def open(self, profile_form: ProfileForm) -> None:
        self.names.setCurrentRow(self.forms.index(profile_form))

    def profiles(self) -> list[Profile]:
        """Return every form's profile. The first invalid form is opened, and raises StudioError."""
        profiles: list[Profile] = []
        for profile_form in self.forms:
            try:
                profile = profile_form.profile()
                if any(other.name == profile.name for other in profiles):
                    raise StudioError("Another profile has this name.")
            except StudioError as error:
                self.open(profile_form)
                raise StudioError(f"{profile_form.title}: {error}") from None
            profiles.append(profile)
        return profiles

    def _append(self, profile_form: ProfileForm) -> None:
        self.forms.append(profile_form)
        self._pages.addWidget(profile_form)
        self.names.addItem(profile_form.title)
        profile_form.name.textChanged.connect(self._retitle)

    def _add(self, preset: Preset) -> None:
        taken = {profile_form.title for profile_form in self.forms}
        names = chain([preset.name], (f"{preset.name} {number}" for number in count(2)))
        profile_form = ProfileForm.fresh(preset, next(name for name in names if name not in taken))
        self._append(profile_form)
        self.open(profile_form)
        first = profile_form.key.secret if preset.usual_variable else profile_form.list_button
        (first if preset.base_url else profile_form.address).setFocus()
        self.changed.emit()
        self.added.emit(profile_form)

    def _remove(self) -> None:
        if profile_form := self.current:
            row = self.forms.index(profile_form)
            self.names.takeItem(row)
            del self.forms[row]
            profile_form.stop()
            self._pages.removeWidget(profile_form)
            profile_form.deleteLater()
            self._show_current()
            self.changed.emit()

    def _retitle(self) -> None:
        for row, profile_form in enumerate(self.forms):
            self.names.item(row).setText(profile_form.title)
        self.changed.emit()

    def _show_current(self) -> None:
        profile_form = self.current
        self._pages.setCurrentWidget(profile_form or self._blank)
        self.remove_button.setEnabled(profile_form is not None)
        if profile_form:
            profile_form.key.look_in_store()


def actor_options(models: Sequence[ChatModel]) -> list[Option]:
    """List the choices that need no profile. Each value is what the preferences hold."""
    return [Option("", "Understudy"), *(_option(model, models) for model in models)]


def judge_options(models: Sequence[ChatModel]) -> list[Option]:
    return [Option("", "None"), *(_option(model, models) for model in models if model.can_judge)]


def _reader_options(models: Sequence[ChatModel]) -> list[Option]:
    return [
        Option("", "This computer"),
        *(_option(model, models) for model in models if not model.is_builtin),
    ]


def _option(model: ChatModel, among: Sequence[ChatModel]) -> Option:
    if model.is_builtin:
        return Option(
            model.name, f"Built in: {model.title}{' (small, English only)' * model.is_english_only}"
        )
    is_alone = sum(other.title == model.title for other in among) == 1
    return Option(model.name, f"File: {model.title if is_alone else model.name}")


def judge_figure(name: str, models: Sequence[ChatModel]) -> str:
    """Say how well the judge of this name does, if it is a model on this computer."""
    return next((model.judge_figure for model in models if model.name == name), "")


_HELP = (
    "The understudy speaks the writer's own lines. With no judge, only the checks decide. "
    "The reader works out what a question asks; a small chat model does that poorly. "
    "A profile's server is sent the prompt and the conversation."
)


class ModelsDialog(Dialog):
    """Edits the profiles and their roles. Nothing changes in the preferences or the key store until OK."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        local: Sequence[ChatModel],
        on_chosen: Callable[[], None],
    ) -> None:
        self._local = local
        self.judge_figure = label()
        self.actor = Picker("Actor")
        self.judge = Picker("Judge")
        self.reader = Picker("Reader")
        self._roles = (self.actor, self.judge, self.reader)
        self.profiles = ProfileList(preferences.profiles)
        roles = form({"Actor": self.actor, "Judge": self.judge, "Reader": self.reader})
        roles.insertRow(2, "", self.judge_figure)
        self._form = roles
        body = vbox(roles, self.profiles, stretch=self.profiles)
        body.setSpacing(10)
        super().__init__(parent, "Actor and judge", _HELP, {"OK": self._save, "Cancel": None}, body)
        self._preferences = preferences
        self._opened_with = preferences.profiles
        self._on_chosen = on_chosen
        self._saving = LatestTask(self._show_error)
        self.setMinimumWidth(720)
        self.resize(760, 630)
        self._update_pickers()
        forms = {each.title: each for each in self.profiles.forms}
        for picker, name in zip(
            self._roles, (preferences.actor, preferences.judge, preferences.reader), strict=True
        ):
            picker.set_quietly(_value(forms[name]) if name in forms else name)
        if forms:
            self.profiles.open(forms.get(preferences.actor) or self.profiles.forms[0])
        self.actor.setFocus()
        self._show_judge_figure()
        self.judge.picked.connect(self._show_judge_figure)
        self.profiles.changed.connect(self._update_pickers)
        self.profiles.added.connect(self._use_first_profile)
        # A window that closes takes its dialog along without finishing it.
        for ended in (self.finished, self.destroyed):
            ended.connect(_stopper(self._saving, self.profiles.forms))

    def _update_pickers(self) -> None:
        profiles = [Option(_value(each), each.title) for each in self.profiles.forms]
        self.actor.set_options([*actor_options(self._local), *profiles])
        self.judge.set_options([*judge_options(self._local), *profiles])
        self.reader.set_options([*_reader_options(self._local), *profiles])
        self.error.show_message("")

    def _show_judge_figure(self) -> None:
        self.judge_figure.setText(judge_figure(self.judge.value, self._local))
        self._form.setRowVisible(self.judge_figure, bool(self.judge_figure.text()))

    def _use_first_profile(self, added: ProfileForm) -> None:
        if len(self.profiles.forms) == 1 and not self.actor.value:
            self.actor.set_quietly(_value(added))

    def _answer(self, run: Callable[[], object] | None) -> None:
        # The key store may take its time, so OK closes the dialog only when that is done.
        (run or self.reject)()

    def _save(self) -> None:
        self._saving.start(self._store_and_close)

    async def _store_and_close(self) -> None:
        preferences, forms, profiles = self._preferences, self.profiles.forms, self.profiles.profiles()
        names = {_value(each): profile.name for each, profile in zip(forms, profiles, strict=True)}
        chosen = [names.get(picker.value, picker.value) for picker in self._roles]
        keys: dict[str, str] = {}
        for each, profile in zip(forms, profiles, strict=True):
            if (key := each.key.typed_key) and keys.setdefault(profile.origin, key) != key:
                raise StudioError(
                    f"The key store keeps one key for {profile.origin}. "
                    "Put the other in an environment variable."
                )
        reload_shared(preferences)  # Another window may have added a profile that needs a key.
        merged, _ = merge_profiles(self._opened_with, profiles, preferences.profiles)
        unused = _stored(self._opened_with) - _stored(merged)
        if keys or unused:
            self._allow_edits(False)
            self.error.show_message("Waiting for the system's key store…", "muted")
        for origin, key in keys.items():
            await store_key(origin, key)
        for origin in unused:
            # A store that is locked or gone must not keep a profile from being removed.
            with suppress(StudioError):
                await forget_key(origin)
        preferences.profiles, renamed = merge_profiles(self._opened_with, profiles, preferences.profiles)
        preferences.actor, preferences.judge, preferences.reader = (
            renamed.get(name, name) for name in chosen
        )
        self._on_chosen()
        self.accept()

    def _show_error(self, error: str) -> None:
        self._allow_edits(True)
        self.error.show_message(error)

    def _allow_edits(self, allowed: bool) -> None:
        for part in (*self._roles, self.profiles, self.buttons["OK"]):
            part.setEnabled(allowed)


def _value(profile_form: ProfileForm) -> str:
    """Return a form's picker value. It is not the name, so that a choice survives a rename."""
    return f"profile {id(profile_form)}"


def _stored(profiles: list[Profile]) -> set[str]:
    return {profile.origin for profile in profiles if profile.stored_key}


def _stopper(saving: LatestTask, forms: list[ProfileForm]) -> Callable[[], None]:
    """Make a callback that stops the tasks. A dialog's own methods are not called once it is destroyed."""

    def stop() -> None:
        saving.stop()
        for each in forms:
            each.stop()

    return stop
