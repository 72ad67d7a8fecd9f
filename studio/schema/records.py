"""The base of every typed file, and the field types that they share."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from studio.schema.problems import Problem, did_you_mean, warning
from studio.schema.terms import Term
from studio.schema.text import NOWHERE, Source, Text, to_nfc

FORMAT = 1

_Item = TypeVar("_Item")

# The rules multiply these numbers, and the products must stay finite.
_MAX_NUMBER = 1e12
_SPAN = re.compile(r"(\d[\d.]*)\s*(?:[-–~]|to)\s*(\d[\d.]*)")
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


class ReferenceKind(Term):
    """What a name in a file can refer to."""

    ARCHETYPE = "archetype"
    EMOTION = "emotion variant"
    TACTIC = "tactic"
    MEMORY = "memory"
    EVIDENCE = "evidence"
    PLACE = "place"
    SUSPECT = "suspect"
    TOPIC = "topic"
    SECRET = "secret"
    PROMPTER = "topic, evidence or question type"
    PROOF = "secret, testimony or evidence"
    LOCATION = "location"
    APPROACH = "approach"
    TIME_OF_DAY = "time of day"
    PROFILE = "crowd profile"
    VIGNETTE = "vignette"
    LAYER = "layer"
    PERSON = "person"
    SPOT = "spot"


UNCHECKED_KINDS = (ReferenceKind.LAYER, ReferenceKind.PERSON, ReferenceKind.SPOT)
"""References that may name what no file defines. They follow a rename, but are never reported."""


@dataclass(frozen=True)
class Refers:
    """Marks a field that names something defined elsewhere."""

    target: ReferenceKind


@dataclass(frozen=True)
class LongText:
    """Marks a field of running prose, which the editor wraps."""


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _as_words(value: object) -> object:
    if isinstance(value, Text) and "," in value:
        return [Text.at(word.strip(), value.source) for word in value.split(",") if word.strip()]
    return _as_list(value)


def _as_notes(value: object) -> object:
    """Flatten notes into lines, so that a colon or a nested list in them does not break the file."""
    if isinstance(value, dict):
        return [
            Text.at(f"{key}: {'; '.join(_notes_in(inner))}", getattr(key, "source", NOWHERE))
            for key, inner in value.items()
        ]
    return [note for item in value for note in _notes_in(item)] if isinstance(value, list) else value


def _notes_in(value: object) -> list[str]:
    notes = _as_notes(value)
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


def _once_each(value: object) -> object:
    """Refuse a table in which two spellings, such as `nervous` and `NERVOUS`, are the same key."""
    first: dict[str, str] = {}
    for key in value if isinstance(value, dict) else ():
        if (earlier := first.setdefault(canonical_key(key), key)) is not key:
            raise RepeatedKey(earlier, key)
    return value


class RepeatedKey(ValueError):
    def __init__(self, earlier: str, later: str) -> None:
        first, self.source = (getattr(key, "source", NOWHERE) for key in (earlier, later))
        super().__init__(f"“{later}” is given twice, on lines {first.line} and {self.source.line}")


ONCE_EACH = BeforeValidator(_once_each)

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

ArchetypeName = Annotated[Text, Refers(ReferenceKind.ARCHETYPE)]
EvidenceId = Annotated[Text, Refers(ReferenceKind.EVIDENCE)]
MemoryName = Annotated[Text, Refers(ReferenceKind.MEMORY)]
PlaceId = Annotated[Text, Refers(ReferenceKind.PLACE)]
SecretId = Annotated[Text, Refers(ReferenceKind.SECRET)]
SuspectId = Annotated[Text, Refers(ReferenceKind.SUSPECT)]
TacticName = Annotated[Text, Refers(ReferenceKind.TACTIC)]
TopicId = Annotated[Text, Refers(ReferenceKind.TOPIC)]

BLANK = Text("")


def field(label: str, help_text: str, default: Any = ..., *, key: str | None = None) -> Any:
    """Declare a field with the label and help that the editor and the docs show."""
    return Field(default, title=label, description=help_text, alias=key)


def imported_field() -> Any:
    return field(
        "Imported", "The rest of the card that it came from, for an export. No model sees it.", BLANK
    )


@cache
def canonical_key(key: str) -> str:
    """Spell a key in snake case, so that the original game's `coreValues` is `core_values`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[- ]", "_", key).lower()


