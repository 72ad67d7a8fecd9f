"""Store testers' ratings of conversations, and the writer's good and bad marks on replies."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from studio.engine.turn import Turn
from studio.gui.controllers.notifier import Notifier
from studio.gui.controllers.project import ProjectController
from studio.lab.feedback.marks import Mark, MarkKey, key_of, load_marks, mark_of, remove_mark, save_mark
from studio.lab.feedback.ratings import Rating
from studio.lab.feedback.renames import follow_mark
from studio.playtest.branch import Branch
from studio.playtest.replay import ReplayedTurn
from studio.project.storage.folder import MARKS_FILE, Stamp, stamp_of
from studio.schema.problems import StudioError

if TYPE_CHECKING:
    from studio.lab.feedback.dates import DateOrder


class FeedbackController(QObject):
    ratings_changed = Signal()
    marks_changed = Signal()

    def __init__(self, project: ProjectController, notifier: Notifier) -> None:
        super().__init__()
        self._project = project
        self._notifier = notifier
        self._root = project.drafts.root
        self._stamp: Stamp | None = None
        self._stored: list[Mark] = []
        self._cache_key: object = None
        self._marks: dict[MarkKey, bool | None] = {}

    def rate(self, rating: Rating) -> None:
        from studio.lab.feedback.store import rate  # The window starts without its readers.

        self._project.drafts.renames.log_unsaved()
        rate(self._root, rating, self._project.ids)
        self._notifier.status("The rating is saved. The Lab sums up the ratings.")
        self.ratings_changed.emit()

    def import_ratings(self, path: Path, order: "DateOrder | None") -> str:
        """Add a game's ratings, and return a sentence that counts them."""
        from studio.lab.feedback.store import import_ratings

        self._project.inputs[path] = "ratings"
        imported = import_ratings(self._root, path, order)
        self.ratings_changed.emit()
        return str(imported)

    def mark_on(self, turn: Turn) -> bool | None:
        """Return True for a reply marked good, and False for one marked bad."""
        # This is asked for each turn on the page, so the file is read only when it has changed.
        stamp, ids = stamp_of(self._root / MARKS_FILE), self._project.ids
        if stamp != self._stamp:
            self._stamp, self._stored, self._cache_key = stamp, [], None
            with suppress(StudioError):  # It is shown when a mark is made, and in the lab.
                self._stored = load_marks(self._root)
        content = turn.context.character.content
        # Most edits change no id, and there may be thousands of marks.
        key = (ids.renames, content.id, list(content.suspects), [item.id for item in content.case.evidence])
        if key != self._cache_key:
            self._cache_key = key
            self._marks = {follow_mark(mark, ids).key: mark.good for mark in self._stored}
        return self._marks.get(key_of(turn)) if self._marks else None

    def toggle_mark(self, branch: Branch, row: ReplayedTurn, good: bool) -> None:
        """Mark a reply, or remove its mark if it already has this one."""
        if row.turn is None:
            raise StudioError("This turn no longer plays, so there is no verdict to set a mark against.")
        if self.mark_on(row.turn) is good:
            self.remove_mark(key_of(row.turn))
            self._notifier.status("The mark is taken back.")
            return
        turns = [one.turn for one in branch.turns(row.suspect) if one.turn and one.entry.id < row.entry.id]
        mark = mark_of([*turns, row.turn], branch.playthrough.opening(row.suspect), good)
        self._project.drafts.renames.log_unsaved()
        save_mark(self._root, mark, self._project.ids)
        name, verdict = "good" if good else "bad", "agrees" if mark.passed is good else "disagrees"
        self._notifier.status(f"Marked {name}. The validator {verdict}. The Lab sums up the marks.")
        self.marks_changed.emit()

    def remove_mark(self, key: MarkKey) -> None:
        try:
            remove_mark(self._root, key, self._project.ids)
        finally:
            self.marks_changed.emit()
