"""Check that every name which refers to something finds it."""

from collections.abc import Iterator

from studio.project.kinds import FileKind
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.loading.references import Usage, known_names, usages_in, usages_in_file
from studio.schema.content import Content
from studio.schema.problems import Problem, error, no_such, warning
from studio.schema.records import Document
from studio.schema.reference_types import UNCHECKED_KINDS, ReferenceKind

_DEFINED_BY_FILE = {
    ReferenceKind.ARCHETYPE: FileKind.ARCHETYPE,
    ReferenceKind.EMOTION: FileKind.EMOTION,
    ReferenceKind.TACTIC: FileKind.TACTIC,
    ReferenceKind.MEMORY: FileKind.MEMORY,
    ReferenceKind.PROFILE: FileKind.PROFILE,
    ReferenceKind.SUSPECT: FileKind.SUSPECT,
    ReferenceKind.PROOF: FileKind.SUSPECT,
}
_DEFINED_IN_CASE = (ReferenceKind.EVIDENCE, ReferenceKind.PLACE, ReferenceKind.PROMPTER)
_DEFINED_IN_TUNING = (ReferenceKind.LOCATION, ReferenceKind.APPROACH, ReferenceKind.TIME_OF_DAY)


class ReferenceChecker:
    def __init__(self, project: Project) -> None:
        self._project = project
        contents = [project.find_content(case) for case in project.case_ids]
        self._all_cases_read = all(contents)
        self._all_evidence = {item.id for content in contents if content for item in content.case.evidence}

    def broken_in(self, file: ProjectFile) -> Iterator[Problem]:
        for usage in usages_in_file(file, self._project):
            name = usage.name
            if usage.content is not None or usage.target is not ReferenceKind.EVIDENCE:
                yield from (p for p in _problems(usage) if not _names_broken_file(usage, self._project))
            elif name not in self._all_evidence and self._all_cases_read:
                yield warning("unknown-reference", name.source, f"No case has the evidence “{name}”.")


def _names_broken_file(usage: Usage, project: Project) -> bool:
    """Whether the name is defined in a file with errors, which is reported once and not at each use."""
    case_id = usage.content.id if usage.content else None
    if usage.target in _DEFINED_IN_CASE:
        return case_id is not None and project.find_content(case_id) is None
    if usage.target in _DEFINED_IN_TUNING:
        return bool(project.broken_files(FileKind.TUNING, None))
    kind = _DEFINED_BY_FILE.get(usage.target)
    name = usage.name.partition(".")[0] if usage.target is ReferenceKind.PROOF else usage.name
    return kind is not None and project.broken_file(kind, name, case_id) is not None


def broken_references_in(document: Document, content: Content) -> Iterator[Problem]:
    """Check the references of a file from outside the project, such as a plan on the command line."""
    for usage in usages_in(document, content.skills, content):
        yield from _problems(usage)


def _problems(usage: Usage) -> Iterator[Problem]:
    target, name, skills, content, owner = usage
    if target in UNCHECKED_KINDS or (target is ReferenceKind.ARCHETYPE and skills.archetype(name)):
        return
    if target in (ReferenceKind.TOPIC, ReferenceKind.SECRET) and owner is None:
        return
    known = known_names(target, skills, content, owner)
    if name not in known:
        yield error("unknown-reference", name.source, no_such(target, name, known))
