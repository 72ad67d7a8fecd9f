"""Which published models read each language, and where the studio keeps its copies."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from studio.schema.terms import Language

GRAPH = "model.onnx"
MAX_TOKENS = 128
"""DeBERTa groups distances past this into buckets, which the graph leaves out."""
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
SOURCE_FILES = (CONFIG, TOKENIZER, "model.safetensors")


class Model(NamedTuple):
    name: str
    """On huggingface.co."""
    revision: str
    """The thresholds were measured with exactly these weights."""
    megabytes: int
    """To download."""
    kind: str
    """The `model_type` in its configuration."""

    @property
    def title(self) -> str:
        return self.name.rpartition("/")[2]

    def folder(self, store: Path) -> Path:
        """It holds the graph, the configuration and the tokenizer, and appears only once it is whole."""
        return store / f"{self.title}-{self.revision[:8]}"

    def is_in(self, store: Path) -> bool:
        return (self.folder(store) / GRAPH).is_file()


class Pair(NamedTuple):
    embedding: Model
    inference: Model


MODELS = {
    Language.ENGLISH: Pair(
        Model(
            "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 91, "bert"
        ),
        Model(
            "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
            "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
            378,
            "deberta-v2",
        ),
    ),
    Language.KOREAN: Pair(
        Model(
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            480,
            "bert",
        ),
        Model(
            "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
            "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
            574,
            "deberta-v2",
        ),
    ),
}


def store_in(home: Path) -> Path:
    return home / "models"


def missing(language: Language, store: Path) -> list[Model]:
    return [model for model in MODELS[language] if not model.is_in(store)]


def megabytes(models: Iterable[Model]) -> int:
    return sum(model.megabytes for model in models)
