"""List the chat models in the store, and remove those that are no longer used."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from studio.backends.local.catalog import BUILTIN, CONFIG, GGUF, GRAPH, ORIGIN, TOKENIZER
from studio.backends.local.chat_models import ChatModel, chat_model
from studio.schema.problems import StudioError

_ONNX_FOLDERS = {
    "SmolLM2-1.7B-Instruct-31b70e2e": "SmolLM2-1.7B-Instruct",
    "SmolLM2-360M-Instruct-a10cc151": "SmolLM2-360M-Instruct",
}
"""The chat models of release 0.1.0, which nothing can run now."""
_ONNX_FILES = (GRAPH, "model.weights", CONFIG, TOKENIZER)


class Unused(NamedTuple):
    title: str
    files: tuple[Path, ...]
    """Only files that the studio wrote, all in one folder of the store."""
    megabytes: int

    def remove(self) -> None:
        try:
            for file in self.files:
                file.unlink(missing_ok=True)
        except OSError as error:
            raise StudioError(f"{self.title} could not be removed: {error.strerror}.") from None
        with suppress(OSError):  # The folder stays if the user keeps something else in it.
            self.files[0].parent.rmdir()


def downloaded(store: Path) -> Iterator[ChatModel]:
    """List the ready-made files that are installed from the hub."""
    for note in sorted(store.glob(f"*/{ORIGIN}")):
        with suppress(OSError, ValueError):
            model = chat_model(note.read_text(encoding="utf-8"), store)
            if model and model.published and model.file == note.with_name(GGUF) and not model.needs_install:
                yield model


def unused(store: Path, in_use: Collection[Path]) -> list[Unused]:
    """List what can be removed, given the files of the models that are chosen or playing."""
    kept = {file.resolve() for file in in_use}
    models = [*filter(None, (chat_model(name, store) for name in BUILTIN)), *downloaded(store)]
    candidates = [
        (model.title, [model.file, model.file.with_name(ORIGIN)])
        for model in models
        if not model.needs_install and model.file.resolve() not in kept
    ]
    candidates += [
        (f"{title}, from release 0.1.0", [store / folder / name for name in _ONNX_FILES])
        for folder, title in _ONNX_FOLDERS.items()
    ]
    found = []
    for title, files in candidates:
        with suppress(OSError):
            # A linked folder is somewhere else on the user's disk.
            if (present := tuple(filter(Path.is_file, files))) and not files[0].parent.is_symlink():
                size = sum(file.lstat().st_size for file in present)
                found.append(Unused(title, present, math.ceil(size / 10**6)))
    return found
