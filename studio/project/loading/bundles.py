"""A project and the shipped skills as one JSON file, which plays as the folder did in any release.

JSON is also YAML, so the one loader reads its files.
"""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from studio.project.kinds import SCHEMAS, SETTINGS, SHIPPED, FileKind, kind_of
from studio.project.loading.file_data import data_text, file_data, has_own_keys, shape_inside
from studio.project.loading.pictures import BundledPictures
from studio.project.loading.project_file import ParsedFile, ProjectFile
from studio.project.loading.skills import documents, shipped_files, state_of
from studio.project.storage.json_files import Json, as_object, parse_json, read_bytes
from studio.schema.layers import Emotion
from studio.schema.problems import NewerFormat, StudioError, UsageError
from studio.schema.shapes import FieldShape, ValueKind
from studio.schema.terms import STATES, Language

FORMAT = 2
TYPE = "sleuth-studio-bundle"
MAX_BUNDLE_MEGABYTES = 100


class Bundle(NamedTuple):
    files: Sequence[ProjectFile]
    shipped: Sequence[ProjectFile]
    pictures: BundledPictures


def bundle_of(
    files: Iterable[ProjectFile], shipped: Iterable[ProjectFile], pictures: Mapping[str, bytes] | None = None
) -> Json:
    texts = {"type": TYPE, "format": FORMAT, "files": _data_by_name(files), "shipped": _data_by_name(shipped)}
    encoded = {name: b64encode(data).decode() for name, data in sorted((pictures or {}).items())}
    return texts | ({"pictures": encoded} if encoded else {})


def is_bundle(value: object) -> bool:
    return as_object(value).get("type") == TYPE


def starts_as_bundle(path: Path) -> bool:
    """Whether a file opens with a bundle's type, which is known without reading it whole."""
    with suppress(OSError):
        if path.is_file():  # Looking into a pipe would empty it.
            with path.open("rb") as stream:
                return TYPE.encode() in stream.read(200)
    return False


def is_bundle_file(path: Path) -> bool:
    with suppress(StudioError):
        return bool(read_bundle(path))
    return False


def read_bundle(path: Path) -> Bundle:
    data = parse_json(read_bytes(path, MAX_BUNDLE_MEGABYTES), str(path))
    if not is_bundle(data):
        raise UsageError(f"{path} is neither a project's folder nor a bundle.")
    return parse_bundle(data, str(path))


def parse_bundle(data: Json, name: str) -> Bundle:
    """Check a bundle's data and make its files. Format 1 has no shipped skills, so this release's fill in."""
    version, own = data.get("format"), data.get("files")
    if isinstance(version, int | float) and version > FORMAT:
        raise NewerFormat(name, version, FORMAT)
    carried = {} if version == 1 else data.get("shipped")
    if version not in (1, FORMAT) or not isinstance(own, dict) or not isinstance(carried, dict):
        raise StudioError(f"{name} is damaged: it lacks “format”, “files” or “shipped”. Export it again.")
    shipped = [_shipped_file(file, content) for file, content in carried.items()]
    # A copy of one of the project's files is never read, and that file is checked with the rest.
    if error := _first_error(shipped, {file for file in carried if carried[file] == own.get(file)}):
        raise StudioError(f"{name} is damaged in its shipped skills. {error} Export it again.")
    kinds = {file.kind for file in shipped}
    shipped += [file for file in shipped_files() if file.kind not in kinds]
    settings = {file.kind: file for file in shipped}
    files = [_OwnFile(file, content, settings) for file, content in own.items()]
    return Bundle(files, shipped, BundledPictures(as_object(data.get("pictures"))))


class _OwnFile(ProjectFile):
    """One of the project's files. Its settings lie over the bundle's shipped ones, not this release's."""

    def __init__(self, name: str, data: object, settings: Mapping[FileKind | None, ProjectFile]) -> None:
        super().__init__(name, data_text(name, data))
        self._settings = settings

    def parsed(self, language: Language, over: ProjectFile | None = None) -> ParsedFile:
        return super().parsed(language, over and self._settings[over.kind])


class _ShippedSettings(ProjectFile):
    """An earlier release's settings, with the keys that this release has added."""

    def __init__(self, name: str, text: str, kind: FileKind) -> None:
        super().__init__(name, text, kind)
        self._current = next(file for file in shipped_files() if file.kind is kind)
        self._shape = FieldShape(ValueKind.RECORD, record=SCHEMAS[kind])
        self.has_languages |= self._current.has_languages

    def values(self, language: Language) -> Any:
        return _with_added_keys(super().values(language), self._current.values(language), self._shape)


def _with_added_keys(old: Any, current: Any, shape: FieldShape) -> Any:
    """Add the keys that only `current` has, except to the writer's own tables: no rule needs a new row."""
    if not isinstance(old, dict) or not isinstance(current, dict) or has_own_keys(shape):
        return old
    kept = {key: _with_added_keys(old[key], current.get(key), shape_inside(shape, key)) for key in old}
    return kept | {key: value for key, value in current.items() if key not in old}


def _data_by_name(files: Iterable[ProjectFile]) -> Json:
    in_order = sorted(files, key=lambda file: file.name)
    return {file.name.removeprefix(SHIPPED): file_data(file) for file in in_order if not file.problem}


def _shipped_file(name: str, data: object) -> ProjectFile:
    text, kind = data_text(name, data), kind_of(name, None)
    if kind in SETTINGS:
        return _ShippedSettings(SHIPPED + name, text, kind)
    return ProjectFile(SHIPPED + name, text, kind)


def _first_error(shipped: Sequence[ProjectFile], copied: set[str]) -> str | None:
    for file in shipped:
        if file.kind in SETTINGS or file.name.removeprefix(SHIPPED) not in copied:
            for language in Language:
                for problem in file.parsed(language).problems:
                    if problem.is_error:
                        return f"{problem.source}: {problem.message}"
    emotions = [file for file in shipped if file.kind is FileKind.EMOTION]
    if emotions and not set(STATES) <= set(map(state_of, documents(emotions, Emotion, Language.ENGLISH))):
        return "A state has no emotion."
    return None
