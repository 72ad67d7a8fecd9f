"""The types of the fields that hold text, lists and numbers, with the shorthands that each allows."""

import re
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
)

from studio.schema.problems import warning
from studio.schema.text import NOWHERE, Text

_Item = TypeVar("_Item")

# The rules multiply these numbers, and the products must stay finite.
_MAX_NUMBER = 1e12
# The instructions that new files start with. Files keep them, so one stays here after its template drops it.
_TEMPLATE_SENTENCES = (
    "Describe this kind of person, and address the actor as “you”.",
    "Say what everyone knows about the death.",
    "Every suspect's actor is told this.",
    "Describe how this state shows in the suspects who list this variant.",
    "Describe what the victim was to them.",
    "With no triggers, this memory is always on.",
    "Describe how a suspect with this tactic handles questions.",
    "Describe how such a bystander handles questions.",
)
_INSTRUCTION = re.compile("|".join(r"\s+".join(map(re.escape, one.split())) for one in _TEMPLATE_SENTENCES))


@dataclass(frozen=True)
class LongText:
    """Marks a field of running prose, which the editor wraps."""


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _as_words(value: object) -> object:
    if isinstance(value, Text) and "," in value:
        return [Text.at(word.strip(), value.source) for word in value.split(",") if word.strip()]
    return _as_list(value)


def as_notes(value: object) -> object:
    """Flatten notes into lines, so that a colon or a nested list in them does not break the file."""
    if isinstance(value, dict):
        return [
            Text.at(f"{key}: {'; '.join(_notes_in(inner))}", getattr(key, "source", NOWHERE))
            for key, inner in value.items()
        ]
    return [note for item in value for note in _notes_in(item)] if isinstance(value, list) else value


def _notes_in(value: object) -> list[str]:
    notes = as_notes(value)
    return notes if isinstance(notes, list) else [notes if isinstance(notes, str) else ""]


def _without_instructions(text: Text, info: ValidationInfo) -> Text:
    """Drop a template's instructions from a field, and list a problem if it held any."""
    if not _INSTRUCTION.search(text):
        return text
    if info.context is not None:
        message = "This is still the template's text, which no actor or player is given. Write your own."
        info.context.append(warning("unwritten", text.source, message))
    return Text.at(_INSTRUCTION.sub("", text).strip(), text.source)


def _not_huge(number: float) -> float:
    if abs(number) > _MAX_NUMBER:
        raise ValueError(f"{number:g} is too large a number")
    return number


Many = Annotated[tuple[_Item, ...], BeforeValidator(_as_list)]
Names = Annotated[tuple[_Item, ...], BeforeValidator(_as_words)]
Prose = Annotated[Text, LongText(), AfterValidator(_without_instructions)]
Lines = Many[Prose]
Words = Names[Text]
Share = Annotated[float, Field(ge=0, le=1)]
Score = Annotated[float, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=0)]
Number = Annotated[float, AfterValidator(_not_huge)]
Amount = Annotated[float, Field(ge=0), AfterValidator(_not_huge)]
