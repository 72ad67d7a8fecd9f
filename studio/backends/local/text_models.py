"""The installed models as the engine uses them. Each result is kept by its text."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from studio.backends.local.catalog import MODELS
from studio.schema.ports import Inference, Vector
from studio.schema.terms import Language
from studio.schema.text import encodable
from studio.support.worker_process import WorkerProcess

_MAX_CACHED = 20_000


class LocalModels:
    """Gives a language's text models when called, or None if they are not installed."""

    def __init__(self, store: Path) -> None:
        self.store = store
        self._running: dict[Language, RunningModels] = {}

    def __call__(self, language: Language) -> "RunningModels | None":
        if language not in self._running and all(model.is_in(self.store) for model in MODELS[language]):
            folders = [model.folder(self.store) for model in MODELS[language]]
            self._running.setdefault(language, RunningModels(folders))
        return self._running.get(language)

    def stop(self) -> None:
        while self._running:
            self._running.popitem()[1].worker.stop()


class RunningModels:
    def __init__(self, folders: Sequence[Path]) -> None:
        advice = (
            f"The text models stopped. If memory is not short, delete {folders[0].parent} and get them again."
        )
        self.worker = WorkerProcess("studio.backends.local.runtime", *map(str, folders), if_stopped=advice)
        self._kept: dict[str, dict[str, Vector]] = {"vectors": {}, "gists": {}}
        self._infer = lru_cache(_MAX_CACHED)(lambda *pair: Inference(*self.worker.ask("infer", *pair)))

    def vectors(self, texts: Sequence[str]) -> list[Vector]:
        return self._each("vectors", texts)

    def gists(self, texts: Sequence[str]) -> list[Vector]:
        return self._each("gists", texts)

    def infer(self, premise: str, hypothesis: str) -> Inference:
        return self._infer(encodable(premise), encodable(hypothesis))

    def _each(self, task: str, texts: Sequence[str]) -> list[Vector]:
        if len(self._kept[task]) > _MAX_CACHED:
            self._kept[task] = {}
        known = self._kept[task]
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, self.worker.ask(task, *map(encodable, new)), strict=True))
        return [known[text] for text in texts]
