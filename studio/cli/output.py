"""Write to the terminal."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: object, stream: TextIO | None = None) -> None:
    """Print without control characters, so that a model's or a file's words cannot steer the terminal."""
    print(_CONTROL_CHARACTERS.sub("", str(text)), file=stream, flush=True)


def complain(text: object) -> None:
    say(text, sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def format_table(rows: Iterable[Iterable[str]], align: Sequence[str] = ()) -> str:
    """Line text up in columns, allowing for wide letters. Columns are set to the left unless `align` says."""
    from tabulate import tabulate  # Slow to load, and most commands print no table.

    # A control character has no width that tabulate can measure.
    cells = [[_CONTROL_CHARACTERS.sub("", cell).expandtabs() for cell in row] for row in rows]
    return tabulate(cells, tablefmt="plain", colalign=align, disable_numparse=True, preserve_whitespace=True)
