"""Find what refers to something, and rename it together with every reference."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from studio.project.editing.creating import file_id, refuse_if_taken
from studio.project.editing.history import Texts
from studio.project.files import ProjectFile
from studio.project.kinds import Kind, is_shipped
from studio.project.loader import Project
from studio.project.skills import read
from studio.project.usages import Usage, usages
from studio.project.yaml_text import edits
from studio.project.yaml_text.tree import parse
from studio.schema.content import archetype_key
from studio.schema.problems import StudioError
from studio.schema.records import Document, Target, canonical_key
from studio.schema.terms import Language, State
from studio.schema.text import FieldPath

_FILE_TARGETS = {
    Kind.ARCHETYPE: Target.ARCHETYPE,
    Kind.EMOTION: Target.EMOTION,
    Kind.TACTIC: Target.TACTIC,
    Kind.MEMORY: Target.MEMORY,
    Kind.SUSPECT: Target.SUSPECT,
}
_LISTED_TARGETS = {
    (Kind.CASE, "evidence"): Target.EVIDENCE,
    (Kind.CASE, "places"): Target.PLACE,
    (Kind.SUSPECT, "testimony"): Target.TOPIC,
    (Kind.SUSPECT, "secrets"): Target.SECRET,
}
_NAMED_BY_KEY = (Kind.EMOTION, Kind.TACTIC, Kind.MEMORY)
_ALSO_NAMED_AS = {
    Target.EVIDENCE: (Target.PROMPTER, Target.PROOF),
    Target.TOPIC: (Target.PROMPTER, Target.PROOF),
    Target.SECRET: (Target.PROOF,),
    Target.SUSPECT: (Target.PROOF, Target.PERSON),
    Target.PLACE: (Target.SPOT,),
    Target.MEMORY: (Target.LAYER,),
    Target.TACTIC: (Target.LAYER,),
    Target.EMOTION: (Target.LAYER,),
    Target.ARCHETYPE: (Target.LAYER,),
}


@dataclass(frozen=True)
class Definition:
    target: Target | None
    """None for a file that nothing refers to by name, such as a plan."""
    name: str
    file: ProjectFile
    path: FieldPath | None = None
    """Where its name is written, unless only the file's name gives it."""

    @property
    def is_whole_file(self) -> bool:
        return self.target not in _LISTED_TARGETS.values()


def definition_at(project: Project, name: str, path: FieldPath = ()) -> Definition | None:
    """The entry with an id that a place lies in or, failing that, the file itself."""
    file = project.file(name)
    if file is None or file.kind is None:
        return None
    target = _LISTED_TARGETS.get((file.kind, canonical_key(str(path[0])))) if path else None
    id_path = (*path[: 2 if path[1:2] and isinstance(path[1], int) else 1], "id")
    if target and file.root and (node := file.root.find(id_path)):
        return Definition(target, node.value, file, id_path)
    if file.kind in _NAMED_BY_KEY and file.stated_name:
        if file.kind is Kind.EMOTION and file.stated_name.upper() in State.__members__:
            return Definition(None, file.stem, file)
        return Definition(_FILE_TARGETS[file.kind], file.stated_name, file, ("name",))
    return Definition(_FILE_TARGETS.get(file.kind), (file.kind is Kind.CASE and file.case) or file.stem, file)


def usages_of(project: Project, defined: Definition) -> list[Usage]:
    targets = (defined.target, *_ALSO_NAMED_AS.get(defined.target, ())) if defined.target else ()
    return [usage for usage in usages(project) if usage.target in targets and _refers(usage, defined)]


def rename(project: Project, defined: Definition, typed: str) -> Texts:
    """Every change that a rename makes. If a file moves, its new name comes first."""
    file = defined.file
    new = file_id(typed) if defined.is_whole_file else typed.strip()
    if new == defined.name:
        return {}
    _refuse_unsafe(project, defined, new)
    if file.kind is Kind.CASE and defined.is_whole_file:
        return _moved_case(project, file, new)
    texts: dict[str, str] = {}
    for usage in reversed(usages_of(project, defined)):
        name = usage.name.source.file
        # The skills serve every case, and another may have evidence of the same id.
        shared = usage.content is None and defined.target is Target.EVIDENCE and _elsewhere(project, defined)
        texts[name] = _follow(texts.get(name, project.files[name].text), usage, defined, new, shared)
    own = texts.get(file.name, file.text)
    texts[file.name] = edits.set_value(own, defined.path, new) if defined.path else own
    folder, _, old_name = file.name.rpartition("/")
    moved = f"{folder}/{new}.{old_name.rpartition('.')[2]}"
    if not defined.is_whole_file or moved == file.name:
        return dict(texts)
    refuse_if_taken(project, moved)
    return {moved: texts[file.name], **texts, file.name: None}


