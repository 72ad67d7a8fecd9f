"""Paint a scene in perspective, with its overlay, and cache whatever stands still."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen, QPixmap, QRegion

from studio.game.crowd.game import CrowdGame
from studio.gui.docks.crowd.figures import HEIGHTS, USUAL_HEIGHT, Brush, draw_actor, draw_prop, draw_vignette
from studio.gui.widgets.theme import colour_of, tint_of
from studio.language.text import capitalised
from studio.schema.scenes import MAP_SIZE, CrowdActor, Placed, Prop, Scene, Vignette

Position = tuple[float, float]

_ROOMY_CROWD = 30
_SMALLEST = 0.36
_BACK_SIZE, _BACK_WIDTH = 0.76, 0.84


@dataclass(frozen=True)
class Perspective:
    """Maps places to the screen. What stands further back is smaller and closer together."""

    width: float
    height: float
    actors: int
    margin: float
    """The room kept free in front and at the sides, for names."""

    @property
    def horizon(self) -> float:
        return self._person * 0.7

    def point(self, position: Position) -> QPointF:
        x, y = position
        return QPointF(
            self.width / 2 + (x / MAP_SIZE - 0.5) * self._span(y), self._top + self._depth * y / MAP_SIZE
        )

    def position(self, point: QPointF) -> Position:
        y = min(max((point.y() - self._top) / self._depth * MAP_SIZE, 0), MAP_SIZE)
        return min(max(((point.x() - self.width / 2) / self._span(y) + 0.5) * MAP_SIZE, 0), MAP_SIZE), y

    def scale(self, thing: Placed, position: Position) -> float:
        """Return the pixels to a hundredth of a person's height. A larger crowd has smaller people."""
        size = self._person / 100 * (_BACK_SIZE + (1 - _BACK_SIZE) * position[1] / MAP_SIZE)
        crowded = max(sqrt(_ROOMY_CROWD / max(self.actors, _ROOMY_CROWD)), _SMALLEST)
        return size * (crowded if isinstance(thing, CrowdActor) else 1)

    def bounds(self, thing: Placed, position: Position) -> QRectF:
        across, up = (26, 102) if isinstance(thing, CrowdActor) else (30, 44)
        if isinstance(thing, Vignette):
            across, up = 68, HEIGHTS.get(thing.look, USUAL_HEIGHT)
        foot, scale = self.point(position), self.scale(thing, position)
        return QRectF(foot.x() - across * scale, foot.y() - up * scale, 2 * across * scale, (up + 8) * scale)

    @property
    def _person(self) -> float:
        return min(self.width / 11.5, self.height / 10.5)

    @property
    def _top(self) -> float:
        return self._person * 0.95

    @property
    def _depth(self) -> float:
        return max(self.height - self._top - self.margin, 1)

    def _span(self, y: float) -> float:
        return max(self.width - 3 * self.margin, 1) * (_BACK_WIDTH + (1 - _BACK_WIDTH) * y / MAP_SIZE)


_PROFILE_COLOURS = ("tactic", "archetype", "emotion", "relationship", "voice", "evidence")


