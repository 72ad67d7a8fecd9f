"""Check question sets for placeholders that nothing would fill."""

from collections.abc import Iterable, Iterator

from studio.schema.problems import Problem, did_you_mean, warning
from studio.schema.question_sets import PLACEHOLDERS, QuestionSet
from studio.schema.text import Text


def question_set_problems(question_set: QuestionSet) -> Iterator[Problem]:
    yield from _unfilled(question_set.questions, [])
    for occasion, lines in question_set.reactions.items():
        yield from _unfilled(lines, [PLACEHOLDERS[occasion]] if occasion in PLACEHOLDERS else [])


def _unfilled(lines: Iterable[Text], filled: list[str]) -> Iterator[Problem]:
    for line in lines:
        for name in line.placeholders():
            if name not in filled:
                message = f"Nothing fills in “{name}” here, so it is asked as written."
                yield warning("unknown-placeholder", line.source, message + did_you_mean(name, filled))
