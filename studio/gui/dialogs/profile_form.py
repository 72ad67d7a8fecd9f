"""One profile's settings, with the field for its key and the buttons that ask its server."""

from functools import partial
from typing import Any, Self

from pydantic import ValidationError
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from studio.backends.server.keys import sendable, stored_key
from studio.backends.server.probing import list_models, try_out
from studio.gui.tasks import LatestTask
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Banner, Option, Picker, button, label, named
from studio.gui.widgets.layout import form, hbox, panel, squeezable, vbox
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.profiles import PRESETS, Preset, Profile, describe_profile_error, origin_of

NO_KEY, STORE, VARIABLE = "", "store", "variable"
LEFT_BEHIND = "That is another server, so the key stays behind. Give one for it, if it needs one."
_SOURCES = (
    Option(NO_KEY, "None"),
    Option(STORE, "System key store"),
    Option(VARIABLE, "Environment variable"),
)


class KeyField(QWidget):
    """Where a profile's key comes from. What is entered holds for one origin only."""

    noted = Signal(str)
    edited = Signal()

    def __init__(self, origin: str, source: str, variable: str) -> None:
        super().__init__()
        self._origin = origin
        self._lookup = LatestTask(self.noted.emit)
        self.source = Picker("Key", _SOURCES, width=16)
        self.source.set_quietly(source)
        self.secret = QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText="Paste the key")
        self.variable = QLineEdit(variable, placeholderText="Its name, and not the key")
        row = hbox(self.source, named("The key", self.secret), named("Key's variable", self.variable), None)
        for box in (self.secret, self.variable):
            row.setStretchFactor(box, 1000)
            box.textEdited.connect(self.edited)
        self.setLayout(row)
        self.setFocusProxy(self.source)
        self.source.picked.connect(self._choose_source)
        self._show_source()

    @property
    def typed_key(self) -> str:
        """The key that is typed and not yet stored. Raises StudioError."""
        return sendable(self.secret.text().strip()) if self.source.value == STORE else ""

    def settings(self) -> dict[str, object]:
        """Return the profile's fields about its key. Raises StudioError."""
        variable = self.variable.text().strip() if self.source.value == VARIABLE else ""
        if self.source.value == VARIABLE and not variable:
            raise StudioError("Name the environment variable that holds the key.")
        return {"key_variable": variable, "stored_key": self.source.value == STORE}

    def move_to(self, origin: str) -> None:
        """Take a new origin and forget the key, which must not follow the address to another server."""
        before, self._origin = self._origin, origin
        if origin == before:
            return
        self.stop()
        had_key = self.source.value != NO_KEY
        self.secret.clear()
        self.secret.setPlaceholderText("Paste the key")
        self.variable.clear()
        self.source.set_quietly(NO_KEY)
        self._show_source()
        if had_key:
            self.noted.emit(LEFT_BEHIND)

    def look_in_store(self) -> None:
        async def look() -> None:
            if await stored_key(self._origin):
                self.secret.setPlaceholderText("Stored. Paste another to replace it")

        if self.source.value == STORE:
            self._lookup.start(look)

    def stop(self) -> None:
        self._lookup.stop()

    def _choose_source(self) -> None:
        self.stop()
        self._show_source()
        self.edited.emit()
        self.look_in_store()

    def _show_source(self) -> None:
        self.secret.setVisible(self.source.value == STORE)
        self.variable.setVisible(self.source.value == VARIABLE)


_SERVERS_OWN = -0.1
_TIPS = {
    "Context size": "No more than the server gives the model. Older turns give way to fit.",
    "Reply size": "The most that a reply may take, reasoning included.",
    "Temperature": "Higher is more varied. A judge always gets 0.",
    "Deadline": "For one answer, with all its tries and waits.",
}


