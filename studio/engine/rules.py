"""Steps 1 to 6 of a turn in docs/rules.md: what a question does to the game, before any layer is composed."""

from dataclasses import replace
from typing import NamedTuple

from studio.engine import contradictions, memories, mood, secrets, suspicion, testimony
from studio.engine.character import Character
from studio.engine.interrogation import Contradiction, ContradictionKind, Interrogation, Question
from studio.engine.memories import Candidate
from studio.engine.question_reading import QuestionReading
from studio.engine.testimony import Answer
from studio.schema.cases import Secret


class RuleOutcome(NamedTuple):
    state: Interrogation
    candidates: tuple[Candidate, ...]
    fired: str | None
    caught: tuple[Contradiction, ...]
    answers: tuple[Answer, ...]
    revealed: tuple[Secret, ...]


def apply_rules(
    character: Character, before: Interrogation, question: Question, reading: QuestionReading
) -> RuleOutcome:
    seconds = character.tuning.turn_seconds if question.seconds is None else question.seconds
    kind = reading.type
    meter = suspicion.decayed(before.meter, seconds, character)
    state = replace(
        before,
        turn=before.turn + 1,
        clock=before.clock + seconds,
        meter=suspicion.after_question(meter, kind, before.approach, character),
        presented=testimony.with_ids(
            tuple(e for e in before.presented if e not in question.evidence), question.evidence
        ),
    )

    candidates = memories.candidates(question, state, character)
    fired = next((candidate.name for candidate in candidates if not candidate.passed_over), None)
    if fired:
        state = memories.fire(state, next(m for m in character.memories if m.name == fired), character)

    state, by_evidence = contradictions.by_evidence(question, state, character)
    state, in_words = contradictions.in_words(
        reading.findings, ContradictionKind.CONFRONTATION, question, state
    )
    caught = (*by_evidence, *in_words)
    state = contradictions.remember(caught, state, character)

    state = replace(state, mood=mood.moved(state.mood, kind, seconds, state.meter.value, character))
    just_broken = state.broken[len(before.broken) :]
    state, answers = _answered(reading.topic, question, just_broken, state, character)
    prompts = {kind.value, *question.evidence, *(answer.entry.id for answer in answers[:1])}
    state, revealed = secrets.unlock(prompts, state, character)
    if revealed and answers:
        state, first = testimony.beside_reveal(answers[0], revealed, state)
        answers = (first, *answers[1:])
    return RuleOutcome(state, tuple(candidates), fired, caught, answers, tuple(revealed))


def _answered(
    asked: str | None,
    question: Question,
    just_broken: tuple[str, ...],
    state: Interrogation,
    character: Character,
) -> tuple[Interrogation, tuple[Answer, ...]]:
    """The topic's answer, then any other testimony that this turn's evidence broke."""
    topic = testimony.pick_topic(asked, question, just_broken, character)
    if topic is None:
        return state, ()
    shown = mood.shown(state.mood.state, memories.active(state, character)).state
    also_broken = [
        entry for entry in character.suspect.testimony if entry.id in just_broken and entry is not topic
    ]
    answers = []
    for entry in (topic, *also_broken):
        state, answer = testimony.give(entry, shown, state, character)
        answers.append(answer)
    return state, tuple(answers)
