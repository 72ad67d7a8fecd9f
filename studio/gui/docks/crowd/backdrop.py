"""All of the map that stands still. It is kept as a picture, so that a click costs the same in any crowd."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QPixmap

from studio.gui.docks.crowd.overlay import Overlay
from studio.gui.docks.crowd.perspective import Perspective
from studio.gui.docks.crowd.scene_painter import ScenePainter
from studio.schema.scenes import Placed


class BackdropKey(NamedTuple):
    """All that the bare scene's picture depends on."""

    view: Perspective
    font: QFont
    pixel_ratio: float
    ground: int
    dragged: str
    """What is being dragged, and so left out."""


class Backdrop:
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
        drawn = self._overlay
        # A question only adds a badge, or covers one with the next number.
        is_incremental = (
            drawn
            and drawn.badges.keys() <= overlay.badges.keys()
            and replace(drawn, badges=overlay.badges) == overlay
        )
        self._overlay, self._with_overlay = (
            overlay,
            self._with_overlay if is_incremental else self._bare.copy(),
        )
        with QPainter(self._with_overlay) as painter:
            scene_painter = ScenePainter(painter, key.view, key.font)
            if not is_incremental:
                scene_painter.overlay(overlay, self._things)
            for name, text in overlay.badges.items() - (
                drawn.badges.items() if drawn and is_incremental else set()
            ):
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
