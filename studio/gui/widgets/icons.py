"""The window's icons, which take the theme's colours and are sharp at any density."""

from functools import cache, lru_cache

import yaml
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from studio.gui.widgets.theme import colour_of, theme_in_use
from studio.project.storage.shipped import shipped_root

_SVG = (
    '<svg viewBox="0 0 24 24"><path d="{}" fill="none" stroke="{}" stroke-width="1.8" '
    'stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


@cache
def icon(name: str, colour: str = "muted") -> QIcon:
    return QIcon(_Engine(name, colour))


def status_icon(status: str) -> QIcon:
    """The sign for "good", "warning" or "error", in its colour."""
    return icon("check" if status == "good" else str(status), str(status))


def draw_icon(painter: QPainter, area: QRectF, name: str, colour: str) -> None:
    _renderer(name, colour_of(colour).name()).render(painter, area)


class _Engine(QIconEngine):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._name = name
        self._colour = colour

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        draw_icon(painter, QRectF(rect), self._name, self._colour_in(mode, state))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return _pixmap(self._name, self._colour_in(mode, state), size.width(), size.height(), theme_in_use())

    def clone(self) -> QIconEngine:
        return _Engine(self._name, self._colour)

    def _colour_in(self, mode: QIcon.Mode, state: QIcon.State) -> str:
        special = {QIcon.Mode.Disabled: "line", QIcon.Mode.Selected: "on_accent"}
        return special.get(mode, "accent" if state is QIcon.State.On else self._colour)


@lru_cache(maxsize=256)
def _pixmap(name: str, colour: str, width: int, height: int, theme: str) -> QPixmap:
    made = QPixmap(width, height)
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        draw_icon(painter, QRectF(made.rect()), name, colour)
    return made


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(_SVG.format(_paths()[name], colour).encode())


@cache
def _paths() -> dict[str, str]:
    return dict(
        yaml.load((shipped_root() / "resources" / "icons.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    )
