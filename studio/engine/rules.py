"""Steps 1 to 6 of a turn in docs/rules.md: what a question does to the game, before any layer is composed."""

from dataclasses import replace
from typing import NamedTuple

from studio.engine import contradictions, memories, mood, secrets, suspicion, testimony
from studio.engine.character import Character
from studio.engine.interrogation import Contradiction, ContradictionKind, Interrogation, Question
from studio.engine.memories import Candidate
from studio.engine.question_reading import QuestionReading
from studio.engine.testimony import Answer
from studio.language.questions import LineKind, Reading, Thread
from studio.schema.cases import Secret
from studio.schema.terms import QuestionType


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
    if has_impact(question, reading.line):
        meter = suspicion.after_question(meter, kind, before.approach, character)
    state = replace(
        before,
        turn=before.turn + 1,
        clock=before.clock + seconds,
        meter=meter,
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
    state, answers = _answered(reading.line, question, just_broken, state, character)
    prompts = {kind.value, *question.evidence, *(answer.entry.id for answer in answers[:1])}
    state, revealed = secrets.unlock(prompts, state, character)
    if revealed and answers:
        state, first = testimony.beside_reveal(answers[0], revealed, state)
        answers = (first, *answers[1:])
    state = replace(state, thread=_moved_on(before.thread, reading.line, answers))
    return RuleOutcome(state, tuple(candidates), fired, caught, answers, tuple(revealed))


def has_impact(question: Question, line: Reading) -> bool:
    """Whether a line moves suspicion. A neutral one does not if it only follows up, or gets no answer."""
    is_idle = line.kind in (LineKind.FOLLOW_UP, LineKind.UNANSWERED, LineKind.UNCLEAR)
    return bool(question.type or question.evidence) or not (is_idle and line.type is QuestionType.NEUTRAL)


def _moved_on(thread: Thread, line: Reading, answers: tuple[Answer, ...]) -> Thread:
    topic = str(answers[0].entry.id) if answers else line.fact
    if not topic and line.kind is LineKind.REMARK and line.type is not QuestionType.ACCUSATION:
        return thread._replace(options=())  # "Thank you. And who else was there?"
    moved = thread.after(topic, ((one.topic, one.chance) for one in line.candidates), line.person)
    misses = moved.misses if line.kind is LineKind.UNANSWERED else 0
    return moved._replace(misses=misses, options=() if topic else tuple(one.topic for one in line.options))


def _answered(
    line: Reading,
    question: Question,
    just_broken: tuple[str, ...],
    state: Interrogation,
    character: Character,
) -> tuple[Interrogation, tuple[Answer, ...]]:
    """The topic's answer, then any other testimony that this turn's evidence broke."""
    topic = testimony.pick_topic(line.topic, question, just_broken, character)
    if topic is None:
        return state, ()
    kind = line.kind if topic.id == line.topic and not question.evidence else LineKind.REPEAT
    shown = mood.shown(state.mood.state, memories.active(state, character)).state
    also_broken = [
        entry for entry in character.suspect.testimony if entry.id in just_broken and entry is not topic
    ]
    answers = []
    for entry in (topic, *also_broken):
        state, answer = testimony.give(entry, shown, state, character)
        answers.append(testimony.in_reply_to(answer, kind, question.words, character))
    return state, tuple(answers)
