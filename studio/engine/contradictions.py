"""Catch a suspect out: by evidence, by the detective's words, or by their own."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engine import memories, testimony
from studio.engine.character import Character
from studio.engine.interrogation import Contradiction, ContradictionKind, Interrogation, Question, Statement
from studio.language import whereabouts

# Two plain claims about one time and two places leave little doubt, but the words were read by rule.
_RULE_CONFIDENCE = 0.9

Caught = tuple[Interrogation, list[Contradiction]]


def by_evidence(question: Question, state: Interrogation, character: Character) -> Caught:
    """Break the testimony that was given before this turn and that its evidence disproves."""
    found = []
    for entry in character.suspect.testimony:
        breaking = testimony.breaking_evidence(entry, question.evidence)
        if breaking is None or entry.id not in state.given or entry.id in state.broken:
            continue
        state = replace(state, broken=(*state.broken, str(entry.id)))
        item = character.content.evidence(breaking)
        later = ": ".join(filter(None, (item.label, item.description)))
        for statement in state.statements:
            if statement.topic == entry.id and not statement.caught:
                contradiction = _between(statement, later, ContradictionKind.CONFRONTATION, 1)
                found.append(replace(contradiction, evidence=breaking))
                state = _marked(state, statement)
    return state, found


def in_words(text: str, kind: ContradictionKind, state: Interrogation, character: Character) -> Caught:
    """Compare what was just said with the suspect's statements from earlier turns."""
    found: list[Contradiction] = []
    if character.tuning.contradictions.confidence_above >= _RULE_CONFIDENCE:
        return state, found
    places = character.content.case.places
    speaker = whereabouts.SUSPECT_SPEAKS if kind is ContradictionKind.SLIP else whereabouts.DETECTIVE_SPEAKS
    for sentence, claim in whereabouts.stated_in(text, speaker, places):
        for statement in state.statements:
            is_open = not statement.caught and statement.turn < state.turn
            if is_open and any(whereabouts.clash(earlier, claim, places) for earlier in statement.claims):
                found.append(_between(statement, sentence, kind, _RULE_CONFIDENCE))
                state = _marked(state, statement)
    return state, found


def remember(found: Sequence[Contradiction], state: Interrogation, character: Character) -> Interrogation:
    """Make the turn's one contradiction memory. Only evidence gets past the cooldown."""
    template = character.content.memories.get(character.tuning.contradictions.template)
    if not found or template is None:
        return state
    if found[0].evidence is None and memories.cooling_down(template.name, state):
        return state
    return memories.fire(state, template, character, found[0])


def _between(statement: Statement, later: str, kind: ContradictionKind, confidence: float) -> Contradiction:
    return Contradiction(kind, statement.text, statement.turn, later, confidence, statement.topic)


def _marked(state: Interrogation, caught: Statement) -> Interrogation:
    statements = (replace(old, caught=True) if old is caught else old for old in state.statements)
    return replace(state, statements=tuple(statements))
