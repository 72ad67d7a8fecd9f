"""Flat shapes with a thin outline. Lengths are in hundredths of a person's height, up from the ground."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_OUTLINE = QColor(30, 24, 20, 150)
_SHADOW = QColor(0, 0, 0, 45)


class Brush:
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._outline = QPen(_OUTLINE, 1)
        self._outline.setCosmetic(True)

    def box(self, colour: str | QColor, left: float, low: float, right: float, high: float) -> None:
        self._fill(colour)
        self._painter.drawRoundedRect(QRectF(left, -high, right - left, high - low), 2, 2)

    def oval(self, colour: str | QColor, x: float, y: float, across: float, up: float) -> None:
        self._fill(colour)
        self._painter.drawEllipse(QPointF(x, -y), across, up)

    def dome(self, colour: str | QColor, x: float, y: float, across: float, up: float) -> None:
        self._fill(colour)
        self._painter.drawChord(QRectF(x - across, -y - up, 2 * across, 2 * up), 0, 180 * 16)

    def shape(self, colour: str | QColor, *corners: tuple[float, float]) -> None:
        self._fill(colour)
        self._painter.drawPolygon([QPointF(x, -y) for x, y in corners])

    def line(self, colour: str | QColor, width: float, *points: tuple[float, float]) -> None:
        self._painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        self._painter.drawPolyline([QPointF(x, -y) for x, y in points])

    def shadow(self, across: float) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(_SHADOW)
        self._painter.drawEllipse(QPointF(across / 6, 0), across, across / 4)

    def stretch(self, across: float, up: float) -> None:
        self._painter.scale(across, up)

    def _fill(self, colour: str | QColor) -> None:
        self._painter.setPen(self._outline)
        self._painter.setBrush(QColor(colour))
