"""Gather all that a card says of one character into the data of a single archetype."""

from collections.abc import Iterator

from studio.project.exchange.cards.prose import labelled, paragraphs
from studio.project.exchange.data import spelled_out
from studio.project.json_files import Json, as_objects
from studio.project.loader import Project
from studio.schema.archetypes import Archetype
from studio.schema.cases import Suspect
from studio.schema.content import Content
from studio.schema.terms import Language, State
from studio.schema.tuning import Wording

_STAYS_BEHIND = ("aliases", "memories", "imported", "archetype", "word_count")


def archetype_sheet(project: Project, archetype: Archetype, language: Language) -> Json:
    """With its voices, which may be in files of their own."""
    parts = (*archetype.speech_patterns.values(), *archetype.few_shot_examples)
    sheet: Json = {"name": archetype.stem}
    for name in dict.fromkeys((archetype.file, *(part.source().file for part in parts))):
        if file := project.file(name):
            sheet = _merged(sheet, spelled_out(file, language))
    for example in as_objects(sheet.get("few_shot_examples")):
        if (korean := example.pop("response_ko", "")) and language is Language.KOREAN:
            example["response"] = korean
        elif korean:
            example["response_ko"] = korean
    return sheet | {"type": "archetype"}


def suspect_sheet(
    project: Project, content: Content, suspect: Suspect, archetype: Archetype, secrets: bool
) -> Json:
    wording = content.skills.wording
    sheet = archetype_sheet(project, archetype, content.language)
    voice = spelled_out(project.files[suspect.file], content.language).get("voice", {})
    own = (suspect.bio, suspect.background, *labelled(wording, {"knows": list(suspect.knows)}))
    hidden = _secrets(suspect, content, wording) if secrets else _covers(suspect, wording)
    definition = paragraphs(sheet.get("definition"), voice.get("definition"), *own, *hidden)
    testimony = [
        {"emotional_state": State.COOPERATIVE.value, "question": entry.asked[0], "response": line}
        for entry in suspect.testimony
        if entry.asked and entry.asked[0] and (line := entry.line(State.COOPERATIVE))
    ]
    added = {"name": suspect.name, "definition": definition, "few_shot_examples": testimony}
    return _merged(_merged(sheet, voice), {key: value for key, value in added.items() if value})


def scenario(content: Content, suspect: Suspect) -> str:
    """Only what everyone knows."""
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


def _covers(suspect: Suspect, wording: Wording) -> Iterator[str]:
    return (wording.line("cover", TEXT=secret.cover) for secret in suspect.secrets if secret.cover)


def _secrets(suspect: Suspect, content: Content, wording: Wording) -> Iterator[str]:
    yield from _covers(suspect, wording)
    facts = [
        " ".join(filter(None, (secret.fact, secret.says and f"“{secret.says}”")))
        for secret in suspect.secrets
    ]
    names = {item.id: item.label for item in content.case.evidence}
    climbdowns = [
        f"{names.get(evidence, evidence)}: “{line}”"
        for entry in suspect.testimony
        for evidence in entry.broken_by
        if (line := entry.broken_line(evidence))
    ]
    yield from labelled(wording, {"card_secrets": facts, "card_climbdowns": climbdowns})


def _merged(lower: Json, higher: Json) -> Json:
    """As in the cascade: lists join, and the higher of two single values wins."""
    merged = dict(lower)
    for key, value in higher.items():
        below = merged.get(key)
        if isinstance(value, dict) and isinstance(below, dict):
            merged[key] = _merged(below, value)
        elif key not in _STAYS_BEHIND:
            merged[key] = below + value if isinstance(value, list) and isinstance(below, list) else value
    return merged