@cache
def file_stem(file: str) -> str:
    return to_nfc(posixpath.splitext(posixpath.basename(file))[0])


def unknown_key(key: str, place: Source, known: Iterable[str]) -> Problem:
    hint = did_you_mean(canonical_key(key), known)
    return warning("unknown-key", place, f"“{key}” has no meaning here.{hint}")


class Record(BaseModel):
    """A block of keys in a file."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    shorthand: ClassVar[tuple[str, ...]] = ()
    """The keys that a bare value or list stands for: one takes all of it, two take a pair."""

    sources: dict[str, Source] = Field(default_factory=dict, repr=False, exclude=True)

    def __deepcopy__(self, memo: object = None) -> Self:
        # Pydantic copies a default for each use, which for a frozen one only slows loading.
        return self

    @classmethod
    def blank(cls) -> Self:
        """A record with only its defaults. It builds no validator, since those slow the program's start."""
        return cast(Self, cls.model_construct())

    def source(self, key: str = "") -> Source:
        """Where a key was written or, failing that, where the block starts."""
        return self.sources.get(key) or next(iter(self.sources.values()), NOWHERE)

    @classmethod
    @cache
    def file_keys(cls) -> dict[str, str]:
        """Each key that a file may use, with the name of its field."""
        return {info.alias or name: name for name, info in cls.model_fields.items() if name != "sources"}

    @classmethod
    def _expand_shorthand(cls, value: object) -> object:
        if len(cls.shorthand) == 1:
            return {cls.shorthand[0]: value}
        if isinstance(value, Text) and (span := _SPAN.fullmatch(value)):
            value = [Text.at(end, value.source) for end in span.groups()]
        pair = value if isinstance(value, list | tuple) else [value, value]
        if len(pair) != len(cls.shorthand):
            raise ValueError("expected a pair, such as [10, 30]")
        return dict(zip(cls.shorthand, pair, strict=True))

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: object, info: ValidationInfo) -> object:
        if cls.shorthand and not isinstance(data, dict | Record):
            data = cls._expand_shorthand(data)
        if not isinstance(data, dict):
            return data
        known = cls.file_keys()
        values: dict[str, object] = {}
        sources: dict[str, Source] = {}
        for key, value in data.items():
            name = canonical_key(key)
            place = key.source if isinstance(key, Text) else NOWHERE
            if name in values:
                raise RepeatedKey(next(other for other in data if canonical_key(other) == name), key)
            if name in known:
                sources[name] = value.source if isinstance(value, Text) else place
                values[name] = value
            elif info.context is not None:
                info.context.append(unknown_key(key, place, known))
        return {**values, "sources": sources}


class Document(Record):
    """A whole file."""

    format: int = field("Format", "The version of this file's format.", FORMAT)
    notes: Annotated[Lines, BeforeValidator(_as_notes)] = field(
        "Notes", "Your own notes. No model sees them.", ()
    )

    @property
    def file(self) -> str:
        return self.source().file

    @property
    def stem(self) -> str:
        return file_stem(self.file)


class Range(Record):
    shorthand = ("min", "max")

    min: Amount = field("Least", "The lower end, included.")
    max: Amount = field("Most", "The upper end, included.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"the range runs backwards, from {self.min:g} to {self.max:g}")
        return self

    def __str__(self) -> str:
        return f"{self.min:g}" if self.min == self.max else f"{self.min:g}–{self.max:g}"


def texts_in(value: object) -> Iterator[Text]:
    """Every text in a record, at any depth, except those that no model is ever given."""
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
    elif isinstance(value, Record):
        for key, inner in value:
            if key not in ("notes", "description", "placeholders", "imported", "sources"):
                yield from texts_in(inner)
