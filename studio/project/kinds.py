"""The kinds of file in a project, and how a file's kind is recognised."""

from enum import StrEnum
from pathlib import PurePosixPath

from studio.project.yaml_text.tree import Node
from studio.schema.archetypes import Archetype, ArchetypeVoice
from studio.schema.cases import Case, Suspect
from studio.schema.layers import Emotion, Memory, Tactic
from studio.schema.plans import Plan
from studio.schema.records import Document, canonical_key, composed
from studio.schema.tuning import QuestionCues, Tuning, Wording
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
    JUDGE_PROMPT = "judge-prompt"
    CASE = "case"
    SUSPECT = "suspect"
    PLAN = "plan"


SCHEMAS: dict[Kind, type[Document]] = {
    Kind.ARCHETYPE: Archetype,
    Kind.VOICE: ArchetypeVoice,
    Kind.EMOTION: Emotion,
    Kind.TACTIC: Tactic,
    Kind.MEMORY: Memory,
    Kind.TUNING: Tuning,
    Kind.VALIDATOR: Validator,
    Kind.WORDING: Wording,
    Kind.QUESTIONS: QuestionCues,
    Kind.CASE: Case,
    Kind.SUSPECT: Suspect,
    Kind.PLAN: Plan,
}

SETTINGS = (Kind.TUNING, Kind.VALIDATOR, Kind.WORDING, Kind.QUESTIONS)
"""A project has one of each, laid key by key over the shipped one."""

_CASE_FOLDERS = {"suspects": Kind.SUSPECT, "memories": Kind.MEMORY, "plans": Kind.PLAN}
_SKILL_KINDS = (Kind.MEMORY, Kind.VOICE, Kind.ARCHETYPE, Kind.EMOTION, Kind.TACTIC, *SETTINGS)
_SKILL_FOLDERS = {
    "archetypes": Kind.ARCHETYPE,
    "emotions": Kind.EMOTION,
    "tactics": Kind.TACTIC,
    "memories": Kind.MEMORY,
    "validator": Kind.VALIDATOR,
    "tuning": Kind.TUNING,
    "prompt-wording": Kind.WORDING,
    "question-types": Kind.QUESTIONS,
}
_TELLING_KEYS = {
    Kind.ARCHETYPE: {"personality", "definition", "speech_patterns", "vocabulary", "aliases"},
    Kind.EMOTION: {"suspicion_range", "universal_patterns", "word_count"},
    Kind.MEMORY: {"triggers", "effects"},
    Kind.TACTIC: {"pressure"},
}


def is_shipped(file: str) -> bool:
    return file.startswith(SHIPPED)


def case_of(file: str) -> str | None:
    parts = file.split("/")
    return composed(parts[1]) if parts[0] == "cases" and len(parts) > 2 else None


def is_project_file(file: str) -> bool:
    return file.casefold().endswith(YAML_SUFFIXES) or file.endswith(f"/{JUDGE_PROMPT_NAME}")


def kind_of(file: str, root: Node | None) -> Kind | None:
    """In a case, a file's place decides. In the skills its `type` does, then its keys, then its folder."""
    path = PurePosixPath(file.casefold())
    if path.name == JUDGE_PROMPT_NAME:
        return Kind.JUDGE_PROMPT
    if path.parts[:1] == ("cases",):
        if len(path.parts) < 3:
            return None
        return Kind.CASE if len(path.parts) == 3 and path.stem == "case" else _CASE_FOLDERS.get(path.parts[2])
    stated = root.child("type") if root else None
    keys = {canonical_key(key.value) for key in root.keys} if root else set()
    candidates = [
        *(kind for kind in _SKILL_KINDS if stated and kind in stated.value.casefold()),
        *(kind for kind, telling in _TELLING_KEYS.items() if keys & telling),
        *(_SKILL_FOLDERS[name] for name in (path.stem, *path.parts[::-1]) if name in _SKILL_FOLDERS),
    ]
    return candidates[0] if candidates else None
