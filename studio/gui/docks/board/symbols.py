"""The shape and colour of each kind of thing on the board. A hollow shape is not yet in play."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap, QPolygonF

from studio.analysis.board.items import ItemKind
from studio.gui.widgets.theme import colour_of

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


def draw_symbol(painter: QPainter, centre: QPointF, kind: ItemKind | None, filled: bool) -> None:
    """With no kind it is a conflict, which is filled once a turn has caught it."""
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
    """On a patch of the page, so that it also shows in a selected row."""
    pixmap = QPixmap(2 * _ICON, 2 * _ICON)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(colour_of("base"))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_symbol(painter, QPointF(_ICON / 2, _ICON / 2), kind, filled)
    return QIcon(pixmap)
