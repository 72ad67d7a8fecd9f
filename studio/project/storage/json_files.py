"""Read and write the JSON files that a project is exchanged in."""

import json
from collections.abc import Container
from pathlib import Path
from typing import Any

from studio.project.storage.atomic import explain_os_error
from studio.project.storage.folder import read_at_most
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc

Json = dict[str, Any]

_MAX_DEPTH = 48


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    with explain_os_error(f"read {path}"):
        return read_at_most(path, max_megabytes * 1_000_000)


def parse_json(stored: bytes, name: str) -> Any:
    if not stored.strip():
        raise StudioError(f"{name} is empty.")
    try:
        value = json.loads(stored, strict=False, parse_constant=lambda _: None)
        _refuse_if_deep(value, name)
        # Half an emoji can be written in JSON, but in no file of a project.
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except UnicodeDecodeError:
        raise StudioError(f"{name} is not JSON in UTF-8. Save it again with that encoding.") from None
    except json.JSONDecodeError as error:
        raise StudioError(f"{name}:{error.lineno}: This is not valid JSON: {_cause(error)}.") from None
    except (RecursionError, ValueError):
        raise StudioError(f"{name} is nested too deeply, or has too long a number.") from None


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=2) + "\n").encode()


def as_object(value: object) -> Json:
    """The value if it is an object, or else an empty one. Other tools write null for what they lack."""
    return value if isinstance(value, dict) else {}


def as_objects(value: object) -> list[Json]:
    """The objects in a list, or in an object that numbers its members."""
    items = value if isinstance(value, list) else as_object(value).values()
    return [item for item in items if isinstance(item, dict)]


def as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(as_text, value)))
    text = "" if value is None or isinstance(value, dict | bool) else str(value)
    return to_nfc(text).replace("\r\n", "\n").replace("\r", "\n").strip()


def as_flag(value: object) -> bool:
    return str(value).casefold() in ("true", "1", "yes")


def only(data: Json, keys: Container[str]) -> Json:
    return {key: value for key, value in data.items() if key in keys}


def without(data: Json, *keys: str) -> Json:
    return {key: value for key, value in data.items() if key not in keys}


def _cause(error: json.JSONDecodeError) -> str:
    before, found = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if found.startswith("```"):
        return "the ``` lines belong to Markdown. Remove them"
    if found.startswith(("//", "/*", "#")):
        return "it allows no comments"
    if before.endswith(",") and found.startswith(("}", "]")):
        return "the last item has a comma after it"
    return f"{error.msg.removesuffix(' at')} at column {error.colno}"


def _refuse_if_deep(value: object, name: str) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH):
        holders = (item for item in level if isinstance(item, dict | list))
        level = [item for one in holders for item in (one.values() if isinstance(one, dict) else one)]
    if level:
        raise StudioError(f"{name} is nested more than {_MAX_DEPTH} levels deep.")
