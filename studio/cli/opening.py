"""Open the project that a command names, and find the case or the suspect in it."""

from argparse import Namespace
from collections.abc import Collection

from studio.cli.output import complain
from studio.project.checks import check
from studio.project.kinds import FileKind, kind_of
from studio.project.loader import Project
from studio.project.preferences import remove_leftovers_in_home
from studio.schema.content import Content
from studio.schema.problems import StudioError, UnknownName, UsageError


def open_project(arguments: Namespace, warn_about: FileKind | None = None) -> tuple[Project, bool]:
    """The project, and whether it has errors. They are reported, and whatever is whole still works."""
    remove_leftovers_in_home()
    project = Project.open(arguments.project)
    problems = check(project)
    for problem in problems:
        is_wanted = problem.code == "empty-file" or kind_of(problem.source.file, None) is warn_about
        if problem.is_error or (warn_about and is_wanted):
            complain(problem)
    return project, any(problem.is_error for problem in problems)


def require_folder(arguments: Namespace) -> None:
    if arguments.project.is_file():
        raise UsageError(f"{arguments.project} is a file, and this command needs a project's folder.")


def chosen_case(project: Project, arguments: Namespace) -> Content:
    if not arguments.case and len(project.case_ids) != 1:
        raise UsageError(
            f"Name a case with --case. The project has: {', '.join(project.case_ids) or 'none'}."
        )
    return project.content(arguments.case or project.case_ids[0])


def chosen(kind: FileKind, name: str, known: Collection[str], project: Project, content: Content) -> str:
    """A name that nothing answers to is wrong usage, unless its file is there and has errors."""
    if name in known:
        return name
    if file := project.broken_file(kind, name, content.id):
        raise StudioError(f"{file} has errors, so this {kind} cannot be used.")
    raise UnknownName(kind, name, known)


def chosen_suspect(project: Project, content: Content, name: str) -> str:
    return chosen(FileKind.SUSPECT, name, content.suspects, project, content)
