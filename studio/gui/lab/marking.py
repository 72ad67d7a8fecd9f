"""Mark the transcript's replies good or bad."""

from contextlib import suppress

from studio.engine.turn import Turn
from studio.gui.lab.feedback_news import news_of
from studio.gui.workspace import Workspace
from studio.playtest.feedback.marks import MARKS_FILE, Key, key_of, load_marks, mark_of, put_mark, take_back
from studio.playtest.saved.line import Line
from studio.playtest.saved.replay import Replayed
from studio.schema.problems import StudioError


class Marker:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._root = workspace.drafts.root
        self._read_at: object = None
        self._marks: dict[Key, bool | None] = {}
        self.changed = news_of(workspace).marked

    def mark_on(self, turn: Turn) -> bool | None:
        """Asked for each turn on the page, so the file is read only when it has changed."""
        stamp = None
        with suppress(OSError):
            status = (self._root / MARKS_FILE).stat()
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
        if stamp != self._read_at:
            self._read_at, self._marks = stamp, {}
            # The fault is told when a mark is made, and in the lab.
            with suppress(StudioError):
                self._marks = {mark.key: mark.good for mark in load_marks(self._root)}
        return self._marks.get(key_of(turn)) if self._marks else None

    def toggle(self, line: Line, row: Replayed, good: bool) -> None:
        """The same mark again takes it back."""
        if row.turn is None:
            raise StudioError("This turn no longer plays, so there is no verdict to set a mark against.")
        if self.mark_on(row.turn) is good:
            take_back(self._root, key_of(row.turn))
            told = "The mark is taken back."
        else:
            turns = [one.turn for one in line.rows(row.suspect) if one.turn and one.entry.id < row.entry.id]
            mark = mark_of([*turns, row.turn], line.playthrough.opening(row.suspect), good)
            put_mark(self._root, mark)
            verdict = "agrees" if mark.passed is good else "disagrees"
            told = f"Marked {'good' if good else 'bad'}. The validator {verdict}. The Lab sums up the marks."
        self._workspace.noted.emit(told)
        self.changed.emit()
