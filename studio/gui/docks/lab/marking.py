"""Mark the transcript's replies good or bad."""

from contextlib import suppress

from studio.engine.turn import Turn
from studio.gui.controllers.feedback import news_of
from studio.gui.controllers.project import ProjectController
from studio.lab.feedback.marks import Key, Mark, key_of, load_marks, mark_of, put_mark, take_back
from studio.lab.feedback.renames import follow_mark
from studio.playtest.branch import Branch
from studio.playtest.replay import ReplayedTurn
from studio.project.storage import MARKS_FILE, Stamp, stamp_of
from studio.schema.problems import StudioError


class Marker:
    def __init__(self, workspace: ProjectController) -> None:
        self._workspace = workspace
        self._root = workspace.drafts.root
        self._stamp: Stamp | None = None
        self._stored: list[Mark] = []
        self._basis: object = None
        self._marks: dict[Key, bool | None] = {}
        self.changed = news_of(workspace).marked

    def mark_on(self, turn: Turn) -> bool | None:
        """Asked for each turn on the page, so the file is read only when it has changed."""
        stamp, ids = stamp_of(self._root / MARKS_FILE), self._workspace.ids
        if stamp != self._stamp:
            self._stamp, self._stored, self._basis = stamp, [], None
            # The fault is told when a mark is made, and in the lab.
            with suppress(StudioError):
                self._stored = load_marks(self._root)
        content = turn.context.character.content
        # Most edits change no id, and there may be thousands of marks.
        basis = (ids.renames, content.id, list(content.suspects), [item.id for item in content.case.evidence])
        if basis != self._basis:
            self._basis, self._marks = basis, {follow_mark(mark, ids).key: mark.good for mark in self._stored}
        return self._marks.get(key_of(turn)) if self._marks else None

    def toggle(self, line: Branch, row: ReplayedTurn, good: bool) -> None:
        """The same mark again takes it back."""
        if row.turn is None:
            raise StudioError("This turn no longer plays, so there is no verdict to set a mark against.")
        if self.mark_on(row.turn) is good:
            take_back(self._root, key_of(row.turn), self._workspace.ids)
            message = "The mark is taken back."
        else:
            turns = [one.turn for one in line.rows(row.suspect) if one.turn and one.entry.id < row.entry.id]
            mark = mark_of([*turns, row.turn], line.playthrough.opening(row.suspect), good)
            self._workspace.drafts.renames.log_unsaved()
            put_mark(self._root, mark, self._workspace.ids)
            verdict = "agrees" if mark.passed is good else "disagrees"
            message = (
                f"Marked {'good' if good else 'bad'}. The validator {verdict}. The Lab sums up the marks."
            )
        self._workspace.noted.emit(message)
        self.changed.emit()
