"""Work out the skill files that a case needs, to play in one project as it does in another."""

from collections.abc import Iterator, Mapping
from dataclasses import fields

from studio.project.exchange.arrival import safe_id
from studio.project.exchange.data import known_data
from studio.project.json_files import Json
from studio.project.kinds import SHIPPED, FileKind, case_of, is_case_skill
from studio.schema.archetypes import Archetype
from studio.schema.content import Content, Skills, archetype_key
from studio.schema.layers import LayerFile
from studio.schema.records import Document


def differing_skills(content: Content, other: Skills) -> dict[str, Json | str]:
    """The case's skills that `other` lacks or has otherwise, by their place within a case's folder.

    Each is whole and in the case's language, so that it inherits nothing from the other project.
    """
    skills = content.skills
    files: dict[str, Json | str] = {}
    for field in fields(skills):
        ours, theirs = getattr(skills, field.name), getattr(other, field.name)
        if ours is skills.memories:
            ours = {name: memory for name, memory in content.memories.items() if _is_skill(memory)}
        if ours is skills.archetypes:
            files |= _archetypes(ours, theirs)
        elif isinstance(ours, Mapping):
            files |= _layers(ours, theirs)
        elif isinstance(ours, Document) and known_data(ours) != known_data(theirs):
            files[_place(ours.file)] = known_data(ours)
    if skills.judge_prompt != other.judge_prompt:
        files[_place(skills.judge_prompt.source.file)] = f"{skills.judge_prompt}\n"
    if skills.questions() != other.questions():
        examples = {kind.value: list(lines) for kind, lines in skills.questions().items()}
        files[f"skills/{FileKind.QUESTIONS}.yaml"] = {"type": FileKind.QUESTIONS.value, "examples": examples}
    return files


def _archetypes(ours: Mapping[str, Archetype], theirs: Mapping[str, Archetype]) -> Iterator[tuple[str, Json]]:
    def played(archetype: Archetype) -> Json:
        return known_data(archetype) | {"type": FileKind.ARCHETYPE.value, "aliases": [archetype.stem]}

    for archetype in {one.file: one for one in ours.values()}.values():
        keys = [key for key, one in ours.items() if one.file == archetype.file]
        found = {theirs[key].file: theirs[key] for key in keys if key in theirs}
        if not theirs.keys() >= set(keys) or any(played(one) != played(archetype) for one in found.values()):
            aliases = [key for key in keys if key != archetype_key(archetype.stem)]
            yield _place(archetype.file), played(archetype) | {"aliases": aliases}


def _layers(ours: Mapping[str, Document], theirs: Mapping[str, Document]) -> Iterator[tuple[str, Json]]:
    for name, layer in ours.items():
        if name not in theirs or known_data(layer) != known_data(theirs[name]):
            place = _place(layer.file)
            # Another file has taken over its file's name, and may be in the same place.
            if isinstance(layer, LayerFile) and ours.get(layer.stem, layer).file != layer.file:
                place = f"{place.rpartition('/')[0]}/{safe_id(layer.name)}.yaml"
            yield place, known_data(layer)


def _is_skill(document: Document) -> bool:
    return case_of(document.file) is None or is_case_skill(document.file)


def _place(file: str) -> str:
    return file.split("/", 2)[2] if is_case_skill(file) else file.removeprefix(SHIPPED)
