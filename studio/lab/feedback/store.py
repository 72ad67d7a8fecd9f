"""The ratings that a project keeps."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from studio.lab.feedback.dates import AmbiguousDate, DateOrder
from studio.lab.feedback.files import read_records, write_records
from studio.lab.feedback.importing import read_ratings
from studio.lab.feedback.ratings import Rating
from studio.lab.feedback.renames import follow_ratings
from studio.project.loading.current_ids import NO_RENAMES, CurrentIds
from studio.project.storage.atomic import locked
from studio.project.storage.folder import FEEDBACK_FOLDER, GAME_FILE, RATINGS_FILE
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError


class Imported(NamedTuple):
    added: int
    known: int

    def __str__(self) -> str:
        known = f" {self.known:,} {'was' if self.known == 1 else 'were'} there already." * (self.known > 0)
        return f"Imported {counted(self.added, 'rating')}.{known}"


def load_ratings(root: Path, ids: CurrentIds = NO_RENAMES) -> list[Rating]:
    stored = _stored(root)
    try:
        from_game = read_ratings(root / GAME_FILE) if (root / GAME_FILE).exists() else []
    except AmbiguousDate as error:
        raise StudioError(f"{error} Move the file out of {FEEDBACK_FOLDER}/, and import it.") from None
    return follow_ratings(stored + _not_stored(stored, from_game), ids)


def import_ratings(root: Path, path: Path, order: DateOrder | None = None) -> Imported:
    """Add a file's new ratings to the project. A file with an error adds nothing."""
    offered = read_ratings(path, order)
    if not offered:
        raise StudioError(f"{path} holds no ratings.")
    with locked(root / RATINGS_FILE):
        stored = _stored(root)
        if new := _not_stored(stored, offered):
            write_records(root / RATINGS_FILE, stored + new)
    return Imported(len(new), len(offered) - len(new))


def rate(root: Path, rating: Rating, ids: CurrentIds = NO_RENAMES) -> None:
    """Save a rating in place of the tester's earlier one of the same conversation."""
    with locked(root / RATINGS_FILE):
        stored = _stored(root)
        pairs = zip(stored, follow_ratings(stored, ids), strict=True)
        others = [old for old, current in pairs if current.conversation_key != rating.conversation_key]
        write_records(root / RATINGS_FILE, [*others, rating])


def _stored(root: Path) -> list[Rating]:
    return read_records(root / RATINGS_FILE, Rating)


def _not_stored(stored: Sequence[Rating], offered: Sequence[Rating]) -> list[Rating]:
    """Return the offered ratings that are new."""
    # Two testers may give equal ratings, so each stored one accounts for only one that is offered.
    unmatched, new = Counter(rating.identity for rating in stored), []
    for rating in offered:
        unmatched[rating.identity] -= 1
        if unmatched[rating.identity] < 0:
            new.append(rating)
    return new
