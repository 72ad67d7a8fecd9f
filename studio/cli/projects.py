"""Open the project that a command names, and find its case, suspect or plan."""

from argparse import Namespace
from collections.abc import Collection
from os.path import realpath
from pathlib import Path

from studio.cli.output import complain
from studio.project.checks import check
from studio.project.checks.cases import plan_problems
from studio.project.checks.references import broken_references_in
from studio.project.kinds import FileKind, kind_of
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.storage.folder import read_text
from studio.project.storage.preferences import remove_leftovers_in_home
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import StudioError, UnknownName, UsageError
from studio.schema.text import to_nfc


def open_project(path: Path, warn_about: FileKind | None = None) -> tuple[Project, bool]:
    """Return the project and whether it has errors, which are printed. Its sound files still work."""
    remove_leftovers_in_home()
    project = Project.open(path)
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
    """Return the name if it is known. An unknown one is wrong usage, unless its file has errors."""
    if name in known:
        return name
    if file := project.broken_file(kind, name, content.id):
        raise StudioError(f"{file} has errors, so this {kind} cannot be used.")
    raise UnknownName(kind, name, known)


def chosen_suspect(project: Project, content: Content, name: str) -> str:
    return chosen(FileKind.SUSPECT, name, content.suspects, project, content)


def plan_path(typed: str, root: Path, case: str) -> Path | None:
    folders = (Path(), root, root / "cases" / case, root / "cases" / case / "plans")
    paths = (folder / typed for folder in folders)
    # Not is_file(): a plan may come through a pipe.
    return next((path for path in paths if path.exists() and not path.is_dir()), None)


def chosen_plan(typed: str, root: Path, project: Project, content: Content) -> Plan:
    path = plan_path(typed, root, content.id)
    if path is None:
        # A bundle's plans are not on disk, but keep their files' names.
        bundled = (key for key, plan in content.plans.items() if f"/{plan.file}".endswith(f"/{typed}"))
        name = next(bundled, to_nfc(typed))
        return content.plans[chosen(FileKind.PLAN, name, content.plans, project, content)]
    # The case's own plans are already checked, and their problems reported.
    own = {realpath(root / plan.file): plan for plan in content.plans.values()}
    if plan := own.get(realpath(path)):
        return plan
    broken = project.broken_files(FileKind.PLAN, content.id)
    if realpath(path) in (realpath(root / file) for file in broken):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return _outside_plan(path, typed, content)


def _outside_plan(path: Path, typed: str, content: Content) -> Plan:
    reading = ProjectFile(typed, read_text(path, typed), FileKind.PLAN).parsed(content.language)
    plan = reading.document
    problems = [*reading.problems, *(broken_references_in(plan, content) if plan else ())]
    problems += plan_problems(plan) if isinstance(plan, Plan) else ()
    for problem in problems:
        complain(problem)
    if not isinstance(plan, Plan) or any(problem.is_error for problem in problems):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return plan