class ProfileForm(QWidget):
    def __init__(self, values: dict[str, Any], key_source: str) -> None:
        super().__init__()
        self.name = QLineEdit(values["name"])
        self.address = QLineEdit(values["base_url"], placeholderText="Such as http://localhost:8080/v1")
        self.key = KeyField(origin_of(values["base_url"]), key_source, values["key_variable"])
        self.model = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.model.setCompleter(None)  # type: ignore[arg-type]  # It would finish a name that is whole.
        self.model.setEditText(values["model"])
        self.list_button = button("List models", self._list, "Ask the server which models it has")
        tokens = partial(QSpinBox, minimum=1, maximum=10_000_000, suffix=" tokens")
        self.context, self.reply = tokens(singleStep=1024), tokens(singleStep=256)
        self.context.setValue(values["context_tokens"])
        self.reply.setValue(values["reply_tokens"])
        self.temperature = QDoubleSpinBox(minimum=_SERVERS_OWN, maximum=2, singleStep=0.1)
        self.temperature.setSpecialValueText("The server's own")
        self.temperature.setValue(_SERVERS_OWN if values["temperature"] is None else values["temperature"])
        self.deadline = QDoubleSpinBox(minimum=1, maximum=86_400, singleStep=30, decimals=0, suffix=" s")
        self.deadline.setValue(values["deadline_seconds"])
        self.small = QCheckBox("Small model: send the short prompt")
        self.small.setChecked(values["small"])
        self.test_button = button("Test connection", self._test, "Ask the model for one short reply")
        self.hint = label(wrap=True, muted=True)
        self.outcome = Banner()
        self._request = LatestTask(self.outcome.show_message)
        self._lay_out()
        self._show_hint()

        self.address.textChanged.connect(self._follow_address)
        self.key.noted.connect(lambda note: self.outcome.show_message(note, "warning"))
        for edited in (self.key.edited, self.model.editTextChanged):
            edited.connect(self._drop_outcome)

    @classmethod
    def of(cls, profile: Profile) -> Self:
        source = VARIABLE if profile.key_variable else STORE if profile.stored_key else NO_KEY
        return cls(profile.model_dump(), source)

    @classmethod
    def fresh(cls, preset: Preset, name: str) -> Self:
        blank = {"model": "", "temperature": None, "small": False, "key_variable": preset.usual_variable}
        return cls(preset._asdict() | blank | {"name": name}, STORE if preset.usual_variable else NO_KEY)

    @property
    def title(self) -> str:
        return self.name.text().strip() or "Unnamed"

    def profile(self, **instead: object) -> Profile:
        """Build the profile from what is typed, or raise StudioError."""
        temperature = self.temperature.value()
        typed = {
            "name": self.name.text(),
            "base_url": self.address.text(),
            "model": self.model.currentText(),
            "context_tokens": self.context.value(),
            "reply_tokens": self.reply.value(),
            "temperature": None if temperature < 0 else temperature,
            "deadline_seconds": self.deadline.value(),
            "small": self.small.isChecked(),
        }
        try:
            return Profile.model_validate(typed | self.key.settings() | instead)
        except ValidationError as error:
            raise StudioError(describe_profile_error(error)) from None

    def stop(self) -> None:
        self._request.stop()
        self.key.stop()

    def _lay_out(self) -> None:
        model = panel(hbox(squeezable(self.model), self.list_button, stretch=self.model))
        model.setFocusProxy(self.model)
        numbers = {
            "Context size": self.context,
            "Reply size": self.reply,
            "Temperature": self.temperature,
            "Deadline": self.deadline,
        }
        for name, box in numbers.items():
            box.setToolTip(markup.tooltip(_TIPS[name]))
        fields = form({"Name": self.name, "Address": self.address, "Key": self.key, "Model": model} | numbers)
        fields.addRow("", hbox(self.small, None, self.test_button))
        self.setLayout(vbox(fields, self.hint, self.outcome, None))

    def _follow_address(self, address: str) -> None:
        # The note must outlast the rest of the typing.
        if self.outcome.message.text() != LEFT_BEHIND:
            self._drop_outcome()
        self.key.move_to(origin_of(address))
        self._show_hint()

    def _show_hint(self) -> None:
        origin = origin_of(self.address.text())
        known = (preset for preset in PRESETS if origin_of(preset.base_url) == origin)
        self.hint.setText(next(known, PRESETS[-1]).hint)

    def _drop_outcome(self) -> None:
        """Clear the last test's outcome, which was about other settings."""
        self._request.stop()
        self.outcome.show_message("")

    def _list(self) -> None:
        async def ask() -> None:
            names = await list_models(self.profile(name="any", model="any"), self.key.typed_key)
            typed = self.model.currentText()
            with QSignalBlocker(self.model):
                self.model.clear()
                self.model.addItems(names)
                self.model.setCurrentIndex(self.model.findText(typed))
                self.model.setEditText(typed or (names[0] if len(names) == 1 else ""))
            if not names:
                raise StudioError("The server has no models yet. Load or download one there.")
            self.outcome.show_message(f"The server has {counted(len(names), 'model')}.", "good")
            if len(names) > 1 and self.list_button.hasFocus():
                self.model.showPopup()

        self.outcome.show_message("Asking the server…", "muted")
        self._request.start(ask)

    def _test(self) -> None:
        async def ask() -> None:
            self.outcome.show_message(await try_out(self.profile(name="any"), self.key.typed_key), "good")

        self.outcome.show_message("Asking the model…", "muted")
        self._request.start(ask)
