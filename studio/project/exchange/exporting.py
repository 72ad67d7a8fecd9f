"""Make the files of each kind of export, and put them where they were asked for."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from studio.project.checks import check
from studio.project.exchange.cards.card_export import Card, card_json, card_png
from studio.project.exchange.game_archetypes import game_archetype_text, game_notes
from studio.project.exchange.importing import MAX_MEGABYTES
from studio.project.exchange.json_schemas import json_schemas
from studio.project.kinds import YAML_SUFFIXES
from studio.project.loading.bundles import bundle_of
from studio.project.loading.project import Project
from studio.project.storage.atomic import write_bytes
from studio.project.storage.folder import FOLDERS
from studio.project.storage.json_files import json_bytes, read_bytes
from studio.project.storage.outputs import refuse_overwriting
from studio.schema.archetypes import Archetype
from studio.schema.problems import StudioError, UsageError
from studio.schema.terms import Language


class Export(NamedTuple):
    files: dict[Path, bytes]
    notes: Sequence[str] = ()
    inputs: Sequence[Path] = ()
    """What it was made from, besides the project."""

    def write(self, root: Path) -> None:
        """Write the files, over an earlier export but never over an input or a file of the project."""
        for path in self.files:
            refuse_overwriting(path, [root], dict.fromkeys(self.inputs, "an input of this export"))
            if any(path.resolve().is_relative_to((root / folder).resolve()) for folder in FOLDERS):
                raise UsageError(f"{path} is among the project's own files. Choose another place.")
        for path, stored in self.files.items():
            write_bytes(path, stored)


def bundle_export(project: Project, out: Path) -> Export:
    _require_suffix(out, "A bundle", ".json")
    if first := next((problem for problem in check(project) if problem.is_error), None):
        raise StudioError(
            f"A project with errors cannot be bundled. The first is {first.source}: {first.message}"
        )
    return Export(
        {out: json_bytes(bundle_of(project.files.values(), project.shipped))},
        ["It holds the solution and every secret."],
    )


def card_export(card: Card, out: Path, version: int, picture: Path | None = None) -> Export:
    _require_suffix(out, "A card with a picture" if picture else "A card", ".png", *[".json"] * (not picture))
    if out.suffix.casefold() == ".json":
        return Export({out: card_json(card, version)}, card.notes)
    stored = card_png(card, version, read_bytes(picture, MAX_MEGABYTES) if picture else None)
    return Export({out: stored}, card.notes, [picture] if picture else [])


def archetypes_export(
    project: Project, archetypes: Sequence[Archetype], out: Path, language: Language
) -> Export:
    """Export archetypes for the game to a folder, or a single one to a file."""
    is_file = out.suffix.casefold() in YAML_SUFFIXES
    if is_file and len(archetypes) != 1:
        raise UsageError("A file holds one archetype. Name one, or give a folder for them all.")
    _refuse_file_as_folder(out, unless=is_file)
    places = {out if is_file else out / f"{one.stem.removesuffix('-base')}.yaml": one for one in archetypes}
    files = {path: game_archetype_text(project, one, language).encode() for path, one in places.items()}
    return Export(files, list(game_notes({path.name: one for path, one in places.items()})))


def all_archetypes(project: Project) -> list[Archetype]:
    return list({one.file: one for one in project.skills(Language.ENGLISH).archetypes.values()}.values())


def schemas_export(out: Path) -> Export:
    _refuse_file_as_folder(out)
    return Export({out / name: json_bytes(schema) for name, schema in json_schemas().items()})


def _require_suffix(out: Path, what: str, *suffixes: str) -> None:
    if out.suffix.casefold() not in suffixes:
        raise UsageError(f"{what} is saved as {' or '.join(suffixes)}, so {out} needs another ending.")


def _refuse_file_as_folder(out: Path, unless: bool = False) -> None:
    if not unless and not out.is_dir() and (out.exists() or out.suffix.casefold() in (".json", ".png")):
        raise UsageError(f"This export is several files, so it needs a folder in place of {out}.")
