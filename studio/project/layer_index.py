"""Emotions, tactics or memories by name. There may be thousands, so each is read when first used."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from studio.project.files import ProjectFile
from studio.schema.layers import LayerFile
from studio.schema.records import composed
from studio.schema.terms import Language

_Layer = TypeVar("_Layer", bound=LayerFile)


class LayerIndex(Mapping[str, _Layer]):
    """A layer answers to its name and its file's. A later file shadows an earlier, unless it has errors."""

    def __init__(
        self,
        files: Sequence[ProjectFile],
        schema: type[_Layer],
        language: Language,
        over: Mapping[str, _Layer] | None = None,
    ) -> None:
        """`over` supplies the names that these files do not."""
        self._schema = schema
        self._language = language
        self._over: Mapping[str, _Layer] = {} if over is None else over
        self._files: dict[str, list[ProjectFile]] = {}
        for name, file in (*((f.stem, f) for f in files), *((self._name(f), f) for f in files)):
            self._files.setdefault(name, []).append(file)

    def __getitem__(self, name: str) -> _Layer:
        for file in reversed(self._files.get(name, ())):
            if layer := self._layer(file):
                return layer
        return self._over[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in dict.fromkeys((*self._over, *self._files)) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _layer(self, file: ProjectFile) -> _Layer | None:
        document = file.reading(self._language).document
        return document if isinstance(document, self._schema) else None

    def _name(self, file: ProjectFile) -> str:
        if file.stated_name:
            return composed(file.stated_name.strip())
        layer = self._layer(file)
        return str(layer.name) if layer else file.stem
