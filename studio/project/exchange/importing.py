"""Recognise a file from another tool, and work out the new files that it becomes."""

from contextlib import ExitStack, suppress
from pathlib import Path

from studio.project.bundles import is_bundle
from studio.project.checks import check
from studio.project.exchange.arrival import PendingImport
from studio.project.exchange.cards.lorebooks import import_world_info
from studio.project.exchange.cards.reading import import_card, is_card
from studio.project.exchange.game_cases import import_game_case, is_game_case
from studio.project.exchange.import_files import FORMATS, read_import_file
from studio.project.exchange.unbundling import import_bundle
from studio.project.json_files import Json, as_object
from studio.project.loader import Project
from studio.schema.problems import StudioError


def read_import(path: Path, project: Project, root: Path) -> PendingImport:
    """Work out an import's files, without writing any. They are all new, and have no errors."""
    found, notes = read_import_file(path)
    arrival = PendingImport(project, root)
    arrival.notes += notes
    try:
        _convert(found, path.stem.encode(errors="replace").decode(), arrival)
        _refuse_errors(arrival)
    except StudioError as fault:
        raise StudioError(f"Cannot import {path}: {fault}") from None
    return arrival


def write_import(arrival: PendingImport, root: Path) -> None:
    """Write all of an import's files or none, and never over another file."""
    with ExitStack() as undo:
        for name, text in arrival.texts.items():
            path = root / name
            try:
                for folder in [parent for parent in reversed(path.parents) if not parent.is_dir()]:
                    folder.mkdir()
                    undo.callback(_remove, folder)
                with path.open("xb") as stream:
                    undo.callback(_remove, path)
                    stream.write(text.encode())
            except OSError as fault:
                raise StudioError(f"Cannot write {path}: {fault.strerror}. Nothing was imported.") from None
        undo.pop_all()


def _remove(path: Path) -> None:
    with suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()


def _convert(found: Json, stem: str, arrival: PendingImport) -> None:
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
        raise StudioError(f"It is not {FORMATS}.")


def _refuse_errors(arrival: PendingImport) -> None:
    for problem in check(arrival.project.edited(arrival.texts)):
        if problem.is_error and problem.source.file in arrival.texts:
            raise StudioError(f"It would make {problem.source.file}, with this error: {problem.message}")
