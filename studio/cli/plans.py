"""Find the plan that a command names: one of the case's, or a file from anywhere."""

from os.path import realpath
from pathlib import Path

from studio.cli.opening import chosen
from studio.cli.output import complain
from studio.project.checks.cases import plan_problems
from studio.project.checks.references import broken_references_in
from studio.project.files import ProjectFile
from studio.project.kinds import FileKind
from studio.project.loader import Project
from studio.project.storage import read_text
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import StudioError
from studio.schema.records import composed


def plan_path(typed: str, root: Path, case: str) -> Path | None:
    folders = (Path(), root, root / "cases" / case, root / "cases" / case / "plans")
    paths = (folder / typed for folder in folders)
    # Not is_file(): a plan may come through a pipe.
    return next((path for path in paths if path.exists() and not path.is_dir()), None)


def chosen_plan(typed: str, root: Path, project: Project, content: Content) -> Plan:
    path = plan_path(typed, root, content.id)
    if path is None:
        # A bundle's plans are not on disk, but keep their files' names.
        bundled = (
            key
            for key, plan in content.plans.items()
            if plan.file.endswith(f"/{typed}") or plan.file == typed
        )
        name = next(bundled, composed(typed))
        return content.plans[chosen(FileKind.PLAN, name, content.plans, project, content)]
    # The case's own plans are already checked, and their problems reported.
    own = {realpath(root / plan.file): plan for plan in content.plans.values()}
    if plan := own.get(realpath(path)):
        return plan
    if any(
        realpath(root / file) == realpath(path) for file in project.broken_files(FileKind.PLAN, content.id)
    ):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return _outside_plan(path, typed, content)


def _outside_plan(path: Path, typed: str, content: Content) -> Plan:
    reading = ProjectFile(typed, read_text(path, typed), FileKind.PLAN).reading(content.language)
    plan = reading.document
    problems = [*reading.problems, *(broken_references_in(plan, content) if plan else ())]
    problems += plan_problems(plan) if isinstance(plan, Plan) else ()
    for problem in problems:
        complain(problem)
    if not isinstance(plan, Plan) or any(problem.is_error for problem in problems):
        raise StudioError(f"{typed} has errors, so it cannot be played.")
    return plan
