"""Split an archetype that has everything in one file into a base and its voice for each state."""

from collections.abc import Callable

from studio.project.editing.creating import refuse_if_taken
from studio.project.editing.drafts import Texts
from studio.project.editing.renaming import Definition, update_references, usages_of
from studio.project.kinds import LEGACY_FOLDER, FileKind, is_shipped
from studio.project.loading.project import Project
from studio.project.yaml_text import edits
from studio.project.yaml_text.tree import Node
from studio.schema.problems import StudioError
from studio.schema.records import canonical_key
from studio.schema.reference_types import ReferenceKind

_BY_STATE = ("speech_patterns", "few_shot_examples")


def split_archetype(project: Project, name: str) -> Texts:
    """The changed files, base first. Both parts are cut from the text, so they keep its comments."""
    file = project.file(name)
    if file is None or file.kind is not FileKind.ARCHETYPE or file.root is None or is_shipped(name):
        raise StudioError("Open one of the project's own archetypes first.")
    if not any(canonical_key(key.value) in _BY_STATE for key in file.root.keys):
        raise StudioError(
            "This archetype has no voice by state and no examples, so there is nothing to split off."
        )
    folder, _, file_name = name.rpartition("/")
    folder = folder.removesuffix(f"/{LEGACY_FOLDER}").removesuffix("/base")
    stem = file.stem.removesuffix("-base")
    voice = _only(file.text, file.root, lambda key: key in _BY_STATE)
    for key, value in (("archetype", stem), ("type", "archetype-voice")):
        voice = edits.move(edits.set_value(voice, (key,), value), (key,), 0)
    base = _only(file.text, file.root, lambda key: key not in _BY_STATE)
    # Until now, the file's name or the keys that have left may have stood in for these.
    for key, value in (("name", file.stem), ("type", "archetype")):
        if key not in (canonical_key(written.value) for written in file.root.keys):
            base = edits.set_value(base, (key,), value)
    texts: Texts = {
        f"{folder}/base/{stem}-base.yaml": base,
        f"{folder}/voices/{stem}-voice.yaml": voice,
        f"{folder}/{LEGACY_FOLDER}/{file_name}": file.text,
    }
    for made in texts.keys() - {name}:
        refuse_if_taken(project, made)
    # Plans know a layer by its file's name.
    defined = Definition(ReferenceKind.ARCHETYPE, file.stem, file)
    in_plans = [usage for usage in usages_of(project, defined) if usage.target is ReferenceKind.LAYER]
    texts |= update_references(project, defined, f"{stem}-base", in_plans)
    return texts if name in texts else {**texts, name: None}


def _only(text: str, root: Node, keeps: Callable[[str], bool]) -> str:
    for key in root.keys:
        if not keeps(canonical_key(key.value)):
            text = edits.remove(text, (key.value,))
    return text
