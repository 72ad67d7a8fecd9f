"""Recognise the file that a batch's questions came from, whose path the batch does not keep."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from studio.lab.batches.question_lists import read_question_list
from studio.lab.batches.spec import BatchSpec, SourceKind
from studio.schema.problems import StudioError


def lists_among(paths: Iterable[Path], spec: BatchSpec) -> Iterator[Path]:
    """Yield the files that have the name and the questions of one of the spec's lists."""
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
