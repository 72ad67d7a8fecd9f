"""Work out a question's type and its topic."""

from collections.abc import Mapping, Sequence

from studio.language.questions.topics import Topic, best_topic
from studio.language.text import language_of
from studio.schema.ports import Models
from studio.schema.terms import QuestionType

__all__ = ["Topic", "best_topic", "question_type"]


def question_type(
    question: str, examples: Mapping[QuestionType, Sequence[str]], models: Models
) -> QuestionType:
    """Classify a question by the writers' examples. One that is itself an example takes that one's type."""
    from studio.language.questions.classifier import classifier  # It brings numpy, which is slow to import.

    language = language_of(question)
    listed = tuple((line, kind) for kind, lines in examples.items() for line in lines)
    return classifier(listed, language, models(language)).classify(question)
