"""A project's folder on disk: where its files are, and how they are found and read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from studio.project.kinds import is_project_file
from studio.project.storage.atomic import remove_leftovers
from studio.project.yaml_text.tree import MAX_BYTES, too_large
from studio.schema.problems import Problem, StudioError, TooLarge, UsageError, error, warning
from studio.schema.text import Source, to_nfc

FOLDERS = ("skills", "cases")
FEEDBACK_FOLDER = "feedback"
RATINGS_FILE = f"{FEEDBACK_FOLDER}/ratings.jsonl"
MARKS_FILE = f"{FEEDBACK_FOLDER}/marks.jsonl"
IGNORED_FILE = f"{FEEDBACK_FOLDER}/ignored.jsonl"
PLAYTHROUGHS_FOLDER = f"{FEEDBACK_FOLDER}/playthroughs"
GAME_FILE = f"{FEEDBACK_FOLDER}/suspect-ratings.json"
"""The file to which a game may write ratings. It is read in place, and never changed."""
PLAYTESTS_FOLDER = "playtests"
"""Inside each case's folder."""

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")


class FileError(StudioError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(f"{problem.source}: {problem.message}")
        self.problem = problem


@dataclass
class ProjectTexts:
    """Each file's text by its name within the project, and the files that could not be read."""

    by_name: dict[str, str] = field(default_factory=dict)
    unreadable: list[Problem] = field(default_factory=list)


class Stamp(NamedTuple):
    """A file's status on disk, which changes when the file does."""

    modified: int
    size: int
    inode: int


@dataclass
class Listing:
    """What one search of a project's folders found."""

    names: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    """Their whole paths."""
    skipped: list[Problem] = field(default_factory=list)
    """The folders that could not be searched."""

    @property
    def files(self) -> list[str]:
        return sorted(filter(is_project_file, self.names))

    @property
    def pictures(self) -> list[str]:
        return sorted(filter(is_picture_file, self.names))


def list_files(root: Path, folders: tuple[str, ...] = FOLDERS) -> list[str]:
    return search(root, folders).files


def list_pictures(root: Path, folders: tuple[str, ...] = FOLDERS) -> list[str]:
    return search(root, folders).pictures


def is_picture_file(file: str) -> bool:
    return file.casefold().endswith(_PICTURE_SUFFIXES)


def search(root: Path, folders: tuple[str, ...] = FOLDERS) -> Listing:
    found = Listing()

    def note(exc: OSError) -> None:
        if not isinstance(exc, FileNotFoundError):
            source = Source(Path(exc.filename).relative_to(root).as_posix())
            found.skipped.append(error("unreadable", source, f"Cannot read this folder: {exc.strerror}."))

    for folder in folders:
        top = str(root / folder)
        for directory, subfolders, files in os.walk(top, onerror=note):
            # Editors and macOS leave hidden copies beside the real files.
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            inside = folder + directory.removeprefix(top).replace(os.sep, "/")
            found.folders.append(directory)
            found.names += [f"{inside}/{name}" for name in files if not name.startswith(".")]
            found.skipped += [
                warning("unreadable", Source(f"{inside}/{name}"), "A link to a folder is not followed.")
                for name in subfolders
                if Path(directory, name).is_symlink()
            ]
    return found


def case_folder(root: Path, case: str) -> Path:
    """Find a case's folder, whose Korean name a Mac may store as separate letters."""
    return next((path for path in root.glob("cases/*") if to_nfc(path.name) == case), root / "cases" / case)


def stamp_of(path: Path | str) -> Stamp | None:
    """A file's stamp, or None if there is no file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each of 2,000 files stalls the window)
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


def read_at_most(path: Path, max_bytes: int, called: str = "") -> bytes:
    """Read a file, or raise TooLarge without reading it whole. Passes OSError on."""
    with path.open("rb") as stream:
        stored = stream.read(max_bytes + 1)
    if len(stored) > max_bytes:
        raise TooLarge(called or path, max_bytes)
    return stored


def read_text(path: Path, name: str) -> str:
    """The text exactly as stored, with its BOM and line endings, so that saving changes no byte."""
    try:
        return read_at_most(path, MAX_BYTES).decode("utf-8")
    except TooLarge:
        raise FileError(error("too-large", Source(name), str(too_large()))) from None
    except UnicodeDecodeError as exc:
        line = exc.object[: exc.start].count(b"\n") + 1
        message = "The file is not in UTF-8. Save it again with that encoding."
        raise FileError(error("unreadable", Source(name, line), message)) from None
    except OSError as exc:
        raise FileError(error("unreadable", Source(name), f"Cannot read it: {exc.strerror}.")) from None


def read_project(root: Path) -> ProjectTexts:
    if not any((root / folder).is_dir() for folder in FOLDERS):
        found = "has no skills or cases folder" if root.is_dir() else "is not a folder"
        raise UsageError(f"{root} {found}, so it is not a project. “sleuth-studio new” makes one.")
    remove_leftovers(_written_folders(root))
    listing = search(root)
    texts = ProjectTexts(unreadable=listing.skipped)
    for name in listing.files:
        try:
            texts.by_name[name] = read_text(root / name, name)
        except FileError as exc:
            texts.unreadable.append(exc.problem)
    return texts


def _written_folders(root: Path) -> Iterator[Path]:
    """The folders of the project's files and of their links' targets, and those that reports go to."""
    yield root
    yield from root.glob("[!.]*/")
    for top in FOLDERS:
        yield from _folders_under(root / top)


def _folders_under(folder: Path) -> Iterator[Path]:
    yield folder
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_symlink():
                yield Path(os.path.realpath(entry)).parent
            elif entry.is_dir() and not entry.name.startswith("."):
                yield from _folders_under(Path(entry))
