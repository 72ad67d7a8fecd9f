"""Recognise a file from another tool, and work out the new files that it becomes."""

from contextlib import suppress
from pathlib import Path

from studio.project.bundles import is_bundle
from studio.project.checks import check
from studio.project.exchange.arrival import Arrival
from studio.project.exchange.cards.lorebooks import import_world_info
from studio.project.exchange.cards.png import SIGNATURE, card_in
from studio.project.exchange.cards.reading import import_card, is_card
from studio.project.exchange.game_cases import import_game_case, is_game_case
from studio.project.exchange.unbundling import import_bundle
from studio.project.json_files import Json, as_object, parse_json, read_bytes
from studio.project.kinds import YAML_SUFFIXES
from studio.project.loader import Project
from studio.schema.problems import StudioError

MOST_MEGABYTES = 20

_FORMATS = "a character card (PNG or JSON), a lorebook or World Info file, a case from the game, or a bundle"
_OTHER_FILES = {
    (".webp", ".jpg", ".jpeg", ".gif", ".charx", ".zip"): "Export the card as PNG or JSON, and import that.",
    YAML_SUFFIXES: "A YAML file needs no import: put it in the project's skills folder.",
}


def read_import(path: Path, project: Project, root: Path) -> Arrival:
    """It changes nothing. The files that it gives are all new, and have no errors."""
    stored = read_bytes(path, MOST_MEGABYTES)
    is_picture = stored.startswith(SIGNATURE)
    if is_picture:
        stored = card_in(stored, str(path), MOST_MEGABYTES * 1_000_000)
    else:
        _refuse_other_kinds(path, stored)
    arrival = Arrival(project, root)
    found = as_object(parse_json(stored, f"The card in {path}" if is_picture else str(path)))
    try:
        _convert(found, path.stem.encode(errors="replace").decode(), arrival)
        _refuse_errors(arrival)
    except StudioError as fault:
        raise StudioError(f"Cannot import {path}: {fault}") from None
    if is_picture:
        arrival.notes.insert(0, "The picture is not kept.")
    return arrival


def write_import(arrival: Arrival, root: Path) -> None:
    """All of it or none, and never over a file."""
    written = []
    try:
        for name, text in arrival.texts.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            with (root / name).open("xb") as stream:
                written.append(root / name)
                stream.write(text.encode())
    except OSError as fault:
        for path in written:
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
        raise StudioError(f"Cannot write {root / name}: {fault.strerror}. Nothing was imported.") from None


def _refuse_other_kinds(path: Path, stored: bytes) -> None:
    for suffixes, advice in _OTHER_FILES.items():
        if path.suffix.casefold() in suffixes:
            raise StudioError(f"Cannot import {path}. {advice}")
    if path.suffix.casefold() == ".png":
        raise StudioError(f"{path} is named as a PNG, but is not one. Get the card's original file.")
    if path.suffix.casefold() != ".json" and b"{" not in stored[:16]:
        raise StudioError(f"Cannot import {path}: it is not {_FORMATS}.")


def _convert(found: Json, stem: str, arrival: Arrival) -> None:
    book = as_object(found.get("data")) or found
    if is_bundle(found):
        import_bundle(found, "It", arrival)
    elif is_game_case(found):
        import_game_case(found, stem, arrival)
    elif is_card(found):
        import_card(found, stem, arrival)
    elif "entries" in book:
        import_world_info(book, stem, arrival)
    else:
        raise StudioError(f"It is not {_FORMATS}.")


def _refuse_errors(arrival: Arrival) -> None:
    for problem in check(arrival.project.edited(arrival.texts)):
        if problem.is_error and problem.source.file in arrival.texts:
            raise StudioError(f"It would make {problem.source.file}, with this error: {problem.message}")
