"""Where a profile's key comes from. What is entered holds for one origin only."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from studio.backends.server.keys import sendable, stored_key
from studio.gui.tasks import LatestTask
from studio.gui.widgets.controls import Option, Picker, named
from studio.gui.widgets.layout import hbox
from studio.schema.problems import StudioError

NO_KEY, STORE, VARIABLE = "", "store", "variable"
LEFT_BEHIND = "That is another server, so the key stays behind. Give one for it, if it needs one."
_SOURCES = (
    Option(NO_KEY, "None"),
    Option(STORE, "System key store"),
    Option(VARIABLE, "Environment variable"),
)


class KeyField(QWidget):
    noted = Signal(str)
    edited = Signal()

    def __init__(self, origin: str, source: str, variable: str) -> None:
        super().__init__()
        self._origin = origin
        self._lookup = LatestTask(self.noted.emit)
        self.source = Picker("Key", _SOURCES, width=16)
        self.source.set_quietly(source)
        self.secret = named(
            "The key", QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText="Paste the key")
        )
        self.variable = named(
            "Key's variable", QLineEdit(variable, placeholderText="Its name, and not the key")
        )
        row = hbox(self.source, self.secret, self.variable, None)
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
