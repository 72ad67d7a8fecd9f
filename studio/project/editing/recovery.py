"""A copy of the unsaved text, kept outside the project, so that a crash or a kill loses nothing."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from studio.project.editing.drafts import Drafts
from studio.project.preferences import home
from studio.project.storage import write_text
from studio.schema.problems import StudioError


class Unsaved(BaseModel):
    model_config = ConfigDict(defer_build=True)

    base: str | None
    text: str | None


class _Journal(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    project: str
    files: dict[str, Unsaved]


def keep_unsaved(drafts: Drafts, half_typed: Mapping[str, str]) -> None:
    texts = {**{name: drafts.text(name) for name in drafts.unsaved}, **half_typed}
    files = {name: Unsaved(base=drafts.saved.get(name), text=text) for name, text in texts.items()}
    if files:
        write_text(_path(drafts), _Journal(project=str(drafts.root), files=files).model_dump_json())
    else:
        forget_unsaved(drafts)


def forget_unsaved(drafts: Drafts) -> None:
    if _path(drafts).exists():
        _path(drafts).unlink()


def left_unsaved(drafts: Drafts) -> dict[str, Unsaved]:
    """What an earlier run left behind that the files do not have."""
    path = _path(drafts)
    if not path.exists():
        return {}
    try:
        files = _Journal.model_validate_json(path.read_bytes()).files
    except ValidationError:
        aside = path.replace(path.with_suffix(".unreadable.json"))
        raise StudioError(
            f"Unsaved text from an earlier run could not be read. It is kept in {aside}."
        ) from None
    return {name: draft for name, draft in files.items() if draft.text != drafts.text(name)}


def _path(drafts: Drafts) -> Path:
    return home() / "unsaved" / f"{sha256(bytes(drafts.root.resolve())).hexdigest()[:16]}.json"
