"""Search every file of a project, unsaved edits included."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.schema.text import Source, to_nfc


class Hit(NamedTuple):
    source: Source
    text: str


def search_by_file(project: Project, typed: str) -> Iterator[list[Hit]]:
    """Yield each file's hits, in keys and comments too. A phrase in a value is found across a line break."""
    wanted = _folded(typed)
    if not wanted:
        return
    # Files are sifted by one word, since quotes are escaped in them, and a backslash can spell anything.
    word = max(re.findall(r"\w+", wanted), key=len, default="")
    for name in sorted(project.files):
        file = project.files[name]
        may_have = "\\" in file.text or word in _folded(file.text)
        yield sorted(_hits(file, wanted), key=lambda hit: hit.source.line) if may_have else []


def _hits(file: ProjectFile, wanted: str) -> Iterator[Hit]:
    covered: set[int] = set()
    for path, node in file.root.walk_paths() if file.root else ():
        if wanted in _folded(node.value):
            covered.update(range(node.line, node.line + file.text.count("\n", node.start, node.end - 1) + 1))
            yield Hit(Source(file.name, node.line, path), " ".join(node.value.split()))
    for number, line in enumerate(file.text.split("\n"), 1):
        if number not in covered and wanted in _folded(line):
            yield Hit(Source(file.name, number), line.strip())


def _folded(text: str) -> str:
    return " ".join(to_nfc(text).casefold().split())
