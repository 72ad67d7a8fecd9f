"""The prompt for a chosen suspect, state and memories, composed just as a turn composes it."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engine.character import cast
from studio.engine.interrogation import Meter, Question
from studio.engine.start import begin
from studio.engine.turn_context import TurnContext, context_of
from studio.schema.content import Content
from studio.schema.plans import Start
from studio.schema.terms import State
from studio.schema.text import Text


def staged_context(
    content: Content,
    suspect: str,
    mood: State | None = None,
    memories: Sequence[str] = (),
    guilty: bool | None = None,
) -> TurnContext:
    """A chosen mood comes with the suspicion at which its band starts. Memories can still force a state."""
    state = begin(
        content, suspect, start=Start(mood=mood, guilty=guilty, memories=tuple(map(Text, memories)))
    )
    character = cast(content, suspect, guilty)
    if mood and not character.is_witness and content.skills.band(state.meter.value) is not mood:
        state = replace(state, meter=Meter(content.skills.band_start(mood)))
    return context_of(character, state, Question(""))
