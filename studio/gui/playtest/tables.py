"""A table for each case, which stays with the case when that is renamed."""

from collections.abc import Iterator
from pathlib import Path

from studio.gui.playtest.table import Table
from studio.gui.workspace import Workspace
from studio.playtest.saved.files import PlaytestFile, playtests_of
from studio.schema.content import Content
from studio.schema.problems import StudioError


class Tables:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._tables: dict[str, Table] = {}

    def __iter__(self) -> Iterator[Table]:
        return iter(self._tables.values())

    def in_play(self) -> Table:
        """It starts where the case's last playtest left off."""
        case_id, content = self._workspace.case_id, self._workspace.find_content()
        if case_id not in self._tables:
            self._tables[case_id] = (content and self._renamed_to(content)) or Table()
        table = self._tables[case_id]
        if content and table.file is None:
            table.lay(PlaytestFile.new(self._workspace.drafts.root, content))
            try:
                for latest in self.saved_playtests(content)[:1]:
                    table.lay(PlaytestFile.open(latest))
            except StudioError as fault:
                table.notice = str(fault)
        if content:
            table.follow_renames(content)
        return table

    def saved_playtests(self, content: Content) -> list[Path]:
        return playtests_of(self._workspace.drafts.root, content, self._workspace.project.case_ids)

    def _renamed_to(self, content: Content) -> Table | None:
        for case_id, table in self._tables.items():
            is_gone = case_id not in self._workspace.project.case_ids
            if is_gone and table.file and table.content and table.content.title == content.title:
                table.file.belong_to(self._workspace.drafts.root, content)
                return self._tables.pop(case_id)
        return None
