"""Tell from two states of a project's files what was renamed between them, however that was done."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Set
from dataclasses import dataclass, field

from studio.project.kinds import FileKind
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.storage.rename_log import Rename, RenameKind
from studio.schema.cases import Case, Suspect
from studio.schema.terms import Language

# As in git, one thing is another renamed if they have half their parts in common.
_MIN_SIMILARITY = 0.5


@dataclass
class CaseFiles:
    case: ProjectFile | None = None
    suspects: dict[str, ProjectFile] = field(default_factory=dict)


def case_files(project: Project) -> dict[str, CaseFiles]:
    cases: dict[str, CaseFiles] = defaultdict(CaseFiles)
    for file in project.files.values():
        if file.case and file.kind is FileKind.CASE:
            cases[file.case].case = file
        elif file.case and file.kind is FileKind.SUSPECT:
            cases[file.case].suspects[file.stem] = file
    return dict(cases)


def detect_renames(
    before: Mapping[str, CaseFiles], project: Project
) -> tuple[list[Rename], dict[str, CaseFiles]]:
    """The renames, and the files to compare with next. A half-typed file keeps its last whole version."""
    after = case_files(project)
    gone, added = (
        {key: _lines(files.case, *files.suspects.values()) for key, files in one.items() if key not in other}
        for one, other in ((before, after), (after, before))
    )
    moved = _pairs(gone, added)
    renames = [Rename(what=RenameKind.CASE, old=old, new=new) for new, old in moved.items()]
    for key, files in after.items():
        if (earlier := before.get(moved.get(key, key))) and earlier != files:
            language = project.partial_content(key).language
            found = [*_in_case_file(earlier, files, language), *_in_suspects(earlier, files, language)]
            renames += [
                Rename(what=what, case=key, old=old, new=new) for what, old, new in found if old != new
            ]
    return renames, after


def _in_case_file(
    before: CaseFiles, after: CaseFiles, language: Language
) -> Iterator[tuple[RenameKind, str, str]]:
    old, new = (_whole_case(files.case, language) for files in (before, after))
    if new is None:
        after.case = before.case
    elif old is not None:
        if old.title and new.title:
            yield RenameKind.TITLE, str(old.title), str(new.title)
        was, now = (
            {
                str(item.id): {place, ("name", item.name), ("description", item.description)}
                for place, item in enumerate(case.evidence)
            }
            for case in (old, new)
        )
        yield from ((RenameKind.EVIDENCE, first, second) for second, first in _pairs(was, now).items())


def _in_suspects(
    before: CaseFiles, after: CaseFiles, language: Language
) -> Iterator[tuple[RenameKind, str, str]]:
    was, now = ({key: _lines(file) for key, file in files.suspects.items()} for files in (before, after))
    moved = _pairs(was, now)
    yield from ((RenameKind.SUSPECT, old, new) for new, old in moved.items())
    for key, file in after.suspects.items():
        earlier = before.suspects.get(moved.get(key, key))
        if earlier and earlier is not file and (old_name := _name(earlier, language)):
            if new_name := _name(file, language):
                yield RenameKind.NAME, old_name, new_name
            elif key not in moved:
                after.suspects[key] = earlier


def _whole_case(file: ProjectFile | None, language: Language) -> Case | None:
    """The case, or None while it has errors or an id that is being typed is blank or equals another."""
    case = file.parsed(language).document if file else None
    if not isinstance(case, Case):
        return None
    return case if len({item.id for item in case.evidence if item.id}) == len(case.evidence) else None


def _name(file: ProjectFile, language: Language) -> str:
    suspect = file.parsed(language).document
    return str(suspect.name) if isinstance(suspect, Suspect) else ""


def _lines(*files: ProjectFile | None) -> set[str]:
    return {line.strip() for file in files if file for line in file.text.splitlines()} - {""}


def _pairs(before: Mapping[str, Set[Hashable]], after: Mapping[str, Set[Hashable]]) -> dict[str, str]:
    """Map each new id to the most similar id that is gone, if any is similar enough."""
    similarity = [
        (len(before[old] & after[new]) / max(len(before[old]), len(after[new]), 1), new, old)
        for old in before.keys() - after.keys()
        for new in after.keys() - before.keys()
    ]
    pairs: dict[str, str] = {}
    for shared, new, old in sorted(similarity, reverse=True):
        if shared >= _MIN_SIMILARITY and new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs
