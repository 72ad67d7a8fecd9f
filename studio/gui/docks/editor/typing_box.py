"""A text box whose typing goes into a file's draft, and whose undo is the file's."""

from PySide6.QtCore import QEvent, QSignalBlocker, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit

from studio.gui.controllers.project import ProjectController
from studio.gui.widgets.field_controls import typed_text

_PAUSE_MS = 150
_NEW_STEP_MS = 1200


class TypingBox(QPlainTextEdit):
    step_label = "Typing"

    def __init__(self, workspace: ProjectController, name: str) -> None:
        super().__init__()
        self.workspace = workspace
        self.file = ""
        self._run = object()
        self._commit_timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._step_timer = QTimer(self, singleShot=True, interval=_NEW_STEP_MS)
        self.setAccessibleName(name)
        self.setUndoRedoEnabled(False)
        self._commit_timer.timeout.connect(self.flush)
        self._step_timer.timeout.connect(self._end_run)
        self.document().contentsChange.connect(self._typed)
        self._loading = False
        self._has_typing = False
        """Keystrokes that the draft does not have yet."""
        for signal in (workspace.flushing, workspace.typing_wanted):
            signal.connect(self.flush)

    def text_of(self, file_text: str) -> str:
        """What the box shows of a file."""
        raise NotImplementedError

    def with_typed(self, file_text: str, typed: str) -> str:
        raise NotImplementedError

    def refresh(self) -> None:
        if self._has_typing:
            return
        drafts, same_file = self.workspace.drafts, self.file == self.workspace.file
        self.file = self.workspace.file
        file_text = drafts.text(self.file)
        self.setReadOnly(
            file_text is None or (bool(drafts.why_locked(self.file)) and self.file not in drafts.unsaved)
        )
        text = self.text_of(file_text or "")
        if not same_file or not self.shows(text):
            self._load(text, keep_place=same_file)

    def shows(self, text: str) -> bool:
        return text == typed_text(self)

    def flush(self) -> None:
        if self._has_typing:
            self._has_typing = False
            self._commit_timer.stop()
            typed = typed_text(self)
            is_kept = False
            try:
                is_kept = self.workspace.edit(
                    self.file, self.step_label, lambda t: self.with_typed(t, typed), self._run
                )
            finally:
                if not is_kept:
                    self.workspace.mislaid.emit(typed)

    def event(self, event: QEvent) -> bool:
        # Leave these keys to the window, whose undo covers the tree as well.
        keys = QKeySequence.StandardKey
        is_override = isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride
        if (
            is_override
            and isinstance(event, QKeyEvent)
            and (event.matches(keys.Undo) or event.matches(keys.Redo))
        ):
            event.ignore()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.flush()
        super().focusOutEvent(event)

    def _load(self, text: str, keep_place: bool) -> None:
        position, scroll = self.textCursor().position(), self.verticalScrollBar().value()
        self._loading = True
        with QSignalBlocker(self):
            self.setPlainText(text)
        self._loading = False
        self._end_run()
        if keep_place:
            cursor = self.textCursor()
            cursor.setPosition(min(position, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(scroll)

    def _typed(self) -> None:
        if not self._loading:
            self._has_typing = True
            self._commit_timer.start()
            self._step_timer.start()

    def _end_run(self) -> None:
        self._run = object()
