"""The key to the board's shapes, wrapped to the width that it is given."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from studio.analysis.board.items import ItemKind
from studio.gui.docks.board.symbols import draw_symbol
from studio.gui.widgets.theme import colour_of

_KEYS: tuple[tuple[str, ItemKind | None, bool], ...] = (
    *(
        (kind.value, kind, True)
        for kind in (ItemKind.TESTIMONY, ItemKind.LIE, ItemKind.EVIDENCE, ItemKind.MADE_UP)
    ),
    ("Conflict", None, True),
    ("Hollow: not yet given, presented or caught", ItemKind.SPOKEN, False),
)
_SYMBOL, _GAP = 17, 8


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legend")
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        self.setFont(font)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(max(box.bottom() for box in self._boxes())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (text, kind, filled), box in zip(_KEYS, self._boxes(), strict=True):
                draw_symbol(painter, QPointF(box.left() + _SYMBOL / 2 - 1, box.center().y()), kind, filled)
                painter.setPen(colour_of("muted"))
                painter.drawText(box.adjusted(_SYMBOL, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _boxes(self) -> Iterator[QRectF]:
        metrics, left, top = self.fontMetrics(), 0, 0
        for text, _, _ in _KEYS:
            width = _SYMBOL + metrics.horizontalAdvance(text) + _GAP
            if left and left + width - _GAP > self.width():
                left, top = 0, top + metrics.height() + 2
            yield QRectF(left, top, width, metrics.height() + 2)
            left += width
