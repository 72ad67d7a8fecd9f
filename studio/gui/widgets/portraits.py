"""Draw someone's or something's picture, or a monogram in its place, and take a new one by drop or paste."""

import re
import zlib
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QFont,
    QGuiApplication,
    QImage,
    QImageReader,
    QKeyEvent,
    QKeySequence,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton

from studio.gui.widgets.theme import colour_of
from studio.language.text import has_hangul

_MONOGRAM_COLOURS = (
    *("#7b3548", "#2f5d7c", "#3d6b52", "#86592b", "#55467f", "#2c6a6e", "#8a4532"),
    *("#4b5668", "#656a2e", "#74406f", "#35488a", "#6b5546", "#943d3d"),
)
_NO_INITIAL = re.compile(r"^(?:(?:the|an?|mrs?|ms|miss|dr|sir|lady|lord|prof|rev)\.?\s+)+(?=\w)", re.I)
_FILLED = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def initials(name: str) -> str:
    words: list[str] = re.findall(r"\w[\w'’]*", _NO_INITIAL.sub("", name.strip()))
    if not words:
        return "?"
    if has_hangul(words[0]):
        return words[0][1:] if len(words[0]) == 3 and len(words) == 1 else words[-1][:2]
    return (words[0][0] + words[-1][0] * (len(words) > 1)).upper()


def portrait(name: str, picture: Path | None, size: int, density: float, is_round: bool = True) -> QPixmap:
    changed = picture.stat().st_mtime_ns if picture and picture.exists() else 0
    return _portrait(str(name), picture, changed, size, density, is_round)


@lru_cache(maxsize=256)
def _portrait(
    name: str, picture: Path | None, changed: int, size: int, density: float, is_round: bool
) -> QPixmap:
    side = round(size * density)
    made, area, outline = QPixmap(side, side), QRectF(0, 0, side, side), QPainterPath()
    made.fill(Qt.GlobalColor.transparent)
    radius = side / 2 if is_round else side / 7
    outline.addRoundedRect(area, radius, radius)
    image = _square(picture, side) if picture and changed else QImage()
    with QPainter(made) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        if image.isNull():
            _draw_monogram(painter, outline, name, has_ring=is_round and size >= 40)
        else:
            painter.fillPath(outline, image)
    made.setDevicePixelRatio(density)
    return made


def _square(picture: Path, side: int) -> QImage:
    """Read a picture at a size, cropped nearer to its top, where a face usually is."""
    reader = QImageReader(str(picture))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    reader.setScaledSize(reader.size().scaled(QSize(side, side), _FILLED))
    image = reader.read()
    return (
        image
        if image.isNull()
        else image.copy((image.width() - side) // 2, (image.height() - side) // 4, side, side)
    )


def _draw_monogram(painter: QPainter, outline: QPainterPath, name: str, has_ring: bool) -> None:
    area, letters = outline.boundingRect(), initials(name)
    colour = QColor(_MONOGRAM_COLOURS[zlib.crc32(name.encode(errors="replace")) % len(_MONOGRAM_COLOURS)])
    shading = QLinearGradient(area.topLeft(), area.bottomRight())
    shading.setStops([(0, colour.lighter(128)), (1, colour.darker(118))])
    painter.fillPath(outline, shading)
    if has_ring:
        painter.setPen(QPen(QColor(255, 244, 220, 90), area.width() / 56))
        painter.drawEllipse(area.center(), area.width() * 0.44, area.width() * 0.44)
    font = QFont(["Georgia", "DejaVu Serif", "NanumMyeongjo"])
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(max(round(area.height() * (0.34 if has_ring or has_hangul(letters) else 0.44)), 1))
    painter.setFont(font)
    painter.setPen(QColor("#fff8ea"))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, letters)


class PictureTarget(QAbstractButton):
    """A button that takes a picture by drop or paste, if it is set to accept drops."""

    picture_given = Signal(object)
    """Carries a file's Path, or an image's bytes, of which a clipboard without one gives none."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paste(self) -> None:
        if not self._take(QGuiApplication.clipboard().mimeData()):
            self.picture_given.emit(b"")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or _files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Accepting a move would have the file manager delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(self._take(event.mimeData()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.matches(QKeySequence.StandardKey.Paste) and self.acceptDrops():
            self.paste()
        else:
            super().keyPressEvent(event)

    def _take(self, data: QMimeData | None) -> bool:
        if data and (files := _files(data)):
            self.picture_given.emit(files[0])
            return True
        if data and data.hasImage():
            buffer = QBuffer()
            # Uncompressed, since packing a large one would stall the window.
            QImage(data.imageData()).save(buffer, "PNG", 100)  # type: ignore[call-overload]
            self.picture_given.emit(bytes(buffer.data().data()))
            return True
        return False


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Portrait(PictureTarget):
    def __init__(self, size: int, is_round: bool = True) -> None:
        super().__init__()
        self.name = ""
        self.picture: Path | None = None
        self._is_round = is_round
        self.setFixedSize(size + 4, size + 4)

    def show_picture(self, name: str, picture: Path | None) -> None:
        if picture or (name, picture) != (self.name, self.picture):  # A picture's file may have changed.
            self.name, self.picture = name, picture
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.width() - 4
        with QPainter(self) as painter:
            drawn = portrait(self.name, self.picture, size, self.devicePixelRatioF(), self._is_round)
            painter.drawPixmap(QPointF(2, 2), drawn)
            if self.hasFocus() or self.underMouse():
                radius = self.width() / 2 if self._is_round else size / 7
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour_of("accent"), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)
