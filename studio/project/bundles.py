"""A project as one JSON file, which plays as its folder does."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from studio.project.files import ProjectFile
from studio.project.json_files import Json, as_object, parse_json, read_bytes
from studio.project.kinds import JUDGE_PROMPT_NAME, SCHEMAS
from studio.project.yaml_text.scalars import escape_unprintable
from studio.project.yaml_text.tree import Form, Node
from studio.project.yaml_values import entries, is_per_language
from studio.schema.problems import NewerFormat, StudioError, UsageError
from studio.schema.records import canonical_key
from studio.schema.shapes import Holds, Shape

FORMAT = 1
TYPE = "sleuth-studio-bundle"

_MOST_MEGABYTES = 100
_STAYS_BEHIND = ("notes", "imported")
_ANYTHING = Shape(Holds.ANYTHING)


def bundle_of(files: list[ProjectFile]) -> Json:
    in_order = sorted(files, key=lambda file: file.name)
    return {"type": TYPE, "format": FORMAT, "files": {f.name: file_data(f) for f in in_order if not f.fault}}


def file_data(file: ProjectFile) -> Json | str:
    """Numbers and flags are typed as the schema says, so `21:30` and `no` stay text where text is meant."""
    if file.root is None or file.kind not in SCHEMAS:
        return file.text
    data = _typed(file.root, Shape(Holds.RECORD, record=SCHEMAS[file.kind]))
    return {key: value for key, value in data.items() if canonical_key(key) not in _STAYS_BEHIND}


def is_bundle(value: object) -> bool:
    return as_object(value).get("type") == TYPE


def is_bundle_file(path: Path) -> bool:
    with suppress(StudioError):
        return bool(read_bundle(path))
    return False


def bundled_files(bundle: Json, name: str) -> Json:
    version, files = bundle.get("format"), bundle.get("files")
    if isinstance(version, int | float) and version > FORMAT:
        raise NewerFormat(name, version, FORMAT)
    if version != FORMAT or not isinstance(files, dict):
        raise StudioError(f"{name} is damaged: a bundle has a “format” and its “files”. Export it again.")
    return files


def read_bundle(path: Path) -> dict[str, str]:
    """Each file's text. JSON is also YAML, so the one loader reads both."""
    bundle = parse_json(read_bytes(path, _MOST_MEGABYTES), str(path))
    if not is_bundle(bundle):
        raise UsageError(f"{path} is neither a project's folder nor a bundle.")
    return {
        name: str(data)
        if name.endswith(JUDGE_PROMPT_NAME)
        else escape_unprintable(json.dumps(data, ensure_ascii=False))
        for name, data in bundled_files(bundle, str(path)).items()
    }


def _typed(node: Node, shape: Shape) -> Any:
    if node.is_null:
        return None
    if is_per_language(node):
        return {key.value: _typed(child, shape) for key, child in entries(node)}
    if shape.bare_key and node.form is not Form.MAPPING:
        return _typed(node, shape.item or shape.fields[shape.bare_key])
    if node.form is Form.LIST:
        return [_typed(child, shape.item or shape) for child in node.children]
    if shape.holds is Holds.LIST and shape.item:
        return _typed(node, shape.item)
    if node.form is Form.MAPPING:
        return {key.value: _typed(child, _inside(shape, key.value)) for key, child in entries(node)}
    return _scalar(node.value, shape.holds)


def _inside(shape: Shape, key: str) -> Shape:
    if shape.holds is Holds.RANGE:
        return shape
    return shape.item or shape.fields.get(canonical_key(key), _ANYTHING)


def _scalar(typed: str, holds: Holds) -> object:
    with suppress(ValidationError, ValueError, OverflowError):
        if holds is Holds.FLAG:
            return TypeAdapter(bool).validate_python(typed)
        if holds in (Holds.NUMBER, Holds.WHOLE_NUMBER, Holds.RANGE):
            return int(number) if (number := float(typed)) == int(number) else number
    return typed
