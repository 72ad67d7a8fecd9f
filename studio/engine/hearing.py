"""Make out the detective's words: their type, their topic, and what they go against."""

from dataclasses import dataclass

from studio.engine import cross_check
from studio.engine.character import Character
from studio.engine.cross_check import Finding
from studio.engine.interrogation import Interrogation, Question
from studio.engine.recall import Recall, reader_of
from studio.language.sentences import language_of
from studio.language.topics import best_topic
from studio.schema.content import Skills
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
    judge_fault: str = ""


_TYPES: Recall[QuestionType] = Recall()
_TOPICS: Recall[str | None] = Recall()


async def hear(character: Character, state: Interrogation, question: Question, troupe: Troupe) -> Hearing:
    topic = await _topic(character, question, troupe.models)
    kind = question.type or await _type(question.words, character.content.skills, troupe.models)
    speech = cross_check.Speech(question.words, by_suspect=False, names=character.names)
    checked = await cross_check.check(speech, state.statements, character.tuning.contradictions, troupe)
    by_models = troupe.models(language_of(question.words or character.suspect.name)) is not None
    return Hearing(kind, topic, checked.findings, by_models, checked.judge_fault)


async def _type(words: str, skills: Skills, models: Models) -> QuestionType:
    def sort() -> QuestionType:
        from studio.language.question_types import question_type  # It brings numpy, which is slow to import.

        return question_type(words, skills.questions(), models)

    return await _TYPES.in_thread((words, skills.questions, reader_of(words, models)), sort)


async def _topic(character: Character, question: Question, models: Models) -> str | None:
    topics, tuning = character.topics, character.tuning
    if question.topic and not character.suspect.topic(question.topic):
        raise UnknownName("topic", question.topic, (topic.id for topic in topics))
    if question.topic is not None:
        return question.topic or None
    asked = (question.words, topics, tuning.topic_threshold, tuning.topic_likeness)
    reader = reader_of(" ".join((question.words, *(line for t in topics[:1] for line in t.asked))), models)
    return await _TOPICS.in_thread((asked, reader), lambda: best_topic(*asked, models))
