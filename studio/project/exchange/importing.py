"""Recognise a file from another tool, and work out the new files that it becomes."""

import json
import zipfile
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

from studio.project.checks import check
from studio.project.exchange.bundle_import import import_bundle
from studio.project.exchange.cards.assets import CardPictures, take_pictures
from studio.project.exchange.cards.card_import import has_card_keys, import_card, import_world_info, is_card
from studio.project.exchange.cards.png import SIGNATURE, card_in
from studio.project.exchange.game_cases import import_game_case, is_game_case
from studio.project.exchange.pending_import import PendingImport
from studio.project.kinds import YAML_SUFFIXES
from studio.project.loading.bundles import MAX_BUNDLE_MEGABYTES, is_bundle, starts_as_bundle
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.storage.json_files import Json, as_object, parse_json, read_bytes
from studio.project.storage.pictures import holds
from studio.project.yaml_text.data import plain
from studio.schema.problems import StudioError, TooLarge
from studio.schema.text import encodable

MAX_MEGABYTES = 20
_FORMATS = "a character card, a lorebook or World Info file, a case from the game, or a bundle"

_MAX_BYTES = MAX_MEGABYTES * 1_000_000
# Most of an archive is pictures and sounds, of which four at most are read.
_MAX_ARCHIVE_BYTES = 200_000_000
_ARCHIVED_CARD = "card.json"
"""Of a CHARX archive, only this and the pictures are read."""
_PICTURE_SUFFIXES = (".webp", ".jpg", ".jpeg", ".gif")


def read_import(path: Path, project: Project, root: Path) -> PendingImport:
    """Work out an import's files, without writing any. They are all new, and have no errors."""
    found, pictures, notes = _read_file(path)
    pending = PendingImport(project, root)
    pending.notes += notes
    try:
        _convert(found, pictures, encodable(path.stem), pending)
        _refuse_errors(pending)
    except StudioError as error:
        raise StudioError(f"Cannot import {path}: {error}") from None
    return pending


def write_import(pending: PendingImport, root: Path) -> None:
    """Write all of an import's files or none, and never over another file."""
    files = {name: data for name, data in pending.pictures.items() if not holds(root / name, data)}
    files |= {name: text.encode() for name, text in pending.texts.items()}
    with ExitStack() as undo:
        for name, stored in files.items():
            path = root / name
            try:
                for folder in [parent for parent in reversed(path.parents) if not parent.is_dir()]:
                    folder.mkdir()
                    undo.callback(_remove, folder)
                with path.open("xb") as stream:
                    undo.callback(_remove, path)
                    stream.write(stored)
            except OSError as error:
                raise StudioError(f"Cannot write {path}: {error.strerror}. Nothing was imported.") from None
        undo.pop_all()


def _remove(path: Path) -> None:
    with suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()


def _convert(found: Json, pictures: CardPictures, stem: str, pending: PendingImport) -> None:
    book = as_object(found.get("data")) or found
    if is_bundle(found):
        import_bundle(found, "It", pending)
    elif is_game_case(found):
        import_game_case(found, stem, pending)
    elif is_card(found):
        import_card(found, pictures, stem, pending)
    elif "entries" in book:
        import_world_info(book, stem, pending)
    else:
        raise StudioError(f"It is not {_FORMATS}.")


def _refuse_errors(pending: PendingImport) -> None:
    for problem in check(pending.project.edited(pending.texts)):
        if problem.is_error and problem.source.file in pending.texts:
            raise StudioError(f"It would make {problem.source.file}, with this error: {problem.message}")


def _read_file(path: Path) -> tuple[Json, CardPictures, list[str]]:
    """Read a file to be imported. Returns its data, a card's pictures, and notes on what else it held."""
    if path.suffix.casefold() != ".png" and path.is_file() and zipfile.is_zipfile(path):
        card = as_object(parse_json(_archived_card(path), f"{_ARCHIVED_CARD} in {path}"))
        lost = "Apart from a portrait and one for each state, the archive's other files are not kept."
        return card, take_pictures(card, archive=path), [lost]
    stored = read_bytes(path, MAX_BUNDLE_MEGABYTES if starts_as_bundle(path) else MAX_MEGABYTES)
    if stored.startswith(SIGNATURE):
        card = as_object(parse_json(card_in(stored, str(path), _MAX_BYTES), f"The card in {path}"))
        return card, take_pictures(card, own_image=stored), []
    if path.suffix.casefold() in YAML_SUFFIXES:
        found = _yaml_card(stored, path)
    else:
        _refuse_other_kinds(path, stored)
        found = as_object(parse_json(stored, str(path)))
    return found, take_pictures(found), []


def _archived_card(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_ARCHIVE_BYTES:
            raise TooLarge(path, _MAX_ARCHIVE_BYTES)
        with zipfile.ZipFile(path) as archive:
            # Zipping a folder puts the card one level down.
            cards = [name for name in archive.namelist() if name.rpartition("/")[2] == _ARCHIVED_CARD]
            if not cards:
                raise StudioError(f"{path} is an archive with no {_ARCHIVED_CARD}, so it holds no card.")
            member = archive.getinfo(min(cards, key=len))
            # Other methods unpack a whole block at once, whatever its size.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise StudioError(f"{path} is packed in an unusual way. Zip it again with Deflate.")
            with archive.open(member) as stream:
                stored = stream.read(_MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise StudioError(f"{path} is damaged, or needs a password.") from None
    if len(stored) > _MAX_BYTES:
        raise TooLarge(f"The card in {path}", _MAX_BYTES)
    return stored


def _yaml_card(stored: bytes, path: Path) -> Json:
    """Read a card in YAML with every value as text, so that a character can be called No or 007."""
    try:
        file = ProjectFile(str(path), stored.decode(json.detect_encoding(stored)))
    except UnicodeDecodeError:
        raise StudioError(f"{path} is not in UTF-8. Save it again with that encoding.") from None
    if file.root is None and file.problem:
        raise StudioError(f"{file.problem.source}: {file.problem.message}")
    data = as_object(plain(file.root))
    if not has_card_keys(data):
        raise StudioError(
            f"Cannot import {path}: a character in YAML has a “name” and a “context” or “greeting”. "
            "One of the studio's own files needs no import: put it in the project's skills folder."
        )
    return as_object(parse_json(json.dumps(data).encode(), str(path)))


def _refuse_other_kinds(path: Path, stored: bytes) -> None:
    suffix = path.suffix.casefold()
    if suffix in _PICTURE_SUFFIXES:
        raise StudioError(f"Cannot import {path}. Export the card as PNG, CHARX or JSON, and import that.")
    if suffix == ".png":
        raise StudioError(f"{path} is named as a PNG, but is not one. Get the card's original file.")
    if stored.startswith(b"PK"):
        raise StudioError(f"{path} is an archive that is cut short. Get the original file.")
    if suffix != ".json" and b"{" not in stored[:16]:
        raise StudioError(f"Cannot import {path}: it is not {_FORMATS}.")
