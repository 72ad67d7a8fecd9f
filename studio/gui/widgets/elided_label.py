"""A line of plain text that never widens its dock."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolTip

from studio.gui.widgets import markup
from studio.gui.widgets.controls import squeezable


class ElidedLabel(QLabel):
    """Cuts what does not fit with an ellipsis, and shows the whole text as its tooltip."""

    def __init__(self, text: str = "", cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__(text)
        self._cut = cut
        self.setTextFormat(Qt.TextFormat.PlainText)
        squeezable(self)

    @property
    def shown(self) -> str:
        return self.fontMetrics().elidedText(" ".join(self.text().split()), self._cut, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.shown)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QHelpEvent)
            and event.type() is QEvent.Type.ToolTip
            and self.shown != self.text()
        ):
            QToolTip.showText(event.globalPos(), markup.tooltip(self.text()), self)
            return True
        return super().event(event)
