"""Every place in a project that refers to something by name, with the scope in which it is looked up."""

from collections.abc import Iterator
from typing import NamedTuple

from studio.project.files import ProjectFile
from studio.project.kinds import is_case_skill
from studio.project.loader import Project
from studio.project.skills import read
from studio.schema.cases import Suspect
from studio.schema.content import Content, Skills
from studio.schema.plans import Plan
from studio.schema.records import Document, ReferenceKind, canonical_key
from studio.schema.scenes import Scene
from studio.schema.shapes import references
from studio.schema.terms import Language
from studio.schema.text import FieldPath, Text


class Usage(NamedTuple):
    target: ReferenceKind
    name: Text
    skills: Skills
    content: Content | None
    owner: Suspect | Scene | None


def usages_in_file(file: ProjectFile, project: Project) -> Iterator[Usage]:
    content = project.partial_content(file.case) if file.case else None
    skills = content.skills if content else project.skills(Language.ENGLISH)
    if document := read(file, content.language if content else Language.ENGLISH).document:
        yield from usages_in(document, skills, None if is_case_skill(file.name) else content)


def usages_in(document: Document, skills: Skills, content: Content | None) -> Iterator[Usage]:
    for target, name in references(document):
        if name.source.file == document.file:
            yield Usage(target, name, skills, content, owner_at(document, name.source.path, content))


def owner_at(document: Document | None, path: FieldPath, content: Content | None) -> Suspect | Scene | None:
    """The suspect or scene whose topics, secrets or vignettes a field means. In a plan it varies by step."""
    if isinstance(document, Suspect | Scene):
        return document
    if not isinstance(document, Plan) or content is None:
        return None
    in_steps = bool(path) and canonical_key(str(path[0])) == "steps"
    step = next((index for index in path[1:3] if isinstance(index, int)), 0) if in_steps else -1
    named = [document.suspect, *(earlier.suspect for earlier in document.steps[: step + 1])]
    return content.suspects.get(next(filter(None, reversed(named)), ""))
