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
from studio.schema.records import Document, canonical_key, composed
from studio.schema.scenes import Scene
from studio.schema.tuning import QuestionTypes, Tuning, Wording
from studio.schema.validator import Validator

SHIPPED = "shipped:"
"""Starts the name of a file that came with the program, which is not in the project's folder."""

YAML_SUFFIXES = (".yaml", ".yml")
JUDGE_PROMPT_NAME = "validator-prompt.md"


class Kind(StrEnum):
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


SCHEMAS: dict[Kind, type[Document]] = {
    Kind.ARCHETYPE: Archetype,
    Kind.VOICE: ArchetypeVoice,
    Kind.EMOTION: Emotion,
    Kind.TACTIC: Tactic,
    Kind.MEMORY: Memory,
    Kind.TUNING: Tuning,
    Kind.VALIDATOR: Validator,
    Kind.WORDING: Wording,
    Kind.QUESTIONS: QuestionTypes,
    Kind.QUESTION_SET: QuestionSet,
    Kind.PROFILE: CrowdProfile,
    Kind.CASE: Case,
    Kind.SUSPECT: Suspect,
    Kind.PLAN: Plan,
    Kind.SCENE: Scene,
}

SETTINGS = (Kind.TUNING, Kind.VALIDATOR, Kind.WORDING)
"""A project has one of each, laid key by key over the shipped one."""

_CASE_FOLDERS = {"suspects": Kind.SUSPECT, "memories": Kind.MEMORY, "plans": Kind.PLAN, "scenes": Kind.SCENE}
_SKILL_KINDS = (
    Kind.MEMORY,
    Kind.VOICE,
    Kind.ARCHETYPE,
    Kind.EMOTION,
    Kind.TACTIC,
    Kind.QUESTIONS,
    Kind.QUESTION_SET,
    Kind.PROFILE,
    *SETTINGS,
)
_SKILL_FOLDERS = {
    "archetypes": Kind.ARCHETYPE,
    "emotions": Kind.EMOTION,
    "tactics": Kind.TACTIC,
    "memories": Kind.MEMORY,
    "validator": Kind.VALIDATOR,
    "tuning": Kind.TUNING,
    "prompt-wording": Kind.WORDING,
    "question-types": Kind.QUESTIONS,
    "question-sets": Kind.QUESTION_SET,
    "crowd-profiles": Kind.PROFILE,
}
_TELLING_KEYS = {
    Kind.ARCHETYPE: {"personality", "definition", "speech_patterns", "vocabulary", "aliases"},
    Kind.EMOTION: {"suspicion_range", "universal_patterns", "word_count"},
    Kind.MEMORY: {"triggers", "effects"},
    Kind.PROFILE: {"alibis", "nearby"},
    Kind.TACTIC: {"pressure"},
    Kind.QUESTION_SET: {"questions"},
}


def is_shipped(file: str) -> bool:
    return file.startswith(SHIPPED)


def case_of(file: str) -> str | None:
    parts = file.split("/")
    return composed(parts[1]) if parts[0] == "cases" and len(parts) > 2 else None


def is_case_skill(file: str) -> bool:
    """Whether it is in a case's own `skills` folder, which only that case plays by."""
    parts = file.casefold().split("/")
    return parts[0] == "cases" and len(parts) > 3 and parts[2] == "skills"


def is_project_file(file: str) -> bool:
    return file.casefold().endswith(YAML_SUFFIXES) or file.endswith(f"/{JUDGE_PROMPT_NAME}")


def kind_of(file: str, root: Node | None) -> Kind | None:
    """In a case, a file's place decides. In the skills its `type` does, then its keys, then its folder."""
    parts = file.casefold().split("/")
    stem = parts[-1].rpartition(".")[0]
    if parts[-1] == JUDGE_PROMPT_NAME:
        return Kind.JUDGE_PROMPT
    if is_case_skill(file):
        parts = parts[2:]
    if parts[0] == "cases":
        if len(parts) < 3:
            return None
        return Kind.CASE if len(parts) == 3 and stem == "case" else _CASE_FOLDERS.get(parts[2])
    return next(_skill_kinds(root, (stem, *parts[::-1])), None)


def _skill_kinds(root: Node | None, places: tuple[str, ...]) -> Iterator[Kind]:
    if root and (stated := root.child("type")):
        yield from (kind for kind in _SKILL_KINDS if kind in stated.value.casefold())
    keys = {canonical_key(key.value) for key in root.keys} if root else set()
    yield from (kind for kind, telling in _TELLING_KEYS.items() if keys & telling)
    yield from (_SKILL_FOLDERS[place] for place in places if place in _SKILL_FOLDERS)
