"""The texts of new files."""

import re
from collections.abc import Mapping

from studio.language.words import main_words
from studio.project.editing.history import Texts
from studio.project.kinds import SHIPPED, Kind
from studio.project.loader import Project
from studio.project.storage import read_text, shipped_root
from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Value, plain
from studio.project.yaml_text.tree import parse
from studio.project.yaml_values import is_per_language
from studio.schema.cases import Evidence
from studio.schema.content import Content
from studio.schema.layers import Memory
from studio.schema.problems import StudioError
from studio.schema.records import composed
from studio.schema.terms import Language
from studio.schema.text import FieldPath

_LONGEST_ID = 60
_FOLDERS = {
    Kind.ARCHETYPE: "skills/archetypes",
    Kind.EMOTION: "skills/emotions",
    Kind.TACTIC: "skills/tactics",
    Kind.SUSPECT: "suspects",
    Kind.MEMORY: "memories",
    Kind.PLAN: "plans",
}


def file_id(name: str) -> str:
    """A name as it can be used for a file on any system."""
    made = "-".join(re.findall(r"\w+", composed(name).casefold().replace("'", "").replace("’", "")))
    if not made:
        raise StudioError("Give it a name with at least one letter or digit.")
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", made):
        raise StudioError(f"Windows does not allow a file called “{made}”. Choose another name.")
    return made[:_LONGEST_ID]


def refuse_if_taken(project: Project, file: str) -> None:
    stem = file.casefold().rpartition(".")[0]
    for name in (*project.files, *(problem.source.file for problem in project.unreadable)):
        if name.casefold().rpartition(".")[0] == stem:
            raise StudioError(f"{name} already exists. Choose another name.")


def new_case(project: Project, title: str, language: Language) -> Texts:
    file = f"cases/{file_id(title)}/case.yaml"
    refuse_if_taken(project, file)
    return {file: _with(_template(Kind.CASE, language), {("title",): title, ("language",): language.value})}


def new_file(
    project: Project, kind: Kind, name: str, content: Content | None, values: Mapping[str, Value]
) -> Texts:
    """`name` is what the writer calls it. Layers other than archetypes are named by their id."""
    file = _place(project, kind, name, content)
    shown = name.strip() if kind in (Kind.ARCHETYPE, Kind.SUSPECT, Kind.PLAN) else file_id(name)
    named: dict[FieldPath, Value] = {
        ("title" if kind is Kind.PLAN else "name",): shown,
        **{(key,): v for key, v in values.items()},
    }
    return {file: _with(_template(kind, content.language if content else Language.ENGLISH), named)}


def new_memory(
    project: Project,
    content: Content,
    name: str,
    model: Memory | None,
    evidence: Evidence | None,
    suspect: str,
) -> Texts:
    """A memory of the case. It is copied from `model`, fired by `evidence` and listed by `suspect`."""
    file = _place(project, Kind.MEMORY, name, content)
    source = project.file(model.file) if model else None
    text = _in_language(source.text, content.language) if source else _template(Kind.MEMORY, content.language)
    for key in ("template", "description"):
        text = edits.remove(text, (key,)) if model and key in model.sources else text
    values: dict[FieldPath, Value] = {("name",): file_id(name)}
    if evidence:
        values["triggers", "keywords"] = _keywords(evidence)
        values["triggers", "evidence_ids"] = [str(evidence.id)]
    texts: Texts = {file: _with(text, values)}
    if suspect:
        owner = content.suspect(suspect)
        listed = project.files[owner.file].text
        texts[owner.file] = edits.set_value(listed, ("memories",), [*map(str, owner.memories), file_id(name)])
    return texts


def copy_to_project(project: Project, shipped: str) -> Texts:
    file, source = shipped.removeprefix(SHIPPED), project.file(shipped)
    refuse_if_taken(project, file)
    return {file: source.text if source else ""}


def _place(project: Project, kind: Kind, name: str, content: Content | None) -> str:
    folder = _FOLDERS[kind]
    if not folder.startswith("skills/"):
        if content is None:
            raise StudioError("Make a case first, or mend its case.yaml.")
        folder = f"{content.case.file.rpartition('/')[0]}/{folder}"
    file = f"{folder}/{file_id(name)}.yaml"
    refuse_if_taken(project, file)
    return file


def _keywords(evidence: Evidence) -> list[Value]:
    """A thing's name usually ends in what it is: a "bloody carving knife" is a knife."""
    last = evidence.label.split()[-1].casefold()
    return [last if main_words(last) else evidence.label.casefold()]


def _template(kind: Kind, language: Language) -> str:
    name = f"resources/templates/{kind}.yaml"
    return _in_language(read_text(shipped_root() / name, name), language)


def _in_language(text: str, language: Language) -> str:
    """A case is written in one language, so its files start out with only that one."""
    root = parse(text)
    split = [(path, node) for path, node in root.places() if is_per_language(node)] if root else []
    return _with(
        text, {path: plain(node.child(language.value) or node.children[0]) or "" for path, node in split}
    )


def _with(text: str, values: Mapping[FieldPath, Value]) -> str:
    for path, value in values.items():
        text = edits.set_value(text, path, value)
    return text