def _refers(usage: Usage, defined: Definition) -> bool:
    file, name, skills = defined.file, str(usage.name), usage.skills
    layers: dict[Target, Callable[[str], Document | None]] = {
        Target.MEMORY: (usage.content or skills).memories.get,
        Target.TACTIC: skills.tactics.get,
        Target.EMOTION: skills.variants.get,
        Target.ARCHETYPE: skills.archetype,
    }
    if defined.target in layers:
        found = layers[defined.target](name)
        return found is not None and found.file == file.name
    if usage.content is None or usage.content.id != file.case:
        return usage.content is None and defined.target is Target.EVIDENCE and name == defined.name
    if usage.target is Target.PROOF and defined.target is Target.SUSPECT:
        return name.startswith(f"{defined.name}.")
    if defined.target in (Target.TOPIC, Target.SECRET):
        if usage.target is Target.PROOF:
            return name == f"{file.stem}.{defined.name}"
        return name == defined.name and usage.suspect is not None and usage.suspect.file == file.name
    return name == defined.name


def _follow(text: str, usage: Usage, defined: Definition, new: str, keep_old: bool) -> str:
    old, path = str(usage.name), usage.name.source.path
    if defined.target is Target.ARCHETYPE and archetype_key(old) != archetype_key(defined.name):
        return text  # It uses one of the archetype's other names, which stay.
    if usage.target is Target.PROOF and defined.target is not Target.EVIDENCE:
        is_owner = defined.target is Target.SUSPECT
        new = new + old.removeprefix(defined.name) if is_owner else f"{defined.file.stem}.{new}"
    root = parse(text)
    node = root.find(path) if root else None
    if root is None or node is None:
        return text
    if path[-1] == old and old != node.value.strip():
        return edits.rename_key(text, path, new)
    words = [word.strip() for word in node.value.split(",")]
    if old not in words:
        return text  # It is an alias of a place that has already been renamed.
    path = next(place for place, written in root.places() if written is (node.original or node))
    if keep_old and isinstance(path[-1], int):
        return edits.insert_item(text, path[:-1], path[-1] + 1, new)
    replacement = f"{old}, {new}" if keep_old else new
    return edits.set_value(text, path, ", ".join(replacement if w == old else w for w in words))


def _elsewhere(project: Project, defined: Definition) -> bool:
    others = (project.find_content(case) for case in project.case_ids if case != defined.file.case)
    return any(item.id == defined.name for content in others if content for item in content.case.evidence)


def _moved_case(project: Project, case: ProjectFile, new: str) -> Texts:
    refuse_if_taken(project, f"cases/{new}/case.yaml")
    files = sorted(project.files_of(case.case), key=lambda file: file is not case)
    moved: Texts = {f"cases/{new}/{file.name.split('/', 2)[2]}": file.text for file in files}
    return moved | {file.name: None for file in files}


def _refuse_unsafe(project: Project, defined: Definition, new: str) -> None:
    file = defined.file
    if is_shipped(file.name) or file.kind is Kind.JUDGE_PROMPT:
        raise StudioError("The studio finds this file by its name, so it cannot be renamed.")
    if not new or "," in new:
        raise StudioError("An id cannot be blank or hold a comma.")
    if new in _neighbours(project, defined):
        raise StudioError(f"There is already a {defined.target} called “{new}”.")
    for other in _unreadable(project, defined):
        raise StudioError(
            f"{other.name} has errors and mentions “{defined.name}”. Mend it first, so that it can follow."
        )


def _neighbours(project: Project, defined: Definition) -> list[str]:
    root = defined.file.root
    if defined.is_whole_file or root is None or defined.path is None:
        same_kind = (
            f
            for f in project.files_of(defined.file.case)
            if f.kind is defined.file.kind and f is not defined.file
        )
        return [file.stated_name for file in same_kind] if defined.path else []
    entries = root.child(defined.path[0])
    return [node.value for entry in (entries.children if entries else ()) if (node := entry.child("id"))]


def _unreadable(project: Project, defined: Definition) -> Iterator[ProjectFile]:
    for file in project.files.values():
        in_scope = file is not defined.file and defined.file.case in (None, file.case) and defined.target
        mentions = in_scope and file.kind is not Kind.JUDGE_PROMPT and defined.name in file.text
        if mentions and read(file, Language.ENGLISH).document is None:
            yield file
