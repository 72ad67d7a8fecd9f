"""Read a list of questions from text, JSON or CSV, and recognise the file that a batch's came from."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from studio.engine.interrogation import Question, length_error
from studio.lab.batches.spec import BatchSpec, SourceKind
from studio.project.kinds import YAML_SUFFIXES
from studio.project.tables import read_table
from studio.project.tables.rows import TableRow, TableSchema
from studio.schema.problems import StudioError, no_such
from studio.schema.terms import QuestionType

MAX_BYTES = 2_000_000

_SCHEMA = TableSchema(
    columns={
        "question": ("questions", "ask", "question text", "text", "words", "prompt", "질문"),
        "evidence": ("present", "evidence id", "evidence ids", "증거"),
        "type": ("question type", "유형"),
        "seconds": ("after", "초"),
    },
    required=("question",),
    list_keys=("questions", "steps"),
)


def read_question_list(path: Path) -> list[Question]:
    """Read a list of at least one question. Its evidence is not checked against any case."""
    if path.suffix.casefold() in YAML_SUFFIXES:
        raise StudioError(f"{path} is YAML, as a plan is. A list of questions is text, JSON or CSV.")
    rows = read_table(path, _SCHEMA, MAX_BYTES)
    if not rows:
        raise StudioError(f"{path} holds no questions.")
    return [_question(row) for row in rows]


def _question(row: TableRow) -> Question:
    words, evidence = " ".join(row.text("question").split()), _evidence(row)
    if not words and not evidence:
        raise row.error("There is no question here, and no evidence to present.")
    if too_long := length_error(words):
        raise row.error(too_long)
    return Question(words, evidence, row.number("seconds", unit="s|secs?|seconds?|초"), _type(row))


def _evidence(row: TableRow) -> tuple[str, ...]:
    listed = row.cells.get("evidence")
    cells = listed if isinstance(listed, list) else [listed]
    texts = (TableRow(row.file, row.line, {"evidence": cell}).optional("evidence") for cell in cells)
    names = [name.strip() for text in texts for name in re.split(r"[,;|\n]", text) if name.strip()]
    if sentence := next((name for name in names if name.endswith("?")), None):
        raise row.error(
            f"“{sentence}” is in the column for evidence. Put quotation marks around a question with a comma."
        )
    return tuple(dict.fromkeys(names))


def _type(row: TableRow) -> QuestionType | None:
    typed = row.optional("type")
    try:
        return QuestionType(typed) if typed else None
    except ValueError:
        raise row.error(no_such("question type", typed, QuestionType)) from None


def find_list_files(paths: Iterable[Path], spec: BatchSpec) -> Iterator[Path]:
    """Yield the files that have the name and the questions of one of the spec's lists."""
    # A batch does not keep the paths of its lists.
    lists = {
        one.name: [question.words for question in one.questions]
        for one in spec.sources
        if one.kind is SourceKind.LIST
    }
    for path in paths:
        with suppress(StudioError):
            asked = lists.get(path.resolve().name) if path.is_file() else None
            if asked and asked == [question.words for question in read_question_list(path)]:
                yield path
