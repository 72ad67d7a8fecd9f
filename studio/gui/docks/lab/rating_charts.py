"""Two small charts of ratings: each mean against its target, and satisfaction by date."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from studio.gui.widgets.theme import colour_of, tint_of
from studio.lab.feedback.summary import MEASURES, SATISFACTION, RatingSummary

_LEAST, _MOST = 1, 5
_GAP = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Chart(QWidget):
    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        self._summary: RatingSummary | None = None
        self._line = self.fontMetrics().height() + 2
        self.setAccessibleName(name)
        self.setToolTip(tip)
        self.setFixedHeight(len(MEASURES) * self._line + _GAP)

    def show_summary(self, summary: RatingSummary | None) -> None:
        self._summary = summary if summary and summary.overall.ratings else None
        self.setVisible(self._summary is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._summary:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillRect(self.rect(), colour_of("base"))
                area = QRectF(self.rect()).adjusted(_GAP, _GAP / 2, -_GAP, -_GAP / 2)
                self._draw(painter, area, self._summary)

    def _draw(self, painter: QPainter, area: QRectF, summary: RatingSummary) -> None:
        raise NotImplementedError


class TargetBars(_Chart):
    def __init__(self) -> None:
        super().__init__("Means against targets", "Each mean, from 1 to 5. The upright line is its target.")

    def _draw(self, painter: QPainter, area: QRectF, summary: RatingSummary) -> None:
        width = self.fontMetrics().horizontalAdvance
        names, figures = max(width(name.capitalize()) for name in MEASURES) + _GAP, width("✖ 0.00") + 2 * _GAP
        missed = summary.misses(summary.overall)
        for place, name in enumerate(MEASURES):
            row = QRectF(area.left(), area.top() + place * self._line, area.width(), self._line)
            track = row.adjusted(names, 4, -figures, -4)
            mean, target = summary.overall.means[name], summary.targets.get(name)
            sign, colour = ("✖", "error") if name in missed else ("✔", "good") if target else ("", "muted")
            painter.fillRect(track, tint_of("muted", 0.18))
            filled = track.adjusted(0, 0, (_share(mean) - 1) * track.width(), 0)
            painter.fillRect(filled, tint_of(colour, 0.75))
            painter.setPen(QPen(colour_of("text"), 2))
            painter.drawText(row, _LEFT, name.capitalize())
            if target:
                x = track.left() + _share(target) * track.width()
                painter.drawLine(QPointF(x, row.top() + 3), QPointF(x, row.bottom() - 3))
            painter.setPen(colour_of(colour))
            painter.drawText(row, _RIGHT, f"{sign} {mean:.2f}")


class Trend(_Chart):
    def __init__(self) -> None:
        super().__init__("Satisfaction by date", "Each day's satisfaction. The dashed line is its target.")

    def _draw(self, painter: QPainter, area: QRectF, summary: RatingSummary) -> None:
        painter.setPen(colour_of("muted"))
        if not summary.by_date:
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "No rating has a date.")
            return
        first, last = min(summary.by_date), max(summary.by_date)
        plot = area.adjusted(3 * _GAP, self._line / 2, -_GAP, -self._line - _GAP)
        axis = QRectF(plot.left(), area.bottom() - self._line, plot.width(), self._line)

        def height(stars: float) -> float:
            return plot.bottom() - _share(stars) * plot.height()

        def rule(stars: float, pen: QPen) -> None:
            painter.setPen(pen)
            painter.drawLine(QPointF(plot.left(), height(stars)), QPointF(plot.right(), height(stars)))

        if first == last:
            painter.drawText(axis, Qt.AlignmentFlag.AlignCenter, f"Satisfaction, {first}")
        else:
            painter.drawText(axis, _LEFT, str(first))
            painter.drawText(axis, _RIGHT, str(last))
            if axis.width() > self.fontMetrics().horizontalAdvance(f"{first}  Satisfaction  {last}"):
                painter.drawText(axis, Qt.AlignmentFlag.AlignCenter, "Satisfaction")
        for stars in (_LEAST, _MOST):
            painter.setPen(colour_of("muted"))
            beside = QRectF(area.left(), height(stars) - self._line / 2, 2 * _GAP, self._line)
            painter.drawText(beside, _LEFT, str(stars))
            rule(stars, QPen(colour_of("line")))
        rule(summary.targets[SATISFACTION], QPen(colour_of("muted"), 1, Qt.PenStyle.DashLine))
        points = []
        for day, tally in summary.by_date.items():
            along = (day - first) / (last - first) if last > first else 0.5
            points.append(QPointF(plot.left() + plot.width() * along, height(tally.means[SATISFACTION])))
        painter.setPen(QPen(colour_of("accent"), 1.5))
        painter.setBrush(colour_of("accent"))
        painter.drawPolyline(points)
        for point in points:
            painter.drawEllipse(point, 2, 2)


def _share(stars: float) -> float:
    return (stars - _LEAST) / (_MOST - _LEAST)
