"""Find what a case, a suspect or a piece of evidence that was recorded earlier is called now."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from studio.project.loading.project import Project
from studio.project.storage.rename_log import Rename, RenameKind, read_renames
from studio.schema.content import Content

_TO_THE_SECOND = len("2025-01-31T12:00:00")


class CurrentIds:
    """Looks up today's id from what a record holds: the id, the name if any, and the time in ISO 8601.

    The name and the time tell a renamed thing from a newer one that has taken its old id. No time counts as
    earlier than every rename. What cannot be found keeps its id.
    """

    def __init__(self, project: Project, renames: Sequence[Rename]) -> None:
        self.project = project
        self.renames = renames
        self._by_case: dict[tuple[RenameKind, str], list[Rename]] = {}

    @classmethod
    def read(cls, root: Path, project: Project) -> "CurrentIds":
        return cls(project, read_renames(root))

    def content(self, case: str) -> Content | None:
        return self.project.partial_content(case) if case in self.project.case_ids else None

    def case(self, key: str, title: str = "", time: str = "") -> str:
        cases, renames = self.project.case_ids, self._of_cases
        if key in cases and not _indexes_after(time, key, renames):
            return key  # Without reading every case for its title.
        titles = {case: str(self.project.partial_content(case).title) for case in cases}
        title_renames = [one for one in self.renames if one.what is RenameKind.TITLE]
        return _by_id(key, title, time, renames, titles) or _by_name(title, title_renames, titles) or key

    def suspect(self, content: Content, key: str, name: str = "", time: str = "") -> str:
        names = dict.fromkeys(content.broken_suspects, "")
        names |= {other: str(suspect.name) for other, suspect in content.suspects.items()}
        found = _by_id(key, name, time, self._within(content.id, RenameKind.SUSPECT), names)
        return found or _by_name(name, self._within(content.id, RenameKind.NAME), names) or key

    def evidence(self, content: Content, key: str, name: str = "", time: str = "") -> str:
        names = {str(item.id): str(item.label) for item in content.case.evidence}
        found = _by_id(key, name, time, self._within(content.id, RenameKind.EVIDENCE), names)
        return found or _by_name(name, (), names) or key

    @cached_property
    def _of_cases(self) -> list[Rename]:
        return [one for one in self.renames if one.what is RenameKind.CASE]

    def _within(self, case: str, what: RenameKind) -> list[Rename]:
        if (what, case) not in self._by_case:
            found, later = [], list[Rename]()
            for one in reversed(self.renames):
                if one.what is RenameKind.CASE:
                    later.insert(0, one)
                elif one.what is what and case in rename_chain(one.case, later):
                    found.append(one)
            self._by_case[what, case] = found[::-1]
        return self._by_case[what, case]


NO_RENAMES = CurrentIds(Project(()), ())


def rename_chain(key: str, renames: Sequence[Rename]) -> list[str]:
    """An id or name, followed by each later one that these renames give to the same thing."""
    keys, is_saved = [key], False
    for one in renames:
        if one.old == keys[-1] and not (one.unsaved and is_saved):
            keys.append(one.new)
            is_saved = not one.unsaved
    return keys


def _indexes_after(time: str, key: str, renames: Sequence[Rename]) -> list[int]:
    """The indexes of the renames that took this id away after a time. Both times count as local."""
    return [
        index
        for index, one in enumerate(renames)
        if one.old == key and not one.unsaved and one.time[:_TO_THE_SECOND] >= time[:_TO_THE_SECOND]
    ]


def _by_id(key: str, name: str, time: str, renames: Sequence[Rename], names: Mapping[str, str]) -> str | None:
    later = _indexes_after(time, key, renames)
    if key in names and (not later or (name and names[key] == name)):
        return key
    # A game may go on using an id after it has gone.
    starts = later or [index for index, one in enumerate(renames) if one.old == key][-1:]
    # The latest that exists, since a rename may have been logged and then not saved.
    found = (
        one for start in starts for one in reversed(rename_chain(key, renames[start:])[1:]) if one in names
    )
    return next(found, key if key in names else None)


def _by_name(name: str, renames: Sequence[Rename], names: Mapping[str, str]) -> str | None:
    for known_as in rename_chain(name, renames) if name else ():
        if len(matches := [key for key in names if names[key] == known_as]) == 1:
            return matches[0]
    return None
