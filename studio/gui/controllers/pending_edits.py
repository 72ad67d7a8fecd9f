"""Track typing that has not reached the drafts yet, and commit it before each command."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVarTuple

from PySide6.QtCore import QObject, Signal, SignalInstance

from studio.gui.controllers.notifier import Notifier
from studio.gui.tasks import pass_on

_Args = TypeVarTuple("_Args")


class Editor(Protocol):
    """A widget that can hold typing which its file does not have yet."""

    @property
    def typed(self) -> SignalInstance:
        """Emitted when the pending text changes."""

    @property
    def rejected(self) -> SignalInstance:
        """Emitted with the typed text and the reason when a commit fails."""

    def commit_pending(self) -> None: ...

    def pending_texts(self) -> Mapping[str, str]:
        """Return the files as they would be after a commit, without making one."""

    def depends_on(self, names: set[str]) -> bool:
        """Whether reloading these files could change what is being edited."""


class PendingEdits(QObject):
    """The window's editors. Reading content must never commit, since that closes a field mid-sentence."""

    changed = Signal()

    def __init__(self, notifier: Notifier) -> None:
        super().__init__()
        self._notifier = notifier
        self._editors: list[Editor] = []

    def register(self, *editors: Editor) -> None:
        self._editors += editors
        for editor in editors:
            editor.typed.connect(self.changed)
            editor.rejected.connect(self._notifier.edit_rejected)

    def commit(self, names: set[str] | None = None) -> None:
        """Commit every editor or, given the files about to be reloaded, those that depend on them."""
        for editor in self._editors:
            try:
                if names is None or editor.depends_on(names):
                    editor.commit_pending()
            except Exception as error:
                pass_on(error)  # One broken field must not keep the other files from being saved.

    def texts(self) -> dict[str, str]:
        return {name: text for editor in self._editors for name, text in editor.pending_texts().items()}


class CommandRunner:
    """Runs whatever the user asks for, from a menu, a button or a link."""

    def __init__(self, edits: PendingEdits, notifier: Notifier) -> None:
        self._edits = edits
        self._notifier = notifier

    def run(self, command: Callable[[*_Args], object], *arguments: *_Args) -> None:
        """Commit pending edits, call the command, and show its StudioError if it raises one."""
        self._edits.commit()
        self._notifier.attempt(lambda: command(*arguments))