@dataclass(frozen=True)
class Overlay:
    """Each field is keyed by the id of the thing that it is drawn on."""

    badges: Mapping[str, str] = field(default_factory=dict)
    rings: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """A text and its colour."""
    links: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The things to which lines are drawn while this one is chosen."""
    urgent: frozenset[str] = frozenset()
    """The things whose tags are shown however large the crowd."""


def profile_colours(scene: Scene) -> dict[str, str]:
    return {name: _PROFILE_COLOURS[place % len(_PROFILE_COLOURS)] for place, name in enumerate(scene.shares)}


def overlay_of(game: CrowdGame, for_designer: bool) -> Overlay:
    casting = game.casting
    badges = {
        str(said.speaker.id): str(said.number) if said.number < 10 else "+" for said in game.bag.testimony
    }
    badges |= {str(prop.id): "✓" for prop in game.bag.props}
    if not for_designer:
        killer = {casting.killer: ("the killer", "error")} if game.accused else {}
        return Overlay(badges, tags=killer, urgent=frozenset(killer))
    colours = profile_colours(casting.scene_layout.scene)
    rings = {name: colours.get(part.profile.name, "muted") for name, part in casting.parts.items()}
    tags = {name: (str(part.profile.name), rings[name]) for name, part in casting.parts.items()}
    urgent = {str(tell.prop.id): ("a tell", "error") for tell in casting.tells if tell.prop}
    urgent[casting.killer] = (f"killer, heat {game.heat:g}", "error")
    links = {name: [thing.id for thing in part.memory_bank] for name, part in casting.parts.items()}
    return Overlay(badges, rings, tags | urgent, links, frozenset(urgent))


_MAX_NAMED = 45
_WIDEST_NAME = 130
_SMALL_BADGE = 0.5
_NAME_COLOURS: dict[type, str] = {CrowdActor: "text", Vignette: "muted", Prop: "warning"}


class ScenePainter:
    def __init__(self, painter: QPainter, view: Perspective, font: QFont) -> None:
        self._painter = painter
        self._view = view
        self._metrics = QFontMetricsF(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)

    def scene(self, back_to_front: Iterable[Placed]) -> None:
        things = list(back_to_front)
        self._ground()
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

    def name(self, thing: Placed, position: Position, highlighted: bool = False) -> None:
        colour = _NAME_COLOURS[type(thing)]
        behind = QColor(colour_of("accent" if highlighted else "base"))
        behind.setAlpha(255 if highlighted else 190)
        text = capitalised(thing.label.removeprefix("the "))
        front = colour_of("on_accent" if highlighted else colour)
        self._label(text, self._under(thing, position), front, behind)

    def overlay(self, overlay: Overlay, things: Mapping[str, Placed]) -> None:
        for name in filter(things.__contains__, overlay.rings):
            self.ring(things[name], things[name].position, overlay.rings[name])
        for name in sorted(filter(things.__contains__, overlay.tags), key=overlay.urgent.__contains__):
            if name in overlay.urgent or self._is_named(things[name]):
                self.tag(overlay, things[name])

    def tag(self, overlay: Overlay, thing: Placed) -> None:
        text, colour = overlay.tags[thing.id]
        colours = colour_of(colour), tint_of(colour)
        if thing.id in overlay.urgent:
            colours = colour_of("on_accent"), colour_of(colour)
        if not self._is_named(thing):
            self.name(thing, thing.position)
        self._label(text, self._under(thing, thing.position) + QPointF(0, self._metrics.height()), *colours)

    def links(self, thing: Placed, others: Collection[Placed]) -> None:
        """Draw lines from a thing's ring on the ground, behind the figure that stands in it."""
        painter, view = self._painter, self._view
        figure = QRegion(view.bounds(thing, thing.position).toAlignedRect())
        painter.save()
        painter.setClipRegion(QRegion(0, 0, round(view.width), round(view.height)) - figure)
        painter.setPen(QPen(colour_of("accent"), 2, Qt.PenStyle.DashLine))
        for other in others:
            painter.drawLine(view.point(thing.position), view.point(other.position))
        painter.restore()
        for other in others:
            self.name(other, other.position)

    def badge(self, thing: Placed, text: str) -> None:
        size = self._metrics.height() * (1 if self._is_named(thing) else _SMALL_BADGE)
        area = QRectF(0, 0, size, size)
        area.moveCenter(self._view.bounds(thing, thing.position).topRight() + QPointF(2, 2))
        shown = text if self._is_named(thing) else ""
        self._draw_text_box(shown, area, size / 2, colour_of("on_accent"), colour_of("accent"))

    def ring(self, thing: Placed, position: Position, colour: str, grown: float = 0) -> None:
        across = self._view.bounds(thing, position).width() * 0.55 + grown
        self._painter.setPen(QPen(colour_of(colour), 2.5))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        # Open at the back, where it would cross their legs.
        around = QRectF(-across, -across / 3, 2 * across, 2 * across / 3)
        self._painter.drawArc(around.translated(self._view.point(position)), 130 * 16, 280 * 16)

    def _is_named(self, thing: Placed) -> bool:
        return self._view.actors <= _MAX_NAMED or not isinstance(thing, CrowdActor)

    def _under(self, thing: Placed, position: Position) -> QPointF:
        return self._view.point(position) + QPointF(0, 9 * self._view.scale(thing, position) + 1)

    def _ground(self) -> None:
        painter, view = self._painter, self._view
        painter.fillRect(QRectF(0, 0, view.width, view.height), colour_of("sky"))
        fading = QLinearGradient(0, view.horizon, 0, view.height)
        fading.setColorAt(0, colour_of("ground").darker(112))
        fading.setColorAt(1, colour_of("ground"))
        painter.fillRect(QRectF(0, view.horizon, view.width, view.height), fading)
        painter.setPen(QPen(colour_of("ground").darker(116), 1))
        for step in range(0, MAP_SIZE + 1, 10):
            painter.drawLine(view.point((step, 0)), view.point((step, MAP_SIZE)))
            painter.drawLine(view.point((0, step)), view.point((MAP_SIZE, step)))

    def _label(self, text: str, top: QPointF, colour: QColor, behind: QColor) -> None:
        text = self._metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        width = self._metrics.horizontalAdvance(text) + 6
        left = min(max(top.x() - width / 2, 0), self._view.width - width)
        self._draw_text_box(text, QRectF(left, top.y(), width, self._metrics.height()), 3, colour, behind)

    def _draw_text_box(
        self, text: str, area: QRectF, rounding: float, colour: QColor, behind: QColor
    ) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(behind)
        self._painter.drawRoundedRect(area, rounding, rounding)
        self._painter.setPen(colour)
        self._painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


