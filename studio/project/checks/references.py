"""Check that every name which refers to something finds it."""

from collections.abc import Iterator

from studio.project.loader import Project
from studio.project.names import known_names
from studio.project.skills import read
from studio.project.usages import Usage, usages, usages_in
from studio.schema.content import Content
from studio.schema.problems import Problem, error, no_such, warning
from studio.schema.records import Document, Target, file_stem
from studio.schema.terms import Language

_FILE_TARGETS = (Target.ARCHETYPE, Target.EMOTION, Target.TACTIC, Target.MEMORY, Target.SUSPECT, Target.PROOF)


def broken_references(project: Project) -> Iterator[Problem]:
    # A file with errors is reported once, and not again wherever it is named.
    broken = {file.stem for file in project.files.values() if not read(file, Language.ENGLISH).document}
    broken |= {file_stem(problem.source.file) for problem in project.unreadable}
    contents = [content for case in project.case_ids if (content := project.find_content(case))]
    all_evidence = {item.id for content in contents for item in content.case.evidence}
    for usage in usages(project):
        name = usage.name
        if usage.target in _FILE_TARGETS and broken & {name, name.partition(".")[0]}:
            continue
        if usage.content is None and usage.target is Target.EVIDENCE:
            if name not in all_evidence:
                yield warning("unknown-reference", name.source, f"No case has the evidence “{name}”.")
        else:
            yield from _problems(usage)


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
