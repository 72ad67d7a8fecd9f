"""Find what refers to something, and rename it together with every reference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from studio.project.editing.creating import file_id, layer_named, refuse_if_reserved, refuse_if_taken
from studio.project.editing.drafts import Texts
from studio.project.kinds import FileKind, case_of, is_shipped
from studio.project.loading.project import Project
from studio.project.loading.project_file import ProjectFile
from studio.project.loading.references import Usage, known_names, usages_in_file
from studio.project.loading.skills import parse_file
from studio.project.yaml_text import edits
from studio.project.yaml_text.tree import parse
from studio.schema.cases import ANY_EVIDENCE
from studio.schema.content import archetype_key
from studio.schema.problems import StudioError
from studio.schema.records import canonical_key
from studio.schema.reference_types import ReferenceKind
from studio.schema.shapes import references
from studio.schema.terms import Language, QuestionType, State
from studio.schema.text import FieldPath

_FILE_TARGETS = {
    FileKind.ARCHETYPE: ReferenceKind.ARCHETYPE,
    FileKind.EMOTION: ReferenceKind.EMOTION,
    FileKind.TACTIC: ReferenceKind.TACTIC,
    FileKind.MEMORY: ReferenceKind.MEMORY,
    FileKind.PROFILE: ReferenceKind.PROFILE,
    FileKind.SUSPECT: ReferenceKind.SUSPECT,
}
_LISTED_TARGETS = {
    (FileKind.CASE, "evidence"): ReferenceKind.EVIDENCE,
    (FileKind.CASE, "places"): ReferenceKind.PLACE,
    (FileKind.SUSPECT, "testimony"): ReferenceKind.TOPIC,
    (FileKind.SUSPECT, "secrets"): ReferenceKind.SECRET,
    (FileKind.SCENE, "vignettes"): ReferenceKind.VIGNETTE,
}
_NAMED_BY_KEY = (FileKind.EMOTION, FileKind.TACTIC, FileKind.MEMORY, FileKind.PROFILE)
_ALSO_NAMED_AS: dict[ReferenceKind | None, tuple[ReferenceKind, ...]] = {
    ReferenceKind.EVIDENCE: (ReferenceKind.PROMPTER, ReferenceKind.PROOF),
    ReferenceKind.TOPIC: (ReferenceKind.PROMPTER, ReferenceKind.PROOF),
    ReferenceKind.SECRET: (ReferenceKind.PROOF,),
    ReferenceKind.SUSPECT: (ReferenceKind.PROOF, ReferenceKind.PERSON),
    ReferenceKind.PLACE: (ReferenceKind.SPOT,),
    ReferenceKind.MEMORY: (ReferenceKind.LAYER,),
    ReferenceKind.TACTIC: (ReferenceKind.LAYER,),
    ReferenceKind.EMOTION: (ReferenceKind.LAYER,),
    ReferenceKind.ARCHETYPE: (ReferenceKind.LAYER,),
}


@dataclass(frozen=True)
class Definition:
    target: ReferenceKind | None
    """The kind of reference that names it. None for a file that nothing refers to, such as a plan."""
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
        if file.kind is FileKind.EMOTION and file.stated_name.upper() in State.__members__:
            return Definition(None, file.stem, file)
        return Definition(_FILE_TARGETS[file.kind], file.stated_name, file, ("name",))
    return Definition(
        _FILE_TARGETS.get(file.kind), (file.kind is FileKind.CASE and file.case) or file.stem, file
    )


def find_again(before: Project, after: Project, defined: Definition) -> Definition | None:
    """Find a definition again after some edits, which may have moved or renamed it, or its file."""
    old = defined.file
    file = after.file(old.name)
    if file is None:
        new = [one for name, one in after.files.items() if name not in before.files and one.kind is old.kind]
        # Many files move when their case is renamed, and each keeps its own name.
        file = new[0] if len(new) == 1 else next((one for one in new if one.stem == old.stem), None)
    if file is None or defined.is_whole_file or defined.path is None:
        return definition_at(after, file.name) if file else None
    entries = file.root.child(defined.path[0]) if file.root else None
    places = [(defined.path[0], index) for index in range(len(entries.children) if entries else 0)]
    found = (definition_at(after, file.name, place) for place in (defined.path, *places))
    listed = [one for one in found if one and one.target is defined.target]
    others = _sibling_names(before, defined)
    renamed = (one for one in listed if one.path == defined.path and one.name not in others)
    return next((one for one in listed if one.name == defined.name), None) or next(renamed, None)


def usages_of(project: Project, defined: Definition) -> list[Usage]:
    return [usage for found in usages_by_file(project, defined) for usage in found]


def usages_by_file(project: Project, defined: Definition) -> Iterator[list[Usage]]:
    targets = (defined.target, *_ALSO_NAMED_AS.get(defined.target, ())) if defined.target else ()
    for file in project.files.values():
        yield [
            one for one in usages_in_file(file, project) if one.target in targets and _refers(one, defined)
        ]


def rename(project: Project, defined: Definition, typed: str) -> Texts:
    """Every change that a rename makes. If a file moves, its new name comes first."""
    file = defined.file
    new = file_id(typed) if defined.is_whole_file else typed.strip()
    if new == defined.name:
        return {}
    _refuse_unsafe(project, defined, new)
    if file.kind is FileKind.CASE and defined.is_whole_file:
        return _moved_case(project, file, new)
    usages = [] if _owns_no_references(project, defined) else usages_of(project, defined)
    texts = update_references(project, defined, new, usages)
    own = texts.get(file.name, file.text)
    texts[file.name] = edits.set_value(own, defined.path, new) if defined.path else own
    folder, _, old_name = file.name.rpartition("/")
    moved = f"{folder}/{new}.{old_name.rpartition('.')[2]}"
    if not defined.is_whole_file or moved == file.name:
        return dict(texts)
    refuse_if_taken(project, moved)
    return {moved: texts[file.name], **texts, file.name: None}


def update_references(
    project: Project, defined: Definition, new: str, found: Sequence[Usage]
) -> dict[str, str]:
    """Write the new name into these references, and return the changed files' texts."""
    texts: dict[str, str] = {}
    for usage in reversed(found):
        name, keep_old = usage.name.source.file, _means_another_too(project, usage, defined)
        text = texts.get(name, project.files[name].text)
        texts[name] = _update_reference(text, usage, defined, new, keep_old)
    return texts


