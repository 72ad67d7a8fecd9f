"""Charts as SVG images inside the page, which both Qt and a browser can show."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle

from studio.engine.suspicion import SCALE
from studio.lab.reports.intervals import Interval

Inks = Mapping[str, str]
"""A theme's colours, by name."""

_BAR = (150, 14)
_CURVES, _LEFT, _TOP, _BOTTOM, _LEGEND = (540, 170), 28, 8, 22, 150
_LINE_INKS = ("archetype", "evidence", "tactic", "relationship", "emotion", "voice", "contradiction")
_DASHES = ("none", "6 3", "2 3")
_LEGEND_STEP, _LONGEST_NAME = 17, 18


def bar(share: float, target: float | None, ink: str, inks: Inks) -> str:
    width, height = _BAR
    shapes = [
        f'<rect y="3" width="{width}" height="8" fill="{inks["line"]}" fill-opacity="0.5"/>',
        f'<rect y="3" width="{share * width:.1f}" height="8" fill="{inks[ink]}"/>',
    ]
    if target is not None:
        shapes.append(
            f'<rect x="{target * (width - 2):.1f}" width="2" height="{height}" fill="{inks["text"]}"/>'
        )
    return _image(_BAR, shapes, "")


def whisker(change: Interval, reach: float, ink: str, inks: Inks) -> str:
    """An interval around zero, on a scale of ±`reach`."""
    width, height = size = (110, 14)
    mean, low, high = (
        width / 2 + (change.mean if x is None else x) / reach * (width / 2 - 5) for x in change
    )
    shapes = [
        f'<rect x="{width / 2}" width="1" height="{height}" fill="{inks["muted"]}"/>',
        f'<rect x="{low:.1f}" y="6" width="{high - low:.1f}" height="2" fill="{inks[ink]}"/>',
        f'<circle cx="{mean:.1f}" cy="7" r="3.5" fill="{inks[ink]}"/>',
    ]
    return _image(size, shapes, "")


def curves(lines: Mapping[str, Sequence[float]], inks: Inks) -> str:
    width, height = _CURVES[0], max(_CURVES[1], _LEGEND_STEP * len(lines) + _TOP)
    right, floor = width - _LEGEND, height - _BOTTOM
    turns = max(map(len, lines.values()))
    step = (right - _LEFT) / max(turns - 1, 1)

    def level(value: float) -> float:
        return round(floor - value / SCALE * (floor - _TOP), 1)

    def text(x: float, y: float, words: object, ink: str = "muted", anchor: str = "start") -> str:
        look = f'font-family="sans-serif" font-size="11" fill="{inks[ink]}" text-anchor="{anchor}"'
        return f'<text x="{x}" y="{y}" {look}>{escape(str(words))}</text>'

    shapes = [text(_LEFT, height - 5, "turn 1"), text(right, height - 5, turns, anchor="end")]
    for value in range(0, SCALE + 1, SCALE // 4):
        shapes.append(f'<path d="M{_LEFT} {level(value)}H{right}" stroke="{inks["line"]}"/>')
        shapes.append(text(_LEFT - 5, level(value) + 4, value, anchor="end"))
    looks = cycle((ink, dash) for dash in _DASHES for ink in _LINE_INKS)
    for place, ((name, values), (ink, dash)) in enumerate(zip(lines.items(), looks, strict=False)):
        points = [(round(_LEFT + turn * step, 1), level(value)) for turn, value in enumerate(values)]
        pen, y = (
            f'stroke="{inks[ink]}" stroke-width="2" stroke-dasharray="{dash}" fill="none"',
            _TOP + 8 + place * _LEGEND_STEP,
        )
        shapes += [
            f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" {pen}/>',
            f'<circle cx="{points[-1][0]}" cy="{points[-1][1]}" r="2.5" fill="{inks[ink]}"/>',
            f'<path d="M{right + 10} {y - 4}h16" {pen}/>',
            text(right + 31, y, name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…", ink),
        ]
    told = "; ".join(f"{name} ends at {values[-1]:.0f}" for name, values in lines.items())
    return _image((width, height), shapes, told)


def _image(size: tuple[int, int], shapes: Sequence[str], description: str) -> str:
    box = 'width="{}" height="{}"'.format(*size)
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{"".join(shapes)}</svg>'
    address = f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"
    return f'<img {box} alt="{escape(description)}" src="{address}">'
