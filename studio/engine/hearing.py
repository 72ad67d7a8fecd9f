"""Make out the detective's words: their type, their topic, and what they go against."""

import asyncio
from dataclasses import dataclass

from studio.engine import cross_check
from studio.engine.character import Character
from studio.engine.cross_check import Finding
from studio.engine.interrogation import Interrogation, Question
from studio.language.sentences import language_of
from studio.language.topics import Topic, best_topic
from studio.schema.ports import Models, Troupe
from studio.schema.problems import UnknownName
from studio.schema.terms import QuestionType


@dataclass(frozen=True)
class Hearing:
    """All of a turn's reading of the question, so that the rules after it need no model."""

    type: QuestionType
    topic: str | None = None
    findings: tuple[Finding, ...] = ()
    by_models: bool = False


async def hear(character: Character, state: Interrogation, question: Question, troupe: Troupe) -> Hearing:
    kind, topic = await asyncio.to_thread(_sort, character, question, troupe.models)
    speech = cross_check.Speech(question.words, by_suspect=False, names=character.names)
    checked = await cross_check.check(speech, state.statements, character.tuning.contradictions, troupe)
    by_models = troupe.models(language_of(question.words or character.suspect.name)) is not None
    return Hearing(kind, topic, checked.findings, by_models)


def _sort(character: Character, question: Question, models: Models) -> tuple[QuestionType, str | None]:
    from studio.language.question_types import question_type  # It brings numpy, which is slow to import.

    testimony, tuning = character.suspect.testimony, character.tuning
    if question.topic and not character.suspect.topic(question.topic):
        raise UnknownName("topic", question.topic, (entry.id for entry in testimony))
    kind = question.type or question_type(question.words, character.content.skills.questions(), models)
    if question.topic is not None:
        return kind, question.topic or None
    topics = [Topic(str(entry.id), entry.asked, next(iter(entry.says.values()), "")) for entry in testimony]
    return kind, best_topic(question.words, topics, tuning.topic_threshold, tuning.topic_likeness, models)
