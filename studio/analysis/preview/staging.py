"""Find a moment in which a given file plays a part, so that the preview can show its effect."""

from typing import NamedTuple

from studio.schema.content import Content
from studio.schema.layers import Memory
from studio.schema.terms import State


class Staging(NamedTuple):
    suspect: str
    state: State | None = None
    memories: tuple[str, ...] = ()
    guilty: bool | None = None


def staging_for(file: str, memory: Memory | None, content: Content, preferred: str) -> Staging | None:
    """With the preferred suspect, if the file bears on them. `memory` is the one that it defines, if any."""
    skills = content.skills
    names = sorted(content.suspects, key=lambda name: name != preferred)
    for name in names:
        suspect = content.suspects[name]
        archetype = skills.archetype(suspect.archetype)
        tactic = skills.tactics.get(
            suspect.tactic or (skills.tuning.guilty if suspect.guilty else skills.tuning.innocent).tactic
        )
        voices = [voice.source().file for voice in archetype.speech_patterns.values()] if archetype else []
        if file in (suspect.file, archetype and archetype.file, tactic and tactic.file, *voices):
            return Staging(name)
        if memory and any(own is memory for own in content.memories_of(suspect)):
            needs = memory.triggers.requires_guilty if memory.triggers else None
            return Staging(
                name,
                None,
                (memory.name,) * (not memory.always_on),
                None if needs == suspect.guilty else needs,
            )
        for variant in filter(None, map(skills.variants.get, suspect.emotions)):
            if variant.file == file:
                return Staging(name, variant.state)
    state = next((state for state, emotion in skills.emotions.items() if emotion.file == file), None)
    if names and (state or memory):
        return Staging(names[0], state, (memory.name,) if memory else ())
    return None
