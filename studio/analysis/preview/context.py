"""Choose a suspect, state and memories to preview, and build their context just as a turn would."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from studio.engine.character import character_of
from studio.engine.interrogation import Meter, Question
from studio.engine.start import begin
from studio.engine.turn_context import TurnContext, context_of
from studio.schema.content import Content
from studio.schema.layers import Memory
from studio.schema.plans import Start
from studio.schema.terms import State
from studio.schema.text import Text


def preview_context(
    content: Content,
    suspect: str,
    mood: State | None = None,
    memories: Sequence[str] = (),
    guilty: bool | None = None,
) -> TurnContext:
    """Build the context of a turn with no question.

    A chosen mood comes with the suspicion at which its band starts. Memories can still force a state.
    """
    start = Start(mood=mood, guilty=guilty, memories=tuple(map(Text, memories)))
    state = begin(content, suspect, start=start)
    character = character_of(content, suspect, guilty)
    if mood and not character.is_witness and content.skills.band(state.meter.value) is not mood:
        state = replace(state, meter=Meter(content.skills.band_start(mood)))
    return context_of(character, state, Question(""))


class PreviewChoice(NamedTuple):
    suspect: str
    state: State | None = None
    memories: tuple[str, ...] = ()
    guilty: bool | None = None


def preview_choice_for(
    file: str, memory: Memory | None, content: Content, preferred: str
) -> PreviewChoice | None:
    """Choose what to preview so that a file's effect shows, with the preferred suspect if it bears on them.

    `memory` is the one that the file defines, if any.
    """
    skills = content.skills
    names = sorted(content.suspects, key=lambda name: name != preferred)
    for name in names:
        suspect = content.suspects[name]
        archetype = skills.archetype(suspect.archetype)
        defaults = skills.tuning.guilty if suspect.guilty else skills.tuning.innocent
        tactic = skills.tactics.get(suspect.tactic or defaults.tactic)
        voices = [voice.source().file for voice in archetype.speech_patterns.values()] if archetype else []
        if file in (suspect.file, archetype and archetype.file, tactic and tactic.file, *voices):
            return PreviewChoice(name)
        if memory and any(own is memory for own in content.memories_of(suspect)):
            needs = memory.triggers.requires_guilty if memory.triggers else None
            active = () if memory.always_on else (memory.name,)
            return PreviewChoice(name, None, active, None if needs == suspect.guilty else needs)
        for variant in filter(None, map(skills.variants.get, suspect.emotions)):
            if variant.file == file:
                return PreviewChoice(name, variant.state)
    state = next((state for state, emotion in skills.emotions.items() if emotion.file == file), None)
    if names and (state or memory):
        return PreviewChoice(names[0], state, (memory.name,) if memory else ())
    return None
