"""The mood, which trails suspicion, and the state shown, which memories can take over."""

from collections.abc import Sequence
from dataclasses import dataclass

from studio.engine.character import Character
from studio.engine.interrogation import Mood
from studio.engine.memories import ActiveMemory
from studio.schema.terms import STATES, QuestionType, State


@dataclass(frozen=True)
class MoodMove:
    before: State
    after: State
    cue: str
    narrative: str


@dataclass(frozen=True)
class ShownState:
    state: State
    forced_by: str | None = None
    raised_by: str | None = None


def moved(mood: Mood, kind: QuestionType, seconds: float, suspicion: float, character: Character) -> Mood:
    rules = character.tuning.mood
    mood = Mood(
        mood.state, mood.questions + 1, round(mood.seconds + seconds, 6), mood.kind_words + kind.soothes
    )
    band = character.content.skills.band(suspicion)
    if band is mood.state or mood.questions < rules.questions or mood.seconds < rules.seconds:
        return mood
    calmed = mood.kind_words >= rules.calming_questions or suspicion < rules.calm_below
    if mood.state is State.AGGRESSIVE and not calmed:
        return mood
    return Mood(STATES[mood.state.rank + (1 if band.rank > mood.state.rank else -1)])


def describe_move(before: State, after: State, character: Character) -> MoodMove | None:
    if before is after:
        return None
    emotion = character.emotion(after)
    cue = emotion.rising if after.rank > before.rank else emotion.falling
    name = {"NAME": character.suspect.name}
    texts = (str(cue.cue.filled(name)), str(cue.narrative.filled(name))) if cue else ("", "")
    return MoodMove(before, after, *texts)


def shown(mood: State, active: Sequence[ActiveMemory]) -> ShownState:
    """Apply the memories' forced and minimum states to a mood. `active` is highest first."""
    forcing = next((memory for memory in active if memory.effects.force_state), None)
    state = (forcing.effects.force_state if forcing else None) or mood
    raised_by = None
    for memory in active:
        floor = memory.effects.min_state
        if floor and floor.rank > state.rank:
            state, raised_by = floor, memory.name
    return ShownState(state, forcing.name if forcing else None, raised_by)
