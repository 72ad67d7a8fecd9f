"""Find what is wrong with a project. One bad file never hides the others."""

from collections.abc import Iterator

from studio.project.checks.cases import case_problems
from studio.project.checks.layers import band_problems, layer_problems, shadowed_layers
from studio.project.checks.references import broken_references
from studio.project.kinds import Kind
from studio.project.loader import Project
from studio.project.skills import documents, read
from studio.schema.layers import LayerFile
from studio.schema.problems import Problem, error
from studio.schema.terms import Language
from studio.schema.text import Source


def check(project: Project) -> list[Problem]:
    """Errors first, then in file order."""
    found = dict.fromkeys([*project.unreadable, *_problems(project)])
    return sorted(found, key=lambda problem: (not problem.is_error, problem.source.file, problem.source.line))


def _problems(project: Project) -> Iterator[Problem]:
    for file in project.files.values():
        for language in Language:
            yield from read(file, language).problems
    for language in Language:
        for layer in documents(project.files.values(), LayerFile, language):
            yield from layer_problems(layer)
    yield from band_problems(project.skills(Language.ENGLISH))
    yield from broken_references(project)
    for case_id in (None, *project.case_ids):
        yield from shadowed_layers(project.files_of(case_id))
    for case_id in project.case_ids:
        content = project.partial_content(case_id)
        is_playable = project.find_content(case_id) is not None
        whole = is_playable and not project.broken_files(Kind.SUSPECT, case_id)
        yield from case_problems(content, whole)
        if not is_playable and project.files_of(case_id) and not project.broken_files(Kind.CASE, case_id):
            source = Source(project.files_of(case_id)[0].name)
            yield error("no-case-file", source, f"The folder cases/{case_id} has no case.yaml.")
