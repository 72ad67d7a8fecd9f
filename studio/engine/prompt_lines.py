"""A line of a prompt, which knows its layer, file and line."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from studio.engine.character import Character
from studio.engine.turn_context import TurnContext
from studio.schema.text import Source, Text

FRAME = "frame"
"""The origin of the prompt's own instructions. With the next three, it stands beside the layers' names."""
CASE = "case"
SCRIPT = "script"
DETECTIVE = "detective"


class PromptLine(NamedTuple):
    text: str
    layer: str
    source: Source


def joined(lines: Sequence[PromptLine]) -> str:
    return _joined(tuple(map(attrgetter("text"), lines)))


@lru_cache(maxsize=64)
def _joined(texts: tuple[str, ...]) -> str:
    """Join lines, with a blank one before each heading."""
    return "\n".join(f"\n{text}" if text.startswith("#") else text for text in texts).lstrip()


def worded_line(character: Character, key: str, layer: str, source: Source, **values: object) -> PromptLine:
    """Put a text from the case or a layer into one of the prompt's own wordings."""
    text = character.content.skills.wording.line(key, **values)
    return PromptLine(text.replace("\n", " ").strip(), layer, source)


def script_line(context: TurnContext, key: str, text: Text) -> PromptLine:
    return worded_line(context.character, key, SCRIPT, text.source, TEXT=text)


def frame_line(context: TurnContext, key: str, **values: object) -> PromptLine:
    text = context.character.content.skills.wording.line(key, **values)
    return PromptLine(str(text), FRAME, text.source)
