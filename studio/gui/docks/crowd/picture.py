"""Paint a scene, and the marks over it."""

from collections.abc import Collection, Iterable, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen, QRegion

from studio.gui.docks.crowd.brush import Brush
from studio.gui.docks.crowd.figures import draw_actor
from studio.gui.docks.crowd.marks import Marks
from studio.gui.docks.crowd.perspective import Perspective, Position
from studio.gui.docks.crowd.scenery import draw_prop, draw_vignette
from studio.gui.widgets.theme import ink, wash
from studio.language.text import capitalised
from studio.schema.scenes import MAP_SIZE, CrowdActor, Placed, Prop, Vignette

_MOST_NAMED = 45
_WIDEST_NAME = 130
_SMALL_BADGE = 0.5


class Picture:
    def __init__(self, painter: QPainter, view: Perspective, font: QFont) -> None:
        self._painter = painter
        self._view = view
        self._metrics = QFontMetricsF(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)

    def scene(self, back_to_front: Iterable[Placed]) -> None:
        things = list(back_to_front)
        self._scene_layout()
        for thing in things:
            self.thing(thing, thing.position)
        for thing in filter(self._is_named, things):
            self.name(thing, thing.position)

    def thing(self, thing: Placed, position: Position) -> None:
        painter, scale = self._painter, self._view.scale(thing, position)
        painter.save()
        painter.translate(self._view.point(position))
        painter.scale(scale, scale)
        if isinstance(thing, CrowdActor):
            draw_actor(Brush(painter), thing)
        elif isinstance(thing, Prop):
            draw_prop(Brush(painter), thing)
        elif isinstance(thing, Vignette):
            draw_vignette(Brush(painter), thing)
        painter.restore()

    def name(self, thing: Placed, position: Position, lit: bool = False) -> None:
        colour = (
            "text" if isinstance(thing, CrowdActor) else "muted" if isinstance(thing, Vignette) else "warning"
        )
        behind = QColor(ink("accent" if lit else "base"))
        behind.setAlpha(255 if lit else 190)
        self._label(
            capitalised(thing.label.removeprefix("the ")),
            self._under(thing, position),
            ink("on_accent" if lit else colour),
            behind,
        )

    def overlay(self, marks: Marks, things: Mapping[str, Placed]) -> None:
        for name in filter(things.__contains__, marks.rings):
            self.ring(things[name], things[name].position, marks.rings[name])
        for name in sorted(filter(things.__contains__, marks.tags), key=marks.urgent.__contains__):
            if name in marks.urgent or self._is_named(things[name]):
                self.tag(marks, things[name])

    def tag(self, marks: Marks, thing: Placed) -> None:
        text, colour = marks.tags[thing.id]
        inks = (ink("on_accent"), ink(colour)) if thing.id in marks.urgent else (ink(colour), wash(colour))
        if not self._is_named(thing):
            self.name(thing, thing.position)
        self._label(text, self._under(thing, thing.position) + QPointF(0, self._metrics.height()), *inks)

    def ties(self, thing: Placed, others: Collection[Placed]) -> None:
        """They start at the ring on the ground, and pass behind the figure that stands in it."""
        painter, view = self._painter, self._view
        figure = QRegion(view.bounds(thing, thing.position).toAlignedRect())
        painter.save()
        painter.setClipRegion(QRegion(0, 0, round(view.width), round(view.height)) - figure)
        painter.setPen(QPen(ink("accent"), 2, Qt.PenStyle.DashLine))
        for other in others:
            painter.drawLine(view.point(thing.position), view.point(other.position))
        painter.restore()
        for other in others:
            self.name(other, other.position)

    def badge(self, thing: Placed, text: str) -> None:
        size = self._metrics.height() * (1 if self._is_named(thing) else _SMALL_BADGE)
        area = QRectF(0, 0, size, size)
        area.moveCenter(self._view.bounds(thing, thing.position).topRight() + QPointF(2, 2))
        self._plate(text * self._is_named(thing), area, size / 2, ink("on_accent"), ink("accent"))

    def ring(self, thing: Placed, position: Position, colour: str, grown: float = 0) -> None:
        across = self._view.bounds(thing, position).width() * 0.55 + grown
        self._painter.setPen(QPen(ink(colour), 2.5))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        # Open at the back, where it would cross their legs.
        around = QRectF(-across, -across / 3, 2 * across, 2 * across / 3).translated(
            self._view.point(position)
        )
        self._painter.drawArc(around, 130 * 16, 280 * 16)

    def _is_named(self, thing: Placed) -> bool:
        return self._view.actors <= _MOST_NAMED or not isinstance(thing, CrowdActor)

    def _under(self, thing: Placed, position: Position) -> QPointF:
        return self._view.point(position) + QPointF(0, 9 * self._view.scale(thing, position) + 1)

    def _scene_layout(self) -> None:
        painter, view = self._painter, self._view
        painter.fillRect(QRectF(0, 0, view.width, view.height), ink("sky"))
        fading = QLinearGradient(0, view.horizon, 0, view.height)
        fading.setColorAt(0, ink("ground").darker(112))
        fading.setColorAt(1, ink("ground"))
        painter.fillRect(QRectF(0, view.horizon, view.width, view.height), fading)
        painter.setPen(QPen(ink("ground").darker(116), 1))
        for step in range(0, MAP_SIZE + 1, 10):
            painter.drawLine(view.point((step, 0)), view.point((step, MAP_SIZE)))
            painter.drawLine(view.point((0, step)), view.point((MAP_SIZE, step)))

    def _label(self, text: str, top: QPointF, colour: QColor, behind: QColor) -> None:
        text = self._metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        width = self._metrics.horizontalAdvance(text) + 6
        left = min(max(top.x() - width / 2, 0), self._view.width - width)
        self._plate(text, QRectF(left, top.y(), width, self._metrics.height()), 3, colour, behind)

    def _plate(self, text: str, area: QRectF, rounding: float, colour: QColor, behind: QColor) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(behind)
        self._painter.drawRoundedRect(area, rounding, rounding)
        self._painter.setPen(colour)
        self._painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
