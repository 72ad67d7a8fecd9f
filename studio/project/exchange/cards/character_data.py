"""Gather all that a card says of one character, as the data of a single archetype and its memories."""

from collections.abc import Iterator

from studio.project.exchange.cards.prose import labelled, paragraphs
from studio.project.exchange.cards.spoilers import SpoilerFilter
from studio.project.exchange.plain_data import expanded_data
from studio.project.loading.project import Project
from studio.project.storage.json_files import Json, as_objects
from studio.schema.archetypes import Archetype
from studio.schema.cases import Suspect
from studio.schema.content import Content
from studio.schema.layers import Memory
from studio.schema.terms import Language, State

_NOT_MERGED = ("aliases", "memories", "archetype", "word_count")


def archetype_data(project: Project, archetype: Archetype, language: Language) -> Json:
    """An archetype's data with its voices, which may be in files of their own."""
    parts = (*archetype.speech_patterns.values(), *archetype.few_shot_examples)
    data: Json = {"name": archetype.stem}
    for name in dict.fromkeys((archetype.file, *(part.source().file for part in parts))):
        if file := project.file(name):
            data = _merged(data, expanded_data(file, language))
    for example in as_objects(data.get("few_shot_examples")):
        if (korean := example.pop("response_ko", "")) and language is Language.KOREAN:
            example["response"] = korean
        elif korean:
            example["response_ko"] = korean
    return data | {"type": "archetype"}


def suspect_data(
    project: Project, content: Content, suspect: Suspect, archetype: Archetype, secrets: bool
) -> Json:
    data = archetype_data(project, archetype, content.language)
    if secrets:
        voice = expanded_data(project.files[suspect.file], content.language).get("voice", {})
        private = list(_private(suspect, content))
    else:
        spoilers = SpoilerFilter(content, suspect)
        data, voice, private = spoilers.archetype(data), spoilers.voice(), []
    definition = paragraphs(data.get("definition"), voice.get("definition"), suspect.bio, *private)
    testimony = [
        {"emotional_state": State.COOPERATIVE.value, "question": entry.asked[0], "response": line}
        for entry in suspect.testimony
        if entry.asked and entry.asked[0] and (line := entry.line(State.COOPERATIVE))
    ]
    added = {"name": suspect.name, "definition": definition, "few_shot_examples": testimony}
    return _merged(_merged(data, voice), {key: value for key, value in added.items() if value})


def memory_data(project: Project, memory: Memory, language: Language) -> Json:
    file = project.file(memory.file)
    data = expanded_data(file, language) if file else {}
    # A description is for the writer, as notes are, and may give the case away.
    data.pop("description", None)
    return data | {"name": memory.name} | ({"template": True} if memory.is_template else {})


def scenario(content: Content, suspect: Suspect) -> str:
    """A card's scenario, which holds only what everyone knows."""
    wording, victim = content.skills.wording, content.case.victim
    others = [
        f"{other.name}: {other.bio}".rstrip(": ")
        for other in content.suspects.values()
        if other is not suspect
    ]
    return paragraphs(
        wording.line("card_scenario"),
        content.case.summary,
        victim.name and wording.line("victim", NAME=victim.name, TEXT=victim.background),
        *labelled(wording, {"others": others}),
    )


def _private(suspect: Suspect, content: Content) -> Iterator[str]:
    wording = content.skills.wording
    yield suspect.background
    yield from labelled(wording, {"knows": list(suspect.knows)})
    yield from (wording.line("cover", TEXT=secret.cover) for secret in suspect.secrets if secret.cover)
    facts = [
        " ".join(filter(None, (secret.fact, secret.says and f"“{secret.says}”")))
        for secret in suspect.secrets
    ]
    names = {item.id: item.label for item in content.case.evidence}
    admissions = [
        f"{names.get(evidence, evidence)}: “{line}”"
        for entry in suspect.testimony
        for evidence in entry.broken_by
        if (line := entry.broken_line(evidence))
    ]
    yield from labelled(wording, {"card_secrets": facts, "card_climbdowns": admissions})


def _merged(lower: Json, higher: Json) -> Json:
    """Merge as the cascade does: lists join, and the higher of two single values wins."""
    merged = dict(lower)
    for key, value in higher.items():
        below = merged.get(key)
        if isinstance(value, dict) and isinstance(below, dict):
            merged[key] = _merged(below, value)
        elif key not in _NOT_MERGED:
            merged[key] = below + value if isinstance(value, list) and isinstance(below, list) else value
    return merged
