"""Catch a suspect out: by evidence, by the detective's words, or by their own."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engine import memories, testimony
from studio.engine.character import Character
from studio.engine.cross_check import Finding
from studio.engine.interrogation import (
    Contradiction,
    ContradictionKind,
    Interrogation,
    Question,
    Statement,
    interned,
)
from studio.language.claims import Method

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
        given = next((s for s in state.statements if s.topic == entry.id and s.authored), None)
        if given and not given.caught:
            kind = ContradictionKind.CONFRONTATION
            found.append(
                Contradiction(kind, given.text, given.turn, later, 1, Method.EVIDENCE, given.topic, breaking)
            )
            state = _marked(state, given)
    return state, found


def in_words(
    findings: Sequence[Finding], kind: ContradictionKind, question: Question, state: Interrogation
) -> Caught:
    found = []
    for index, earlier, later, confidence, method in findings:
        statement = state.statements[index]
        if not statement.caught and later not in question.dismissed:
            found.append(
                Contradiction(kind, earlier, statement.turn, later, confidence, method, statement.topic)
            )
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


def _marked(state: Interrogation, caught: Statement) -> Interrogation:
    """Mark a statement as caught. For testimony, the actor's own wordings of it are marked too."""
    topic = caught.topic if caught.authored else None
    statements = (
        interned(replace(old, caught=True)) if old is caught or (topic and old.topic == topic) else old
        for old in state.statements
    )
    return replace(state, statements=tuple(statements))
