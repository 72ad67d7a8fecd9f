"""Plain data from a project's files, and new files from plain data."""

import json
from enum import Enum
from typing import Any

from studio.project.loading.file_data import data_text, file_data
from studio.project.loading.project_file import ProjectFile
from studio.project.storage.json_files import Json, as_object
from studio.project.yaml_text.data import Raw, Value
from studio.project.yaml_text.layout import ParsedText
from studio.project.yaml_text.scalars import double_quoted
from studio.project.yaml_text.tree import MAX_BYTES, Form, Node
from studio.project.yaml_text.writing import block_lines
from studio.schema.problems import StudioError
from studio.schema.records import Range, Record, canonical_key
from studio.schema.terms import Language

_LONG_LINE = 300
_NOT_CONTENT = ("notes", "format", "imported")


def expanded_data(file: ProjectFile, language: Language) -> Json:
    """A file in one language, with no shorthand, and with its unknown keys. Its notes stay behind."""
    without_notes = ProjectFile(file.name, data_text(file.name, file_data(file)))
    return as_object(_expanded(file.parsed(language).document, without_notes.values(language)))


def known_data(record: Record) -> Json:
    """The keys that have a meaning, those that it inherits included, with no shorthand and no notes."""
    return as_object(_expanded(record, None))


def _expanded(value: object, written: object) -> Any:
    as_written = {canonical_key(key): inner for key, inner in as_object(written).items()}
    if isinstance(value, Record):
        names = value.file_keys()
        given = (*value.sources, *(key for key in names if names[key] in value.model_fields_set))
        known = {
            key: _expanded(getattr(value, names[key]), as_written.get(key))
            for key in given
            if key and key not in _NOT_CONTENT
        }
        unknown = {key: inner for key, inner in as_object(written).items() if canonical_key(key) not in names}
        if isinstance(value, Range) and Language.KOREAN in value.source("min").path:
            return {Language.KOREAN.value: known}  # Without the label it would be scaled for Korean.
        return known | unknown
    if isinstance(value, dict):
        return {
            str(key): _expanded(inner, as_written.get(canonical_key(key))) for key, inner in value.items()
        }
    if isinstance(value, tuple):
        items = written if isinstance(written, list) else [written] * len(value)
        return [_expanded(*pair) for pair in zip(value, items, strict=True)]
    if isinstance(value, float) and value == int(value):
        return int(value)
    return value.value if isinstance(value, Enum) else value


def without_empty(data: Json) -> Json:
    """Drop the keys that hold nothing, in nested objects too."""
    inner = {key: without_empty(value) if isinstance(value, dict) else value for key, value in data.items()}
    return {key: value for key, value in inner.items() if value not in (None, "", [], {})}


def yaml_text(data: Json, what: str) -> str:
    # Writing is slow, so what is sure to be too long is refused first.
    if len(json.dumps(data, ensure_ascii=False).encode()) > MAX_BYTES:
        raise StudioError(
            f"{what} would make a file of over {MAX_BYTES // 1_000_000} MB, which is the limit."
        )
    doc = ParsedText("", Node(Form.MAPPING, 0, 0, 1))
    return "\n".join(block_lines(doc, _yaml_value(data), 0, None)) + "\n"


def _yaml_value(data: object) -> Value:
    if isinstance(data, dict):
        return {str(key): _yaml_value(inner) for key, inner in data.items()}
    if isinstance(data, list):
        return list(map(_yaml_value, data))
    if not isinstance(data, str):
        return Raw(json.dumps(data))
    # Finding out whether a line can go unquoted is slow, and a long one seldom can.
    return Raw(double_quoted(data)) if len(data) > _LONG_LINE and "\n" not in data else str(data)
