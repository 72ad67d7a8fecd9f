"""The rows that each detector reads, from JSON Lines."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    BaseModel,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from studio.engine.interrogation import MAX_QUESTION_LENGTH
from studio.language.text import language_of
from studio.project.storage.folder import read_at_most
from studio.schema.plans import Setting, Start
from studio.schema.problems import StudioError
from studio.schema.terms import Language, QuestionType, State
from studio.schema.text import to_nfc
from studio.schema.trigger_keys import KEY_LISTS, as_pattern, is_pattern
from studio.support.user_patterns import pattern_fault

MAX_BYTES = 20_000_000
MAX_HISTORY_LENGTH = 100_000
FORMAT = 1
NEWER = "A newer version of Sleuth Studio wrote this, so it is left as it is. Update the studio."

Utterance = Annotated[str, Field(max_length=MAX_QUESTION_LENGTH)]


class Versioned(BaseModel, defer_build=True):
    """A line of a file that the studio writes. Each has its own format, so that files can be joined."""

    format: int = FORMAT

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version > FORMAT:
            raise PydanticCustomError("newer", NEWER)
        return version


class LabelledRow(BaseModel, defer_build=True):
    label_key: ClassVar[str]
    text_key: ClassVar[str] = "text"

    @property
    def label(self) -> Any:
        return getattr(self, self.label_key)

    @property
    def language(self) -> Language:
        """The language of the row's text. A turn detects it too, so a row's own `language` is ignored."""
        return language_of(getattr(self, self.text_key))


class QuestionRow(LabelledRow):
    label_key = "type"

    text: Utterance
    type: QuestionType | None = None


class TriggerRow(LabelledRow):
    """It may have any of a memory's lists of words, and then needs no `keywords`."""

    label_key = "fires"

    keywords: list[str]
    text: Utterance
    fires: bool | None = None
    patterns: list[str] = Field(default_factory=list)
    all_of: list[str] = Field(default_factory=list)
    any_of: list[str] = Field(default_factory=list)
    none_of: list[str] = Field(default_factory=list)
    not_all_of: list[str] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _without_keywords(cls, row: object) -> object:
        return {"keywords": [], **row} if isinstance(row, dict) and row.keys() & set(KEY_LISTS) else row

    @field_validator(*KEY_LISTS)
    @classmethod
    def _valid_patterns(cls, keys: list[str], info: ValidationInfo) -> list[str]:
        is_bare = info.field_name == "patterns"
        for pattern in map(as_pattern, filter(None if is_bare else is_pattern, keys)):
            if fault := pattern_fault(pattern):
                raise PydanticCustomError("pattern", "A pattern is not valid: {fault}", {"fault": fault})
        return keys


class ContradictionRow(LabelledRow):
    label_key, text_key = "contradiction", "later"

    earlier: Annotated[str, Field(max_length=MAX_HISTORY_LENGTH)] | list[Utterance]
    later: Utterance
    speaker: Literal["suspect", "detective"] = "suspect"
    earlier_question: Utterance = ""
    question: Utterance = ""
    contradiction: bool | None = None


class TalkLine(BaseModel, defer_build=True):
    question: Annotated[Utterance, StringConstraints(strip_whitespace=True, min_length=1)]
    kind: str = ""
    topics: list[str] | None = None
    """Those that would answer it. An empty list means that none does."""
    type: QuestionType | None = None


class TalkRow(BaseModel, defer_build=True):
    case: str = ""
    suspect: str
    turns: list[TalkLine]


class AskedTurn(BaseModel, defer_build=True):
    """A turn's question as it was heard, and its reply."""

    question: Utterance = ""
    evidence: list[str] = []
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    question_type: QuestionType | None = None
    topic: str | None = None
    dismissed: list[str] = []
    reply: Utterance
    authored: bool = False
    """Whether the reply is the writer's own line, which the checks of style only warn about."""


class ReplyRow(LabelledRow, AskedTurn, Versioned):
    label_key, text_key = "good", "reply"

    archetype: str = ""
    state: State = State.COOPERATIVE
    guilty: bool = False
    fact: Utterance = ""
    tells: list[str] = []
    good: bool | None = None
    # Who said it, and what led up to it.
    case: str = ""
    suspect: str = ""
    speaker: str = ""
    setting: Setting | None = None
    start: Start | None = None
    before: list[AskedTurn] = []
    marked_at: str = ""
    # What the validator said when it was marked.
    passed: bool | None = None
    judged: bool = False
    score: float | None = None
    failures: list[str] = []


class LeakRow(ReplyRow):
    label_key = "leak"

    leak: bool | None = None


_Row = TypeVar("_Row", bound=BaseModel)


def read_rows(path: Path, row_type: type[_Row]) -> list[_Row]:
    try:
        text = read_at_most(path, MAX_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise StudioError(f"{path} is not in UTF-8. Save it again with that encoding.") from None
    lines = re.split(r"\r\n?|\n", to_nfc(text))
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows += [row_type.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise StudioError(f"{path}:{number}: {_cause(error)}") from None
    return rows


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "newer":
        return NEWER
    if not first["loc"]:
        return f"Each line must be one JSON object, in UTF-8. {first['msg']}."
    if first["loc"][0] == "turns" and len(first["loc"]) > 2:
        _, number, key, *_ = first["loc"]
        return f"In “turns”, number {int(number) + 1}, “{key}”: {first['msg']}."
    return f"“{first['loc'][0]}”: {first['msg']}."
