"""Check that every name which refers to something finds it."""

from collections.abc import Iterator

from studio.project.kinds import Kind
from studio.project.loader import Project
from studio.project.names import known_names
from studio.project.usages import Usage, usages, usages_in
from studio.schema.content import Content
from studio.schema.problems import Problem, error, no_such, warning
from studio.schema.records import Document, Target

_DEFINED_BY_FILE = {
    Target.ARCHETYPE: Kind.ARCHETYPE,
    Target.EMOTION: Kind.EMOTION,
    Target.TACTIC: Kind.TACTIC,
    Target.MEMORY: Kind.MEMORY,
    Target.SUSPECT: Kind.SUSPECT,
    Target.PROOF: Kind.SUSPECT,
}
_DEFINED_IN_CASE = (Target.EVIDENCE, Target.PLACE, Target.PROMPTER)
_DEFINED_IN_TUNING = (Target.LOCATION, Target.APPROACH, Target.TIME_OF_DAY)


def broken_references(project: Project) -> Iterator[Problem]:
    contents = [project.find_content(case) for case in project.case_ids]
    all_evidence = {item.id for content in contents if content for item in content.case.evidence}
    for usage in usages(project):
        name = usage.name
        if usage.content is None and usage.target is Target.EVIDENCE:
            if name not in all_evidence and all(contents):
                yield warning("unknown-reference", name.source, f"No case has the evidence “{name}”.")
        else:
            yield from (problem for problem in _problems(usage) if not _names_broken_file(usage, project))


def _names_broken_file(usage: Usage, project: Project) -> bool:
    """A file with errors is reported once, and not again wherever it is named."""
    case_id = usage.content.id if usage.content else None
    if usage.target in _DEFINED_IN_CASE:
        return case_id is not None and project.find_content(case_id) is None
    if usage.target in _DEFINED_IN_TUNING:
        return bool(project.broken_files(Kind.TUNING, None))
    kind = _DEFINED_BY_FILE.get(usage.target)
    name = usage.name.partition(".")[0] if usage.target is Target.PROOF else usage.name
    return kind is not None and project.broken_file(kind, name, case_id) is not None


def broken_references_in(document: Document, content: Content) -> Iterator[Problem]:
    """For a file from outside the project, such as a plan named on the command line."""
    for usage in usages_in(document, content.skills, content):
        yield from _problems(usage)


def _problems(usage: Usage) -> Iterator[Problem]:
    target, name, skills, content, suspect = usage
    if target is Target.ARCHETYPE and skills.archetype(name):
        return
    if target in (Target.TOPIC, Target.SECRET) and suspect is None:
        return
    known = known_names(target, skills, content, suspect)
    if name not in known:
        yield error("unknown-reference", name.source, no_such(target, name, known))
