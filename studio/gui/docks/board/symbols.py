"""The shape and colour of each kind of thing on the board. A hollow shape is not yet in play."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from studio.analysis.board.items import ItemKind
from studio.gui.widgets.theme import colour_of, font_of

RADIUS = 5.0
CONFLICT = "error"
COLOURS = {
    ItemKind.TESTIMONY: "accent",
    ItemKind.KNOWN: "accent",
    ItemKind.SPOKEN: "muted",
    ItemKind.LIE: "emotion",
    ItemKind.EVIDENCE: "good",
    ItemKind.MADE_UP: "relationship",
}

_STAR = [(math.sin(n * math.pi / 5), -math.cos(n * math.pi / 5), 0.6 if n % 2 else 1.35) for n in range(10)]
_CORNERS = {
    ItemKind.LIE: [(0, -1.1), (1.1, 0.9), (-1.1, 0.9)],
    ItemKind.EVIDENCE: [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    ItemKind.MADE_UP: [(x * reach, y * reach) for x, y, reach in _STAR],
}
_ICON = 16
_LEGEND: tuple[tuple[str, ItemKind | None, bool], ...] = (
    *((kind.value, kind, True) for kind in (ItemKind.TESTIMONY, *_CORNERS)),
    ("Conflict", None, True),
    ("Hollow: not yet given, presented or caught", ItemKind.SPOKEN, False),
)
_SYMBOL, _GAP = 17, 8


def draw_symbol(painter: QPainter, centre: QPointF, kind: ItemKind | None, filled: bool) -> None:
    """Draw a kind's symbol. No kind means a conflict, which is filled once a turn has caught it."""
    colour = colour_of(COLOURS[kind] if kind else CONFLICT)
    painter.setPen(QPen(colour, 1.3))
    painter.setBrush(colour if filled else colour_of("base"))
    if kind is None:
        painter.drawEllipse(centre, RADIUS + 1, RADIUS + 1)
        painter.setPen(QPen(colour_of("base") if filled else colour, 1.5))
        for arm in (QPointF(2.5, 2.5), QPointF(2.5, -2.5)):
            painter.drawLine(centre - arm, centre + arm)
    elif kind in _CORNERS:
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * RADIUS for x, y in _CORNERS[kind]]))
    else:
        painter.drawEllipse(centre, RADIUS - 0.5, RADIUS - 0.5)


def symbol_icon(kind: ItemKind | None, filled: bool) -> QIcon:
    """Return a symbol on a patch of the page, so that it also shows in a selected row."""
    pixmap = QPixmap(2 * _ICON, 2 * _ICON)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(colour_of("base"))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_symbol(painter, QPointF(_ICON / 2, _ICON / 2), kind, filled)
    return QIcon(pixmap)


class Legend(QWidget):
    """The key to the symbols, wrapped to the width that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legend")
        self.setFont(font_of(self, 0.9))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(max(box.bottom() for box in self._boxes())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (text, kind, filled), box in zip(_LEGEND, self._boxes(), strict=True):
                draw_symbol(painter, QPointF(box.left() + _SYMBOL / 2 - 1, box.center().y()), kind, filled)
                painter.setPen(colour_of("muted"))
                painter.drawText(box.adjusted(_SYMBOL, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _boxes(self) -> Iterator[QRectF]:
        metrics, left, top = self.fontMetrics(), 0, 0
        for text, _, _ in _LEGEND:
            width = _SYMBOL + metrics.horizontalAdvance(text) + _GAP
            if left and left + width - _GAP > self.width():
                left, top = 0, top + metrics.height() + 2
            yield QRectF(left, top, width, metrics.height() + 2)
            left += width
