"""Documents by the names of their files. Each is read when first used, since most sittings need none."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from studio.project.files import ProjectFile
from studio.schema.question_sets import QuestionSet
from studio.schema.records import Document
from studio.schema.terms import Language

_Document = TypeVar("_Document", bound=Document)


class ByStem(Mapping[str, _Document]):
    """A later file shadows an earlier, unless it has errors."""

    def __init__(self, files: Sequence[ProjectFile], schema: type[_Document], language: Language) -> None:
        self._files = files
        self._schema = schema
        self._language = language

    def __getitem__(self, name: str) -> _Document:
        readings = (file.reading(self._language) for file in self._files if file.stem == name)
        found = [reading.document for reading in readings if isinstance(reading.document, self._schema)]
        if not found:
            raise KeyError(name)
        return self._chosen(found)

    def __iter__(self) -> Iterator[str]:
        return (name for name in sorted({file.stem for file in self._files}) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _chosen(self, found: Sequence[_Document]) -> _Document:
        return found[-1]


class QuestionSets(ByStem[QuestionSet]):
    """A set inherits the reactions that it lacks from the one that it shadows."""

    def __init__(self, files: Sequence[ProjectFile], language: Language) -> None:
        super().__init__(files, QuestionSet, language)

    def _chosen(self, found: Sequence[QuestionSet]) -> QuestionSet:
        reactions = {occasion: lines for each in found for occasion, lines in each.reactions.items()}
        return found[-1].model_copy(update={"reactions": reactions})