class BackdropKey(NamedTuple):
    """All that the bare scene's picture depends on."""

    view: Perspective
    font: QFont
    pixel_ratio: float
    ground: int
    dragged: str
    """The id of what is being dragged, and so left out."""


class Backdrop:
    """Keeps the still part of the map as a pixmap, so that a click costs the same in any crowd."""

    def __init__(self, things: Mapping[str, Placed]) -> None:
        self._things = things
        self._bounds: tuple[Perspective, dict[str, QRectF]] | None = None
        self._key: BackdropKey | None = None
        self._bare, self._with_overlay = QPixmap(), QPixmap()
        self._overlay: Overlay | None = None

    def bounds(self, view: Perspective) -> Mapping[str, QRectF]:
        if self._bounds is None or self._bounds[0] != view:
            self._bounds = view, {name: view.bounds(one, one.position) for name, one in self._things.items()}
        return self._bounds[1]

    def painted(self, key: BackdropKey, overlay: Overlay) -> QPixmap:
        if key != self._key:
            self._key, self._bare, self._overlay = key, self._scene(key), None
        drawn, self._overlay = self._overlay, overlay
        # A question only adds a badge, or covers one with the next number.
        kept = drawn.badges if drawn else {}
        is_incremental = kept.keys() <= overlay.badges.keys() and replace(overlay, badges=kept) == drawn
        if not is_incremental:
            self._with_overlay, kept = self._bare.copy(), {}
        with QPainter(self._with_overlay) as painter:
            scene_painter = ScenePainter(painter, key.view, key.font)
            if not is_incremental:
                scene_painter.overlay(overlay, self._things)
            for name, text in overlay.badges.items() - kept.items():
                if name in self._things:
                    scene_painter.badge(self._things[name], text)
        return self._with_overlay

    def _scene(self, key: BackdropKey) -> QPixmap:
        pixmap = QPixmap(round(key.view.width * key.pixel_ratio), round(key.view.height * key.pixel_ratio))
        pixmap.setDevicePixelRatio(key.pixel_ratio)
        with QPainter(pixmap) as painter:
            standing = (thing for name, thing in self._things.items() if name != key.dragged)
            ScenePainter(painter, key.view, key.font).scene(standing)
        return pixmap