def _owns_no_references(project: Project, defined: Definition) -> bool:
    """Whether it is a blank or duplicated entry. References to its id mean the one that keeps it."""
    return not defined.is_whole_file and (
        not defined.name or _sibling_names(project, defined).count(defined.name) > 1
    )


def _means_another_too(project: Project, usage: Usage, defined: Definition) -> bool:
    if usage.target in (ReferenceKind.PROMPTER, ReferenceKind.PROOF) and not defined.is_whole_file:
        known = known_names(usage.target, usage.skills, usage.content, usage.owner)
        return list(known).count(usage.name) > 1
    # The skills serve every case, and another may have evidence of the same id.
    is_evidence_in_skill = usage.content is None and defined.target is ReferenceKind.EVIDENCE
    return is_evidence_in_skill and _in_another_case(project, defined)


def _refers(usage: Usage, defined: Definition) -> bool:
    file, name = defined.file, str(usage.name)
    is_layer = ReferenceKind.LAYER in _ALSO_NAMED_AS.get(defined.target, ())
    if is_layer or defined.target is ReferenceKind.PROFILE:
        found = layer_named(file.kind, name, usage.skills, usage.content)
        return found is not None and found.file == file.name
    if usage.content is None or usage.content.id != file.case:
        return usage.content is None and defined.target is ReferenceKind.EVIDENCE and name == defined.name
    if usage.target is ReferenceKind.PROOF and defined.target is ReferenceKind.SUSPECT:
        return name.startswith(f"{defined.name}.")
    if defined.target in (ReferenceKind.TOPIC, ReferenceKind.SECRET, ReferenceKind.VIGNETTE):
        if usage.target is ReferenceKind.PROOF:
            return name == f"{file.stem}.{defined.name}"
        return name == defined.name and usage.owner is not None and usage.owner.file == file.name
    return name == defined.name


def _update_reference(text: str, usage: Usage, defined: Definition, new: str, keep_old: bool) -> str:
    old, path = str(usage.name), usage.name.source.path
    if defined.target is ReferenceKind.ARCHETYPE and archetype_key(old) != archetype_key(defined.name):
        return text  # It uses one of the archetype's other names, which stay.
    if usage.target is ReferenceKind.PROOF and defined.target is not ReferenceKind.EVIDENCE:
        is_owner = defined.target is ReferenceKind.SUSPECT
        new = new + old.removeprefix(defined.name) if is_owner else f"{defined.file.stem}.{new}"
    root = parse(text)
    node = root.find(path) if root else None
    if root is None or node is None:
        return text
    words = [word.strip() for word in node.value.split(",")]
    if path[-1] == old and old not in words:
        return edits.rename_key(text, path, new)
    if old not in words:
        return text  # It is an alias of a place that has already been renamed.
    path = next(place for place, written in root.walk_paths() if written is (node.original or node))
    if keep_old and isinstance(path[-1], int):
        return edits.insert_item(text, path[:-1], path[-1] + 1, new)
    replacement = f"{old}, {new}" if keep_old else new
    return edits.set_value(text, path, ", ".join(replacement if w == old else w for w in words))


