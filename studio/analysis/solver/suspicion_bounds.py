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
    most_added: float
    """By a memory and a confrontation together, on top of the question."""
    most_taken: float
    decay: float
    """For each quiet spell."""
    keywords: Mapping[str, float]
    """One for each set of memories that a keyword can touch, with the greatest change among them."""

    @property
    def steepest_rise(self) -> float:
        return max(0, *self.impacts.values()) + self.most_added


def temperament_of(character: Character, opening: Interrogation) -> SuspicionBounds:
    if character.is_witness:
        return SuspicionBounds(dict.fromkeys(QuestionType, 0), 0, 0, 0, {})
    ledgers = {
        kind: suspicion.after_question(Meter(), kind, opening.approach, character).ledger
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
    by_touched: dict[frozenset[str], str] = {}
    for keyword in (form for written in character.armed.keywords for form in alternatives(written)):
        if names := touched(keyword, opening, character):
            by_touched.setdefault(names, str(keyword))
    return SuspicionBounds(
        {kind: sum(line.change for line in ledger) for kind, ledger in ledgers.items()},
        max([0, *modifiers.values()]) + max(caught, 0),
        -min([0, *modifiers.values()]) - min(caught, 0),
        character.nature.decay,
        {word: max((modifiers[name] for name in names), key=abs) for names, word in by_touched.items()},
    )


def touched(words: str, opening: Interrogation, character: Character) -> frozenset[str]:
    """The memories that these words could fire, on some turn."""
    found = {candidate.name for candidate in memories.candidates(Question(words), opening, character)}
    return frozenset(
        str(memory.name)
        for memory in (character.memories if found else ())
        if memory.name in found and memory.triggers and memory.triggers.apply_to(character.guilty)
    )
