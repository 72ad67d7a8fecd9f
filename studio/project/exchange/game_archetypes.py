"""Export an archetype in the original game's shape: one file, with camelCase keys and every state."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from pydantic.alias_generators import to_camel

from studio.project.exchange.pending_import import short_list
from studio.project.exchange.plain_data import yaml_text
from studio.project.loading.project import Project
from studio.project.storage.json_files import Json
from studio.schema.archetypes import Archetype, Example, StateVoice
from studio.schema.terms import STATES, Language

_GAME_FILES = (
    "wealthy-heir.yaml",
    "loyal-butler.yaml",
    "talented-artist.yaml",
    "business-partner.yaml",
    "former-police-officer.yaml",
)
"""The only names that the game's build reads."""
_UNUSED_NOTES = (
    "The game does not use fewShotExamples, characteristicPhrases, background, coreValues or greatestFears.",
    "It has no place for stock replies or memories, and only names have two languages there.",
)
_LISTS = ("personality", "background", "core_values", "greatest_fears")


def game_archetype_text(project: Project, archetype: Archetype, language: Language) -> str:
    each = {other: project.skills(other).archetype(archetype.stem) or archetype for other in Language}
    archetype = each[language]
    names = {other.value: found.name or found.stem for other, found in each.items()}
    aliases = [*names.values(), *(alias for found in each.values() for alias in found.aliases)]
    voices = {state: archetype.speech_patterns.get(state, StateVoice.blank()) for state in STATES}
    data = {
        "name": names,
        "aliases": list(dict.fromkeys(aliases)),
        "definition": archetype.definition,
        **{to_camel(key): list(getattr(archetype, key)) for key in _LISTS},
        "vocabulary": {
            "primary": list(archetype.vocabulary.primary),
            "secondary": list(archetype.vocabulary.secondary),
        },
        "characteristicPhrases": list(archetype.characteristic_phrases),
        "speechPatterns": {
            state.value: {"mindset": voice.mindset, "tone": voice.tone, "patterns": list(voice.patterns)}
            for state, voice in voices.items()
        },
        "fewShotExamples": list(_examples(archetype, each[Language.KOREAN])),
    }
    return yaml_text(data, archetype.file)


def game_notes(files: Mapping[str, Archetype]) -> Iterator[str]:
    """Say what the game will not use, of archetypes under these file names."""
    if unread := [name for name in files if name not in _GAME_FILES]:
        yield f"The game will not load {short_list(unread)}. It loads only {', '.join(_GAME_FILES)}."
    if refused := [name for name, archetype in files.items() if not archetype.definition]:
        yield f"The game refuses an archetype with no definition: {short_list(refused)}."
    yield from _UNUSED_NOTES


def _examples(archetype: Archetype, korean: Archetype) -> Iterator[Json]:
    """The examples in the game's shape. It picks by guilt, so one for anybody is written twice."""
    is_paired = len(korean.few_shot_examples) == len(archetype.few_shot_examples)
    for number, example in enumerate(archetype.few_shot_examples):
        for guilty in (False, True) if example.is_guilty is None else (example.is_guilty,):
            made_id = f"{example.id or f'{archetype.stem}-{number + 1}'}-{'guilty' if guilty else 'innocent'}"
            yield {
                "id": example.id if example.id and example.is_guilty is not None else made_id,
                "emotionalState": example.emotional_state.value,
                "isGuilty": guilty,
                "question": example.question,
                "response": example.response,
                **_korean_reply(korean.few_shot_examples[number] if is_paired else example, example),
                **({"analysis": _with_numbers(example.analysis)} if example.analysis else {}),
            }


def _korean_reply(korean: Example, example: Example) -> Json:
    reply = korean.response_ko or (korean.response if korean.response != example.response else "")
    return {"responseKo": reply} if reply else {}


def _with_numbers(value: object) -> object:
    """Turn an analysis's counts back into numbers. It is free in form, so they were read as text."""
    if isinstance(value, dict):
        return {key: _with_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_with_numbers, value))
    with suppress(ValueError):
        return value if not str(value).isdecimal() else json.loads(str(value))
    return value