def _in_another_case(project: Project, defined: Definition) -> bool:
    others = (project.find_content(case) for case in project.case_ids if case != defined.file.case)
    return any(item.id == defined.name for content in others if content for item in content.case.evidence)


def _moved_case(project: Project, case: ProjectFile, new: str) -> Texts:
    refuse_if_taken(project, f"cases/{new}/case.yaml")
    for problem in project.unreadable:
        if case_of(problem.source.file) == case.case:
            raise StudioError(
                f"{problem.source.file} cannot be read, so it would be left behind. Mend it first."
            )
    files = sorted(project.files_of(case.case), key=lambda file: file is not case)
    moved: Texts = {f"cases/{new}/{file.name.split('/', 2)[2]}": file.text for file in files}
    return moved | {file.name: None for file in files}


def _refuse_unsafe(project: Project, defined: Definition, new: str) -> None:
    file = defined.file
    if is_shipped(file.name) or file.kind is FileKind.JUDGE_PROMPT:
        raise StudioError("The studio finds this file by its name, so it cannot be renamed.")
    if not new or "," in new:
        raise StudioError("An id cannot be blank or hold a comma.")
    if not defined.is_whole_file and new in (ANY_EVIDENCE, *(kind.value for kind in QuestionType)):
        raise StudioError(f"“{new}” means something else in a suspect's file. Choose another name.")
    if defined.target and not defined.name.endswith("-template"):
        refuse_if_reserved(file.kind, new)
    if _is_shipped_default(project, file.name):
        raise StudioError(f"The shipped tuning picks “{defined.name}” by name. Copy it to the project first.")
    if new in _sibling_names(project, defined) or _would_take_over(project, defined, new):
        raise StudioError(f"Another {defined.target} is already called “{new}”.")
    for other in _broken_files_using(project, defined):
        raise StudioError(
            f"{other.name} has errors and mentions “{defined.name}”. Mend it first, so that it can follow."
        )


def _would_take_over(project: Project, defined: Definition, new: str) -> bool:
    """Whether another layer has the name. A shipped layer's name is free while nothing uses it."""
    skills, own = project.skills(Language.ENGLISH), defined.file
    for content in (None, *map(project.partial_content, [own.case] if own.case else project.case_ids)):
        layer = layer_named(own.kind, new, skills, content) if defined.target else None
        other = project.file(layer.file) if layer else None
        if other is None or other is own:
            continue
        is_fixed = not is_shipped(other.name) or _is_shipped_default(project, other.name)
        if is_fixed or usages_of(project, Definition(defined.target, new, other)):
            return True
    return False


def _is_shipped_default(project: Project, file: str) -> bool:
    skills = project.skills(Language.ENGLISH)
    picked = (name for _, name in references(skills.tuning) if is_shipped(name.source.file))
    return any(tactic.file == file for tactic in map(skills.tactics.get, picked) if tactic)


def _sibling_names(project: Project, defined: Definition) -> list[str]:
    own = defined.file
    if defined.is_whole_file or own.root is None or defined.path is None:
        same_kind = (f for f in project.files_of(own.case) if f.kind is own.kind and f is not own)
        return [file.stated_name for file in same_kind] if defined.path else []
    entries = own.root.child(defined.path[0])
    return [node.value for entry in (entries.children if entries else ()) if (node := entry.child("id"))]


def _broken_files_using(project: Project, defined: Definition) -> Iterator[ProjectFile]:
    own = defined.file
    if defined.target is None or _owns_no_references(project, defined):
        return
    in_scope = (file for file in project.files.values() if own.case in (None, file.case) and file is not own)
    mentioning = [f for f in in_scope if f.kind is not FileKind.JUDGE_PROMPT and defined.name in f.text]
    # References are found through the file that defines the name. Only a suspect's need nothing from it.
    is_used = mentioning or (not defined.is_whole_file and own.text.count(defined.name) > 1)
    if is_used and defined.target is not ReferenceKind.SUSPECT:
        mentioning.append(own)
    yield from (file for file in mentioning if parse_file(file, Language.ENGLISH).document is None)
