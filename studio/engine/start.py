"""Set up an interrogation, from its beginning or from any chosen state."""

from dataclasses import replace

from studio.engine import memories, suspicion
from studio.engine.character import Character, character_of
from studio.engine.interrogation import Contradiction, ContradictionKind, Interrogation, Meter, Mood
from studio.language.claims import Method
from studio.schema.content import Content
from studio.schema.layers import MemoryType
from studio.schema.plans import Setting, Start
from studio.schema.problems import UnknownName
from studio.schema.terms import State
from studio.schema.tuning import Settings


def begin(
    content: Content, suspect_id: str, setting: Setting | None = None, start: Start | None = None
) -> Interrogation:
    start = start or Start()
    character = character_of(content, suspect_id, start.guilty)
    setting = _completed(setting or Setting(), character.tuning.settings)
    given = [content.memory(name) for name in start.memories]
    state = Interrogation(
        suspect=suspect_id,
        guilty=start.guilty,
        approach=str(setting.approach),
        meter=Meter(),
        mood=Mood(State.COOPERATIVE),
        always_on=tuple(str(memory.name) for memory in given if memory.always_on),
        granted=tuple(str(content.evidence(name).id) for name in start.evidence),
    )
    always_on = [active.memory for active in reversed(memories.active(state, character))]
    meter = suspicion.starting(character, setting, always_on, start.suspicion)
    state = replace(state, meter=meter, mood=Mood(start.mood or content.skills.band(meter.value)))
    for memory in given:
        if not memory.always_on:
            is_template = memory.kind is MemoryType.CONTRADICTION and memory.is_template
            state = memories.activate(state, memory, character, _staged(character) if is_template else None)
    return state


def _completed(setting: Setting, settings: Settings) -> Setting:
    chosen = {}
    for key in Setting.file_keys():
        chosen[key] = getattr(setting, key) or getattr(settings.default, key)
        if chosen[key] not in getattr(settings, key):
            raise UnknownName(key.replace("_", " "), chosen[key], getattr(settings, key))
    return setting.model_copy(update=chosen)


def _staged(character: Character) -> Contradiction:
    """Make up a contradiction for a start that has none, from testimony that could be broken."""
    entries = sorted(character.suspect.testimony, key=lambda entry: not entry.broken_by)
    if not entries:
        return Contradiction(ContradictionKind.CONFRONTATION, "…", 0, "…", 1, Method.EVIDENCE)
    entry = entries[0]
    later = next((item.label for item in character.content.case.evidence if item.id in entry.broken_by), "…")
    line = entry.line(State.COOPERATIVE)
    return Contradiction(
        ContradictionKind.CONFRONTATION, str(line), 0, str(later), 1, Method.EVIDENCE, str(entry.id)
    )
