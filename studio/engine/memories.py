"""Which memory a question sets off, and which are active."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from studio.engine import suspicion
from studio.engine.character import Character
from studio.engine.interrogation import Contradiction, FiredMemory, Interrogation, Question
from studio.engine.triggers import trigger_matches
from studio.schema.layers import Effects, Memory


@dataclass(frozen=True)
class ActiveMemory:
    """A memory that shapes a reply."""

    name: str
    memory: Memory
    priority: float
    effects: Effects
    lying: bool
    """It takes the guilty patterns and phrases."""
    turns_left: int | None = None
    """None when it is always on."""
    placeholders: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Candidate:
    """A memory that a turn's input touched."""

    name: str
    cause: str
    passed_over: str = ""
    """Why it did not fire. Empty for the one that did."""


def active(state: Interrogation, character: Character) -> list[ActiveMemory]:
    """List the active memories, highest first, and among equals the later activated."""
    memories = character.content.memories
    added = [memories[name] for name in state.always_on if name in memories]
    always_on = {m.name: m for m in (*character.always_on, *added) if m.always_on}
    found = [_active(name, memory, character) for name, memory in always_on.items()]
    for fired in state.fired:
        if memory := memories.get(_source_name(fired, character)):
            now = replace(_active(fired.name, memory, character), turns_left=fired.turns_left)
            found.append(_caught(now, fired.contradiction, character) if fired.contradiction else now)
    found.reverse()
    return sorted(found, key=lambda memory: -memory.priority)


def candidates(question: Question, state: Interrogation, character: Character) -> list[Candidate]:
    """List the memories that a question touches, best first. At most the first one fires."""
    matches = trigger_matches(character.triggers, question.words, tuple(question.evidence))
    touched = [(character.memories[place], match) for place, match in matches.items()]
    touched.sort(key=lambda pair: (-character.priority(pair[0]), pair[1].by_words))
    blocked = [
        Candidate(str(memory.name), match.cause, match.unmet or _obstacle(memory, state, character))
        for memory, match in touched
    ]
    free = [candidate for candidate in blocked if not candidate.passed_over]
    beaten = [Candidate(loser.name, loser.cause, f"lost to {free[0].name}") for loser in free[1:]]
    return [*free[:1], *beaten, *(candidate for candidate in blocked if candidate.passed_over)]


def fire(
    state: Interrogation, memory: Memory, character: Character, caught: Contradiction | None = None
) -> Interrogation:
    """Activate a memory and add its modifier."""
    state = activate(state, memory, character, caught)
    modifier = memory.effects_for(character.guilty).suspicion_modifier
    cause = contradiction_name(state.turn) if caught else memory.name
    return replace(state, meter=suspicion.changed(state.meter, modifier, cause, character))


def activate(
    state: Interrogation, memory: Memory, character: Character, caught: Contradiction | None
) -> Interrogation:
    name = contradiction_name(state.turn) if caught else str(memory.name)
    kept = [fired for fired in state.fired if fired.name != name and not (caught and fired.contradiction)]
    kept.append(FiredMemory(name, character.duration(memory), caught))

    def priority(fired: FiredMemory) -> float:
        source = character.content.memories.get(_source_name(fired, character))
        return character.priority(source) if source else float("-inf")

    while len(kept) > character.tuning.memories.max_active:
        kept.remove(min(kept, key=priority))
    blocked_until = {**state.blocked_until, str(memory.name): state.turn + character.cooldown(memory)}
    return replace(state, fired=tuple(kept), blocked_until=blocked_until)


def count_down(state: Interrogation) -> Interrogation:
    if not state.fired:
        return state
    left = (replace(fired, turns_left=fired.turns_left - 1) for fired in state.fired)
    return replace(state, fired=tuple(fired for fired in left if fired.turns_left))


def cooling_down(name: str, state: Interrogation) -> bool:
    """Whether the memory is blocked on the turn being played."""
    return state.turn <= state.blocked_until.get(name, -1)


def contradiction_name(turn: int) -> str:
    return f"contradiction-{turn}"


def _obstacle(memory: Memory, state: Interrogation, character: Character) -> str:
    if memory.triggers and not memory.triggers.apply_to(character.guilty):
        return f"only for the {'innocent' if character.guilty else 'guilty'}"
    if any(fired.name == memory.name for fired in state.fired):
        return "already active"
    if cooling_down(memory.name, state):
        return f"cooling down until after turn {state.blocked_until[memory.name]}"
    return ""


def _source_name(fired: FiredMemory, character: Character) -> str:
    return character.tuning.contradictions.template if fired.contradiction else fired.name


def _active(name: str, memory: Memory, character: Character) -> ActiveMemory:
    effects = memory.effects_for(character.guilty)
    return ActiveMemory(str(name), memory, character.priority(memory), effects, character.guilty)


def _caught(template: ActiveMemory, contradiction: Contradiction, character: Character) -> ActiveMemory:
    entry = character.suspect.topic(contradiction.topic)
    placeholders = {
        "CONTRADICTION_TOPIC": contradiction.topic or character.content.skills.wording.line("their_story"),
        "ORIGINAL_STATEMENT": " ".join(contradiction.earlier.split()),
        "CURRENT_STATEMENT": " ".join(contradiction.later.split()),
        "TURN_NUMBER": contradiction.earlier_turn,
    }
    return replace(template, lying=template.lying or bool(entry and entry.lie), placeholders=placeholders)
