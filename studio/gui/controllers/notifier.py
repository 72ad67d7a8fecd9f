"""The messages for the writer: an error that stays until it is cleared, and passing status notes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from studio.schema.problems import StudioError

_ON_CLIPBOARD = "What you typed is on the clipboard."


class Notifier(QObject):
    error_changed = Signal(str)
    status_changed = Signal(str)
    text_rejected = Signal(str)
    """Carries typed text that could not go into its file."""
    released = Signal()
    """A `hold` has ended."""

    def __init__(self) -> None:
        super().__init__()
        self.is_held = False
        self._error = ""

    def error(self, message: str) -> None:
        self._error = message
        if not self.is_held:
            self.error_changed.emit(message)

    def clear_error(self) -> None:
        if not self.is_held:
            self.error("")

    def status(self, message: str) -> None:
        self.status_changed.emit(message)

    def edit_rejected(self, typed: str, reason: str) -> None:
        """Report an edit that failed, and keep its text. An unexpected error has no `reason`."""
        message = reason or self._error.removesuffix(_ON_CLIPBOARD)
        if typed:
            self.text_rejected.emit(typed)
            message = f"{message.rstrip()} {_ON_CLIPBOARD}".lstrip()
        self.error(message)

    def attempt(self, run: Callable[[], object]) -> bool:
        """Call `run`. If it raises StudioError, show that and return False."""
        try:
            run()
        except StudioError as error:
            self.error(str(error))
            return False
        return True

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Hide errors, which may quote the case, from a player. The latest is shown afterwards."""
        self.is_held = True
        self.error_changed.emit("")
        try:
            yield
        finally:
            self.is_held = False
            self.error_changed.emit(self._error)
            self.released.emit()
