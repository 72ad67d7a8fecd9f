"""Charts as SVG images inside the page, which both Qt and a browser can show."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from itertools import cycle

from markupsafe import Markup

from studio.engine.suspicion import SCALE
from studio.lab.reports.comparison import Interval
from studio.support.html import render, tag

Colours = Mapping[str, str]
"""A theme's colours, by name."""

_LEFT, _TOP, _BOTTOM = 28, 8, 22
_LEGEND_WIDTH, _LEGEND_STEP = 150, 17
_LINE_COLOURS = ("archetype", "evidence", "tactic", "relationship", "emotion", "voice", "contradiction")
_DASHES = ("none", "6 3", "2 3")


def bar(share: float, target: float | None, colour: str, colours: Colours) -> Markup:
    return _image("bar.svg", 150, 14, share=share, target=target, colour=colour, colours=colours)


def error_bar(change: Interval, colour: str, colours: Colours) -> Markup:
    """Draw an interval with zero in the middle, scaled to fit."""
    width, extent = 110, max(abs(value or 0) for value in change) or 1
    mean, low, high = (
        width / 2 + (change.mean if x is None else x) / extent * (width / 2 - 5) for x in change
    )
    return _image("error_bar.svg", width, 14, mean=mean, low=low, high=high, colour=colour, colours=colours)


def curves(suspicion: Mapping[str, Sequence[float]], colours: Colours) -> Markup:
    """Draw each suspect's suspicion turn by turn, with a legend."""
    width, height = 540, max(170, _LEGEND_STEP * len(suspicion) + _TOP)
    right, bottom = width - _LEGEND_WIDTH, height - _BOTTOM
    turns = max(map(len, suspicion.values()))
    step = (right - _LEFT) / max(turns - 1, 1)

    def y_of(value: float) -> float:
        return round(bottom - value / SCALE * (bottom - _TOP), 1)

    lines, styles = [], cycle((colour, dash) for dash in _DASHES for colour in _LINE_COLOURS)
    for index, (name, values) in enumerate(suspicion.items()):
        points = [(round(_LEFT + turn * step, 1), y_of(value)) for turn, value in enumerate(values)]
        lines.append((name, points, _TOP + 8 + index * _LEGEND_STEP, *next(styles)))
    grid = {value: y_of(value) for value in range(0, SCALE + 1, SCALE // 4)}
    alt = "; ".join(f"{name} ends at {values[-1]:.0f}" for name, values in suspicion.items())
    axes = {"left": _LEFT, "right": right, "turns": turns, "grid": grid}
    return _image("curves.svg", width, height, alt, lines=lines, colours=colours, **axes)


def _image(template: str, width: int, height: int, alt: str = "", /, **values: object) -> Markup:
    shapes = render(__package__, template, width=width, height=height, **values)
    svg = tag("svg", shapes, xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return Markup('<img width="{}" height="{}" alt="{}" src="{}">').format(width, height, alt, source)
