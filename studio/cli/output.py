"""Write to the terminal."""

import json
import re
import sys
from typing import TextIO

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: object, stream: TextIO | None = None) -> None:
    """A model's or a file's words must not steer the terminal."""
    print(_CONTROL_CHARACTERS.sub("", str(text)), file=stream, flush=True)


def complain(text: object) -> None:
    say(text, sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)
