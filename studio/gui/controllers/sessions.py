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
        self._project = workspace.project
        self._tables: list[PlaytestSession] = []
        """Of two with one case, the later counts. The other's case was deleted."""
        workspace.saved.connect(self._follow_moves)

    def __iter__(self) -> Iterator[PlaytestSession]:
        return iter(self._tables)

    def in_play(self) -> PlaytestSession:
        """It starts where the case's last playtest left off, even if the case's files have errors."""
        self._follow_renames()
        workspace, case = self._workspace, self._workspace.case_id
        table = next((table for table in reversed(self._tables) if table.case == case), None)
        if table is None:
            self._tables.append(table := PlaytestSession(workspace.drafts, case))
            if case:
                latest, notice = open_latest(self.saved_playtests())
                table.lay(
                    latest or PlaytestFile.new(workspace.drafts.root, workspace.project.partial_content(case))
                )
                table.notice = notice or table.notice
        if content := workspace.find_content():
            table.follow_renames(content)
        return table

    def saved_playtests(self) -> list[Path]:
        return playtests_of(self._workspace.drafts, self._workspace.case_id)

    def save_waiting(self) -> list[str]:
        """Try again to write the playtests that could not be. Returns why any still cannot."""
        self._follow_renames()
        return [fault for table in self._tables if table.unsaved for fault in table.save_waiting()]

    def _follow_renames(self) -> None:
        before, self._project = self._project, self._workspace.project
        if before is self._project:
            return
        for table in list(self._tables):
            if table.case in before.case_ids and table.case not in self._project.case_ids:
                title = str(table.content.title) if table.content else ""
                if (new := self._workspace.drafts.renames.ids.case(table.case, title)) not in before.case_ids:
                    table.case = new
                    self._tables.remove(table)
                    self._tables.append(table)

    def _follow_moves(self) -> None:
        self._follow_renames()
        for table in self._tables:
            if table.file:
                table.locate(table.file)
