"""A table for each case, which stays with the case when that is renamed."""

from collections.abc import Iterator
from pathlib import Path

from studio.gui.controllers.project import ProjectController
from studio.playtest.files import PlaytestFile
from studio.playtest.listing import open_latest, playtests_of
from studio.playtest.session import PlaytestSession


class PlaytestSessions:
    def __init__(self, workspace: ProjectController) -> None:
        self._workspace = workspace
        self._snapshot = workspace.snapshot
        self._sessions: list[PlaytestSession] = []
        """Of two with one case, the later counts. The other's case was deleted."""
        workspace.saved.connect(self._follow_moves)

    def __iter__(self) -> Iterator[PlaytestSession]:
        return iter(self._sessions)

    def in_play(self) -> PlaytestSession:
        """It starts where the case's last playtest left off, even if the case's files have errors."""
        self._follow_renames()
        workspace, case = self._workspace, self._workspace.case_id
        session = next((session for session in reversed(self._sessions) if session.case == case), None)
        if session is None:
            self._sessions.append(session := PlaytestSession(workspace.drafts, case))
            if case:
                latest, notice = open_latest(self.saved_playtests())
                session.open(
                    latest
                    or PlaytestFile.new(workspace.drafts.root, workspace.snapshot.partial_content(case))
                )
                session.notice = notice or session.notice
        if content := workspace.find_content():
            session.follow_renames(content)
        return session

    def saved_playtests(self) -> list[Path]:
        return playtests_of(self._workspace.drafts, self._workspace.case_id)

    def save_waiting(self) -> list[str]:
        """Try again to write the playtests that could not be. Returns why any still cannot."""
        self._follow_renames()
        return [error for session in self._sessions if session.unsaved for error in session.save_waiting()]

    def _follow_renames(self) -> None:
        before, self._snapshot = self._snapshot, self._workspace.snapshot
        if before is self._snapshot:
            return
        for session in list(self._sessions):
            if session.case in before.case_ids and session.case not in self._snapshot.case_ids:
                title = str(session.content.title) if session.content else ""
                if (
                    new := self._workspace.drafts.renames.ids.case(session.case, title)
                ) not in before.case_ids:
                    session.case = new
                    self._sessions.remove(session)
                    self._sessions.append(session)

    def _follow_moves(self) -> None:
        self._follow_renames()
        for session in self._sessions:
            if session.file:
                session.locate(session.file)
