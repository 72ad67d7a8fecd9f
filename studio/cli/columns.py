"""Line text up in columns at a terminal."""

import unicodedata
from collections.abc import Iterator, Sequence

Rows = Sequence[Sequence[str]]


def width_of(text: str) -> int:
    """A terminal gives a Korean letter two columns."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def word_table(rows: Rows) -> Iterator[str]:
    widths = _widths(rows)
    for row in rows:
        yield "  ".join(map(padded, row, widths)).rstrip()


def figure_table(rows: Rows) -> Iterator[str]:
    """Indented, with a label and then figures set to the right. An empty column is left out."""
    first, *rest = _widths(rows)
    for label, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, rest, strict=True) if width)
        yield "  ".join(["", padded(label, first), *figures])


def _widths(rows: Rows) -> list[int]:
    return [max(map(width_of, column)) for column in zip(*rows, strict=True)]
