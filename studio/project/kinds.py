"""The kinds of file in a project, and how a file's kind is recognised."""

from collections.abc import Iterator
from enum import StrEnum

from studio.project.yaml_text.tree import Node
from studio.schema.archetypes import Archetype, ArchetypeVoice
from studio.schema.cases import Case, Suspect
from studio.schema.crowd_profiles import CrowdProfile
from studio.schema.layers import Emotion, Memory, Tactic
from studio.schema.plans import Plan
from studio.schema.question_sets import QuestionSet
from studio.schema.records import Document, canonical_key
from studio.schema.scenes import Scene
from studio.schema.text import to_nfc
from studio.schema.tuning import QuestionTypes, Tuning, Wording
from studio.schema.validator import Validator

SHIPPED = "shipped:"
"""Starts the name of a file that came with the program, which is not in the project's folder."""

YAML_SUFFIXES = (".yaml", ".yml")
JUDGE_PROMPT_NAME = "validator-prompt.md"
LEGACY_FOLDER = "legacy"


class FileKind(StrEnum):
    ARCHETYPE = "archetype"
    VOICE = "archetype-voice"
    EMOTION = "emotion"
    TACTIC = "tactic"
    MEMORY = "memory"
    TUNING = "tuning"
    VALIDATOR = "validator"
    WORDING = "prompt-wording"
    QUESTIONS = "question-types"
    QUESTION_SET = "question-set"
    PROFILE = "crowd-profile"
    JUDGE_PROMPT = "judge-prompt"
    CASE = "case"
    SUSPECT = "suspect"
    PLAN = "plan"
    SCENE = "scene"


SCHEMAS: dict[FileKind, type[Document]] = {
    FileKind.ARCHETYPE: Archetype,
    FileKind.VOICE: ArchetypeVoice,
    FileKind.EMOTION: Emotion,
    FileKind.TACTIC: Tactic,
    FileKind.MEMORY: Memory,
    FileKind.TUNING: Tuning,
    FileKind.VALIDATOR: Validator,
    FileKind.WORDING: Wording,
    FileKind.QUESTIONS: QuestionTypes,
    FileKind.QUESTION_SET: QuestionSet,
    FileKind.PROFILE: CrowdProfile,
    FileKind.CASE: Case,
    FileKind.SUSPECT: Suspect,
    FileKind.PLAN: Plan,
    FileKind.SCENE: Scene,
}

SETTINGS = (FileKind.TUNING, FileKind.VALIDATOR, FileKind.WORDING)
"""The kinds of which a project has one file, laid key by key over the shipped one."""

_CASE_FOLDERS = {
    "suspects": FileKind.SUSPECT,
    "memories": FileKind.MEMORY,
    "plans": FileKind.PLAN,
    "scenes": FileKind.SCENE,
}
_SKILL_KINDS = (
    FileKind.MEMORY,
    FileKind.VOICE,
    FileKind.ARCHETYPE,
    FileKind.EMOTION,
    FileKind.TACTIC,
    FileKind.QUESTIONS,
    FileKind.QUESTION_SET,
    FileKind.PROFILE,
    *SETTINGS,
)
_SKILL_FOLDERS = {
    "archetypes": FileKind.ARCHETYPE,
    "emotions": FileKind.EMOTION,
    "tactics": FileKind.TACTIC,
    "memories": FileKind.MEMORY,
    "validator": FileKind.VALIDATOR,
    "tuning": FileKind.TUNING,
    "prompt-wording": FileKind.WORDING,
    "question-types": FileKind.QUESTIONS,
    "question-sets": FileKind.QUESTION_SET,
    "crowd-profiles": FileKind.PROFILE,
}
_TYPICAL_KEYS = {
    FileKind.ARCHETYPE: {"personality", "definition", "speech_patterns", "vocabulary", "aliases"},
    FileKind.EMOTION: {"suspicion_range", "universal_patterns", "word_count"},
    FileKind.MEMORY: {"triggers", "effects"},
    FileKind.PROFILE: {"alibis", "nearby"},
    FileKind.TACTIC: {"pressure"},
    FileKind.QUESTION_SET: {"questions"},
}


def is_shipped(file: str) -> bool:
    return file.startswith(SHIPPED)


def is_superseded(file: str) -> bool:
    """Whether it is the original of an archetype that was split into layers, kept on purpose."""
    return f"/{LEGACY_FOLDER}/" in file


def case_of(file: str) -> str | None:
    parts = file.split("/")
    return to_nfc(parts[1]) if parts[0] == "cases" and len(parts) > 2 else None


def is_case_skill(file: str) -> bool:
    """Whether it is in a case's own `skills` folder, which only that case plays by."""
    parts = file.casefold().split("/")
    return parts[0] == "cases" and len(parts) > 3 and parts[2] == "skills"


def is_project_file(file: str) -> bool:
    return file.casefold().endswith(YAML_SUFFIXES) or file.endswith(f"/{JUDGE_PROMPT_NAME}")


def kind_of(file: str, root: Node | None) -> FileKind | None:
    """A file's kind. In a case its place decides. In the skills its `type` does, then keys, then folder."""
    parts = file.casefold().split("/")
    stem = parts[-1].rpartition(".")[0]
    if parts[-1] == JUDGE_PROMPT_NAME:
        return FileKind.JUDGE_PROMPT
    if is_case_skill(file):
        parts = parts[2:]
    if parts[0] == "cases":
        if len(parts) < 3:
            return None
        return FileKind.CASE if len(parts) == 3 and stem == "case" else _CASE_FOLDERS.get(parts[2])
    return next(_skill_kinds(root, (stem, *parts[::-1])), None)


def _skill_kinds(root: Node | None, places: tuple[str, ...]) -> Iterator[FileKind]:
    if root and (stated := root.child("type")):
        yield from (kind for kind in _SKILL_KINDS if kind in stated.value.casefold())
    keys = {canonical_key(key.value) for key in root.keys} if root else set()
    yield from (kind for kind, typical in _TYPICAL_KEYS.items() if keys & typical)
    yield from (_SKILL_FOLDERS[place] for place in places if place in _SKILL_FOLDERS)
