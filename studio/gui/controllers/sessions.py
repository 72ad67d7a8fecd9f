"""Keep a playtest session for each case, through renames of the case."""

from collections.abc import Iterator
from pathlib import Path

from studio.gui.controllers.project import ProjectController
from studio.playtest.files import PlaytestFile
from studio.playtest.listing import open_latest, playtests_of
from studio.playtest.session import PlaytestSession


class PlaytestSessions:
    def __init__(self, project: ProjectController) -> None:
        self._project = project
        self._snapshot = project.snapshot
        self._sessions: list[PlaytestSession] = []
        """Of two sessions with one case id, the later counts. The earlier one's case was deleted."""
        project.saved.connect(self._follow_moves)

    def __iter__(self) -> Iterator[PlaytestSession]:
        return iter(self._sessions)

    def in_play(self) -> PlaytestSession:
        """Return the current case's session. A new one resumes its last playtest, even despite errors."""
        self._follow_renames()
        project, case = self._project, self._project.case_id
        session = next((session for session in reversed(self._sessions) if session.case == case), None)
        if session is None:
            self._sessions.append(session := PlaytestSession(project.drafts, case))
            if case:
                latest, notice = open_latest(self.saved_playtests())
                root, snapshot = project.drafts.root, project.snapshot
                session.open(latest or PlaytestFile.new(root, snapshot.partial_content(case)))
                session.notice = notice or session.notice
        if content := project.find_content():
            session.follow_renames(content)
        return session

    def saved_playtests(self) -> list[Path]:
        return playtests_of(self._project.drafts, self._project.case_id)

    def save_waiting(self) -> list[str]:
        self._follow_renames()
        return [error for session in self._sessions if session.unsaved for error in session.save_waiting()]

    def _follow_renames(self) -> None:
        before, self._snapshot = self._snapshot, self._project.snapshot
        if before is self._snapshot:
            return
        for session in list(self._sessions):
            if session.case in before.case_ids and session.case not in self._snapshot.case_ids:
                title = str(session.content.title) if session.content else ""
                if (new := self._project.drafts.renames.ids.case(session.case, title)) not in before.case_ids:
                    session.case = new
                    self._sessions.remove(session)
                    self._sessions.append(session)

    def _follow_moves(self) -> None:
        self._follow_renames()
        for session in self._sessions:
            if session.file:
                session.locate(session.file)
