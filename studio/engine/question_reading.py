"""Read the detective's words: their type, their topic, and what they contradict."""

from dataclasses import dataclass

from studio.engine import cross_check
from studio.engine.character import Character
from studio.engine.cross_check import Finding, models_for
from studio.engine.interrogation import Interrogation, Question
from studio.language.questions import best_topic, question_type
from studio.language.text import language_of
from studio.schema.content import Skills
from studio.schema.ports import Models, ModelSet
from studio.schema.problems import UnknownName
from studio.schema.terms import QuestionType
from studio.support.cache import ResultCache


@dataclass(frozen=True)
class QuestionReading:
    """All that a turn reads from its question, so that the rules after it need no model."""

    type: QuestionType
    topic: str | None = None
    findings: tuple[Finding, ...] = ()
    by_models: bool = False
    judge_fault: str = ""


_TYPES: ResultCache[QuestionType] = ResultCache()
_TOPICS: ResultCache[str | None] = ResultCache()


async def interpret_question(
    character: Character, state: Interrogation, question: Question, model_set: ModelSet
) -> QuestionReading:
    topic = await _topic(character, question, model_set.models)
    kind = question.type or await _type(question.words, character.content.skills, model_set.models)
    speech = cross_check.Speech(question.words, by_suspect=False, names=character.names)
    checked = await cross_check.check(speech, state.statements, character.tuning.contradictions, model_set)
    by_models = model_set.models(language_of(question.words or character.suspect.name)) is not None
    return QuestionReading(kind, topic, checked.findings, by_models, checked.judge_fault)


async def _type(words: str, skills: Skills, models: Models) -> QuestionType:
    key = (words, skills.questions, models_for(words, models))
    return await _TYPES.in_thread(key, lambda: question_type(words, skills.questions(), models))


async def _topic(character: Character, question: Question, models: Models) -> str | None:
    topics, tuning = character.topics, character.tuning
    if question.topic and not character.suspect.topic(question.topic):
        raise UnknownName("topic", question.topic, (topic.id for topic in topics))
    if question.topic is not None:
        return question.topic or None
    asked = (question.words, topics, tuning.topic_threshold, tuning.topic_likeness)
    reader = models_for(" ".join((question.words, *(line for t in topics[:1] for line in t.asked))), models)
    return await _TOPICS.in_thread((asked, reader), lambda: best_topic(*asked, models))
