"""Documents by name. There may be thousands, and most are never needed, so each is read when first used."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from studio.project.loading.project_file import ProjectFile
from studio.schema.layers import LayerFile
from studio.schema.question_sets import QuestionSet
from studio.schema.records import Document
from studio.schema.terms import Language
from studio.schema.text import to_nfc

_Document = TypeVar("_Document", bound=Document)
_Layer = TypeVar("_Layer", bound=LayerFile)


class DocumentIndex(Mapping[str, _Document]):
    """Documents by the stems of their files. A later file shadows an earlier, unless it has errors."""

    def __init__(
        self,
        files: Sequence[ProjectFile],
        schema: type[_Document],
        language: Language,
        over: Mapping[str, _Document] | None = None,
    ) -> None:
        """`over` supplies the names that these files do not."""
        self._schema = schema
        self._language = language
        self._over: Mapping[str, _Document] = {} if over is None else over
        self._files: dict[str, list[ProjectFile]] = {}
        for name, file in self._entries(files):
            self._files.setdefault(name, []).append(file)

    def __getitem__(self, name: str) -> _Document:
        return next(self._documents(reversed(self._files.get(name, ()))), None) or self._over[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in dict.fromkeys((*self._over, *self._files)) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _entries(self, files: Sequence[ProjectFile]) -> list[tuple[str, ProjectFile]]:
        return [(file.stem, file) for file in sorted(files, key=lambda file: file.stem)]

    def _documents(self, files: Iterable[ProjectFile]) -> Iterator[_Document]:
        parsed = (file.parsed(self._language).document for file in files)
        return (document for document in parsed if isinstance(document, self._schema))


class LayerIndex(DocumentIndex[_Layer]):
    """Emotions, tactics or memories, by their own names as well as by their files' stems."""

    def _entries(self, files: Sequence[ProjectFile]) -> list[tuple[str, ProjectFile]]:
        return [(file.stem, file) for file in files] + [(self._name(file), file) for file in files]

    def _name(self, file: ProjectFile) -> str:
        if file.stated_name:
            return to_nfc(file.stated_name.strip())
        return next((str(layer.name) for layer in self._documents([file])), file.stem)


class QuestionSetIndex(DocumentIndex[QuestionSet]):
    """Question sets, each of which inherits the reactions that it lacks from the one that it shadows."""

    def __getitem__(self, name: str) -> QuestionSet:
        versions = list(self._documents(self._files[name]))
        if not versions:
            raise KeyError(name)
        reactions = {occasion: lines for each in versions for occasion, lines in each.reactions.items()}
        return versions[-1].model_copy(update={"reactions": reactions})
