"""All of the map that stands still. It is kept as a picture, so that a click costs the same in any crowd."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QPixmap

from studio.gui.docks.crowd.marks import Marks
from studio.gui.docks.crowd.perspective import Perspective
from studio.gui.docks.crowd.picture import Picture
from studio.schema.scenes import Placed


class Look(NamedTuple):
    """All that the bare scene's picture depends on."""

    view: Perspective
    font: QFont
    pixel_ratio: float
    scene_layout: int
    lifted: str
    """What is being dragged, and so left out."""


class Backdrop:
    def __init__(self, things: Mapping[str, Placed]) -> None:
        self._things = things
        self._bounds: tuple[Perspective, dict[str, QRectF]] | None = None
        self._look: Look | None = None
        self._bare, self._marked = QPixmap(), QPixmap()
        self._marks: Marks | None = None

    def bounds(self, view: Perspective) -> Mapping[str, QRectF]:
        if self._bounds is None or self._bounds[0] != view:
            self._bounds = view, {name: view.bounds(one, one.position) for name, one in self._things.items()}
        return self._bounds[1]

    def painted(self, look: Look, marks: Marks) -> QPixmap:
        if look != self._look:
            self._look, self._bare, self._marks = look, self._scene(look), None
        drawn = self._marks
        # A question only adds a badge, or covers one with the next number.
        goes_on = (
            drawn
            and drawn.badges.keys() <= marks.badges.keys()
            and replace(drawn, badges=marks.badges) == marks
        )
        self._marks, self._marked = marks, self._marked if goes_on else self._bare.copy()
        with QPainter(self._marked) as painter:
            picture = Picture(painter, look.view, look.font)
            if not goes_on:
                picture.overlay(marks, self._things)
            for name, text in marks.badges.items() - (drawn.badges.items() if drawn and goes_on else set()):
                if name in self._things:
                    picture.badge(self._things[name], text)
        return self._marked

    def _scene(self, look: Look) -> QPixmap:
        pixmap = QPixmap(
            round(look.view.width * look.pixel_ratio), round(look.view.height * look.pixel_ratio)
        )
        pixmap.setDevicePixelRatio(look.pixel_ratio)
        with QPainter(pixmap) as painter:
            standing = (thing for name, thing in self._things.items() if name != look.lifted)
            Picture(painter, look.view, look.font).scene(standing)
        return pixmap
