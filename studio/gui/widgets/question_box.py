"""The box in which a question is typed, with care for input methods."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit


class QuestionBox(QLineEdit):
    sent = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._composing = ""
        self.setAccessibleName("Question")
        # Qt would cut a long paste short without a word. The engine refuses it, and says why.
        self.setMaxLength(2**31 - 1)

    def finish_composing(self) -> None:
        """Keep the syllable that an input method is still putting together."""
        if self._composing:
            QGuiApplication.inputMethod().commit()
        if self._composing:
            commit = QInputMethodEvent()
            commit.setCommitString(self._composing)
            self.inputMethodEvent(commit)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._composing:
            self.finish_composing()
        else:
            self.sent.emit()
