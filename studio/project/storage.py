"""A project's files on disk: finding them, reading them, and replacing them safely."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from studio.project.atomic import remove_leftovers, replacing
from studio.project.kinds import SHIPPED, is_project_file
from studio.project.yaml_text.tree import MAX_BYTES, too_large
from studio.schema.problems import Problem, StudioError, TooLarge, UsageError, error, warning
from studio.schema.records import composed
from studio.schema.text import Source

FOLDERS = ("skills", "cases")
FEEDBACK_FOLDER = "feedback"
RATINGS_FILE = f"{FEEDBACK_FOLDER}/ratings.jsonl"
MARKS_FILE = f"{FEEDBACK_FOLDER}/marks.jsonl"
GAME_FILE = f"{FEEDBACK_FOLDER}/suspect-ratings.json"
"""The file to which a game may write ratings. It is read in place, and never changed."""
PLAYTESTS_FOLDER = "playtests"
"""Inside each case's folder."""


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


def shipped_root() -> Path:
    """The folder of the shipped content: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "_shipped" if (package / "_shipped").is_dir() else package.parent


@cache
def shipped_skills() -> dict[str, str]:
    root = shipped_root()
    return {SHIPPED + name: read_text(root / name, name) for name in list_files(root, ("skills",))}


def list_files(root: Path, folders: tuple[str, ...] = FOLDERS) -> list[str]:
    return _search(root, folders)[0]


def _search(root: Path, folders: tuple[str, ...]) -> tuple[list[str], list[Problem]]:
    """The project's files, and the folders that could not be searched."""
    names: list[str] = []
    skipped: list[Problem] = []

    def note(exc: OSError) -> None:
        if not isinstance(exc, FileNotFoundError):
            source = Source(Path(exc.filename).relative_to(root).as_posix())
            skipped.append(error("unreadable", source, f"Cannot read this folder: {exc.strerror}."))

    for folder in folders:
        for directory, subfolders, files in os.walk(root / folder, onerror=note):
            # Editors and macOS leave hidden copies beside the real files.
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            inside = Path(directory).relative_to(root).as_posix()
            names += [f"{inside}/{name}" for name in files if not name.startswith(".")]
            skipped += [
                warning("unreadable", Source(f"{inside}/{name}"), "A link to a folder is not followed.")
                for name in subfolders
                if Path(directory, name).is_symlink()
            ]
    return sorted(filter(is_project_file, names)), skipped


def case_folder(root: Path, case: str) -> Path:
    """Find a case's folder, whose Korean name a Mac may store as separate letters."""
    return next((path for path in root.glob("cases/*") if composed(path.name) == case), root / "cases" / case)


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
    names, skipped = _search(root, FOLDERS)
    texts = ProjectTexts(unreadable=skipped)
    for name in names:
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


def write_text(path: Path, text: str) -> None:
    try:
        write_bytes(path, text.encode("utf-8"))
    except UnicodeEncodeError as exc:
        line = text.count("\n", 0, exc.start) + 1
        raise StudioError(f"Cannot save {path}: line {line} holds a broken character.") from None


def write_bytes(path: Path, stored: bytes) -> None:
    """Replace a file in one step: a kill or a full disk leaves the old one whole."""
    with replacing(path) as stream:
        stream.write(stored)


def create_project(root: Path, folders: tuple[str, ...] = FOLDERS) -> None:
    """Copy the shipped content into a folder that holds no project yet."""
    taken = [folder for folder in FOLDERS if (root / folder).exists()]
    if taken:
        raise StudioError(f"{root} already has a {taken[0]} folder. Choose another place.")
    try:
        for folder in FOLDERS:
            (root / folder).mkdir(parents=True)
        for name in list_files(shipped_root(), folders):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shipped_root() / name, root / name)
    except OSError as exc:
        # Half a project would be opened at the next start, and would keep a whole one from being made.
        for folder in FOLDERS:
            shutil.rmtree(root / folder, ignore_errors=True)
        raise StudioError(f"Cannot create {root}: {exc.strerror}.") from None
