"""Where the map's places fall on the screen. What stands further back is smaller and closer together."""

from dataclasses import dataclass
from math import sqrt

from PySide6.QtCore import QPointF, QRectF

from studio.gui.docks.crowd.figures import HEIGHTS, USUAL_HEIGHT
from studio.schema.scenes import MAP_SIZE, CrowdActor, Placed, Vignette

Position = tuple[float, float]

_ROOMY_CROWD = 30
_SMALLEST = 0.36
_BACK_SIZE, _BACK_WIDTH = 0.76, 0.84


@dataclass(frozen=True)
class Perspective:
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
