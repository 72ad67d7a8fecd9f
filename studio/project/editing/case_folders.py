"""Move what a renamed case's folder holds besides the project's files, such as playtests and images."""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from studio.project.atomic import explain_os_error
from studio.project.kinds import is_project_file
from studio.project.storage import case_folder


def move_other_files(root: Path, old: str, new: str) -> None:
    """Move a renamed case's playtests, images and the like. A file whose name is taken gets a number."""
    source, target = case_folder(root, old), case_folder(root, new)
    for directory, subfolders, files in os.walk(source, topdown=False):
        folder = Path(directory)
        for path in (folder / name for name in (*files, *subfolders)):
            name = path.relative_to(root).as_posix()
            is_own = is_project_file(name) and "/." not in name
            if not is_own and (path.is_symlink() or path.is_file()):
                _move(path, target / path.relative_to(source))
        with suppress(OSError):  # A new case may have taken the old id.
            folder.rmdir()


def _move(path: Path, target: Path) -> None:
    numbered = (target.with_stem(f"{target.stem}-{number}") for number in count(2))
    with explain_os_error(f"move {path} to {target.parent}"):
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(next(free for free in chain([target], numbered) if not os.path.lexists(free)))
