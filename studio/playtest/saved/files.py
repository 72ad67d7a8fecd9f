"""Playtests on disk: each in its case's folder, and added to as each turn ends."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from studio.playtest.saved.events import Opening, SavedTurn
from studio.playtest.saved.format import Codec, Heading, as_line, heading_line, read_heading
from studio.playtest.saved.tree import ROOT, Tree
from studio.project.storage import read_at_most
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.records import composed

FOLDER = "playtests"
SUFFIX = ".jsonl"
MAX_BYTES = 100_000_000

_MAX_HEADING_BYTES = 100_000


@dataclass
class _OnDisk:
    """How far the file has got."""

    codec: Codec = field(default_factory=Codec)
    size: int | None = 0
    """None if it cannot be added to."""
    logged: int = 0
    newest: int = ROOT
    tip: int = ROOT


class PlaytestFile:
    """It is only ever added to. If it is not as it was left, the playtest goes on in a new file."""

    def __init__(self, folder: Path, heading: Heading, tree: Tree) -> None:
        self.heading = heading
        self.tree = tree
        self.path: Path | None = None
        """None until there is something to save."""
        self.damage = ""
        self._folder = folder
        self._on_disk = _OnDisk()

    @classmethod
    def new(cls, root: Path, content: Content) -> "PlaytestFile":
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        return cls(_folder_of(root, content), Heading(content.id, str(content.title), started), Tree())

    @classmethod
    def open(cls, path: Path) -> "PlaytestFile":
        try:
            stored = read_at_most(path, MAX_BYTES, called="It")
            first, *lines = stored.split(b"\n")
            file = cls(path.parent, read_heading(first), Tree())
        except (OSError, StudioError) as fault:
            cause = f"{fault.strerror}." if isinstance(fault, OSError) else fault
            raise StudioError(f"Cannot open the playtest {path.name}. {cause}") from None
        file.path, codec, tree = path, Codec(), file.tree
        for number, line in enumerate(lines, 2):
            try:
                if line.strip():
                    codec.read_into(tree, line)
            except ValueError:
                file.damage = (
                    f"{path.name} is damaged at line {number}, so it is open up to there. "
                    "The file is left as it is, and new turns go into a copy."
                )
                break
        size = len(stored) if stored.endswith(b"\n") and not file.damage else None
        file._on_disk = _OnDisk(codec, size, len(tree.log), len(tree.entries), tree.tip)
        return file

    def belong_to(self, root: Path, content: Content) -> None:
        """The case has been renamed. A file that is begun stays where it is."""
        self.heading = replace(self.heading, case=content.id, title=str(content.title))
        self._folder = _folder_of(root, content)

    def save(self) -> None:
        """Add what is new. After a fault, the next call writes the whole playtest."""
        tree = self.tree
        is_saved = (self._on_disk.logged, self._on_disk.tip) == (len(tree.log), tree.tip)
        if is_saved or all(isinstance(entry.event, Opening) for entry in tree.entries.values()):
            return
        try:
            if not (self.path and self.path.is_file() and self.path.stat().st_size == self._on_disk.size):
                self.path, self._on_disk = self._new_path(), _OnDisk()
            with self.path.open("ab") as stream:
                stream.write(b"".join(self._unsaved(self._on_disk)))
                self._on_disk.size = stream.tell()
        except OSError as fault:
            self._on_disk = _OnDisk()
            raise StudioError(f"Cannot save the playtest in {self._folder}: {fault.strerror}.") from None
        self.damage = ""

    def _unsaved(self, done: _OnDisk) -> Iterator[bytes]:
        if not done.size:
            yield heading_line(self.heading)
        for entry in self.tree.log[done.logged :]:
            yield done.codec.write(entry)
            if entry.id > done.newest:
                done.tip = done.newest = entry.id
        if done.tip != self.tree.tip:
            yield as_line({"tip": self.tree.tip})
        done.logged, done.tip = len(self.tree.log), self.tree.tip

    def _new_path(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        stem = datetime.now().strftime("%Y-%m-%d-%H%M%S")
        for number in count(1):
            path = self._folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}"
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        return path


class Summary(NamedTuple):
    changed: float
    opens_with: str


def first_words(turn: SavedTurn) -> str:
    return f"{turn.speaker}: {' '.join(turn.question.words.split()) or ', '.join(turn.presented)}"


def summary_of(path: Path) -> Summary:
    """From the start of the file alone, since a case may have many playtests."""
    try:
        changed, tree, codec = path.stat().st_mtime, Tree(), Codec()
        with path.open("rb") as stream:
            read_heading(stream.readline(_MAX_HEADING_BYTES))
            while line := stream.readline(MAX_BYTES):
                codec.read_into(tree, line)
                if tree.log and isinstance(turn := tree.log[-1].event, SavedTurn):
                    return Summary(changed, first_words(turn))
    except OSError as fault:
        return Summary(0, f"{path.name}: {fault.strerror}.")
    except (StudioError, ValueError) as fault:
        return Summary(
            changed, f"{path.name}: {fault if isinstance(fault, StudioError) else 'It is damaged.'}"
        )
    return Summary(changed, path.name)


def _folder_of(root: Path, content: Content) -> Path:
    return (root / content.case.file).parent / FOLDER


def playtests_of(root: Path, content: Content, case_ids: Collection[str]) -> list[Path]:
    """The latest first. Those that a renamed case left in its old folder are known by its title."""
    found = []
    for path in root.glob(f"cases/*/{FOLDER}/[!.]*{SUFFIX}"):
        case = composed(path.parent.parent.name)
        with suppress(OSError, StudioError):
            if case == content.id or (case not in case_ids and _heading_of(path).title == content.title):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def _heading_of(path: Path) -> Heading:
    with path.open("rb") as stream:
        return read_heading(stream.readline(_MAX_HEADING_BYTES))
