"""Text that remembers where it was written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from studio.schema.terms import Language

FieldPath = tuple[str | int, ...]

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class Source(NamedTuple):
    """A place in a project: the file, its line from 1, and the keys and indexes that lead there."""

    file: str
    line: int = 1
    path: FieldPath = ()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = Source("")


class Text(str):
    """A string with its source, so that any prompt line or problem can point at its field."""

    source: Source = NOWHERE
    keeps_lines: bool = False
    """Whether each line of the text stands on its own line of the file, as in a `|` block."""

    @classmethod
    def at(cls, value: str, source: Source) -> Text:
        text = cls(value)
        text.source = source
        return text

    def lines(self) -> list[Text]:
        """Each line that is not blank, with its own place in the file."""
        if "\n" not in self:
            return [self] if self.strip() else []
        file, first, path = self.source
        return [
            Text.at(line.rstrip(), Source(file, first + offset * self.keeps_lines, path))
            for offset, line in enumerate(self.split("\n"))
            if line.strip()
        ]

    def filled(self, values: Mapping[str, object]) -> Text:
        """Fill in `{{NAME}}`s. One pass, so braces inside a value stay as they are."""
        if "{{" not in self:
            return self
        text = Text.at(_PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), self), self.source)
        text.keeps_lines = self.keeps_lines
        return text

    def placeholders(self) -> list[str]:
        return _PLACEHOLDER.findall(self)

    @classmethod
    def _validate(cls, value: object) -> Text:
        if isinstance(value, str):
            return value if isinstance(value, Text) else cls(value)
        if isinstance(value, dict):
            if any(str(key).casefold() in tuple(Language) for key in value):
                raise ValueError(f"text for each language takes only the keys {' and '.join(Language)}")
            raise ValueError("expected text, but found keys and values. Put quotes around text with a colon")
        raise ValueError("expected one text, but found a list")

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._validate, serialization=core_schema.to_string_ser_schema()
        )


def is_prefix(prefix: FieldPath, path: FieldPath) -> bool:
    """Whether a path starts with a prefix."""
    return path[: len(prefix)] == prefix


def encodable(text: str) -> str:
    """Replace half an emoji, which can end a cut-off reply and which no file or tokenizer takes, with "?"."""
    return text.encode(errors="replace").decode()


def to_nfc(text: str) -> str:
    """Normalise to NFC. A Mac may store or paste Korean as separate letters, which do not read as Korean."""
    return unicodedata.normalize("NFC", text)
