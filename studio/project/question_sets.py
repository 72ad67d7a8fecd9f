"""Question sets by the names of their files. Only the lab needs them, so each is read when first used."""

from collections.abc import Iterator, Mapping, Sequence

from studio.project.files import ProjectFile
from studio.schema.question_sets import QuestionSet
from studio.schema.terms import Language


class QuestionSets(Mapping[str, QuestionSet]):
    """A later file shadows an earlier, unless it has errors, and inherits the reactions that it lacks."""

    def __init__(self, files: Sequence[ProjectFile], language: Language) -> None:
        self._files = files
        self._language = language

    def __getitem__(self, name: str) -> QuestionSet:
        readings = (file.reading(self._language) for file in self._files if file.stem == name)
        found = [reading.document for reading in readings if isinstance(reading.document, QuestionSet)]
        if not found:
            raise KeyError(name)
        reactions = {occasion: lines for each in found for occasion, lines in each.reactions.items()}
        return found[-1].model_copy(update={"reactions": reactions})

    def __iter__(self) -> Iterator[str]:
        return (name for name in sorted({file.stem for file in self._files}) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
