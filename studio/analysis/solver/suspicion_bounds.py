"""How far one turn can move a suspect's suspicion, as the engine's own rules give it."""

from collections.abc import Mapping
from typing import NamedTuple

from studio.engine import memories, suspicion
from studio.engine.character import Character
from studio.engine.interrogation import Interrogation, Meter, Question
from studio.language.text import alternatives
from studio.schema.terms import QuestionType


class SuspicionBounds(NamedTuple):
    impacts: Mapping[QuestionType, float]
    max_added: float
    """The most that a memory and a confrontation add together, on top of the question."""
    max_removed: float
    decay: float
    """The fall in each quiet spell."""
    keywords: Mapping[str, float]
    """One keyword for each set of memories that can be triggered, with the greatest change among them."""

    @property
    def max_rise(self) -> float:
        return max(0, *self.impacts.values()) + self.max_added

    def lowest_after(self, kind: QuestionType | None) -> float:
        """Return the lowest suspicion that a question of this type, or of any type, can leave."""
        impact = self.impacts[kind] if kind else min(self.impacts.values())
        return min(impact, suspicion.SCALE) - self.max_removed


def suspicion_bounds(character: Character, start: Interrogation) -> SuspicionBounds:
    if character.is_witness:
        return SuspicionBounds(dict.fromkeys(QuestionType, 0), 0, 0, 0, {})
    ledgers = {
        kind: suspicion.after_question(Meter(), kind, start.approach, character).ledger
        for kind in QuestionType
    }
    modifiers = {
        str(memory.name): memory.effects_for(character.guilty).suspicion_modifier
        for memory in character.memories
        if memory.triggers and not memory.is_template
    }
    template = character.content.memories.get(character.tuning.contradictions.template)
    can_be_caught = any(entry.broken_by for entry in character.suspect.testimony)
    caught = template.effects_for(character.guilty).suspicion_modifier if template and can_be_caught else 0
    by_memories: dict[frozenset[str], str] = {}
    for keyword in (form for written in character.triggers.keywords for form in alternatives(written)):
        if names := triggered_memories(keyword, start, character):
            by_memories.setdefault(names, str(keyword))
    return SuspicionBounds(
        {kind: sum(line.change for line in ledger) for kind, ledger in ledgers.items()},
        max([0, *modifiers.values()]) + max(caught, 0),
        -min([0, *modifiers.values()]) - min(caught, 0),
        character.nature.decay,
        {word: max((modifiers[name] for name in names), key=abs) for names, word in by_memories.items()},
    )


def triggered_memories(words: str, start: Interrogation, character: Character) -> frozenset[str]:
    """Return the names of the memories that these words could fire on some turn."""
    found = {candidate.name for candidate in memories.candidates(Question(words), start, character)}
    return frozenset(
        str(memory.name)
        for memory in (character.memories if found else ())
        if memory.name in found and memory.triggers and memory.triggers.apply_to(character.guilty)
    )
