"""Which published models read each language and play a suspect, and where the studio keeps its copies."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from studio.schema.terms import Language

GRAPH = "model.onnx"
MAX_TOKENS = 128
"""DeBERTa groups distances past this into buckets, which the graph leaves out."""
CONTEXT_TOKENS = 2048
"""For a chat model. Each token that it has read takes up to 0.4 MB."""
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
SOURCE_FILES = (CONFIG, TOKENIZER, WEIGHTS)


class Model(NamedTuple):
    name: str
    """On huggingface.co."""
    revision: str
    """The thresholds were measured with exactly these weights."""
    megabytes: int
    """To download."""
    kind: str
    """The `model_type` in its configuration."""
    memory: int = 0
    """The megabytes that a chat model takes when it runs."""

    @property
    def title(self) -> str:
        return self.name.rpartition("/")[2]

    def folder(self, store: Path) -> Path:
        """The folder of its graph, configuration and tokenizer, which appears only once it is whole."""
        return store / f"{self.title}-{self.revision[:8]}"

    def is_in(self, store: Path) -> bool:
        return (self.folder(store) / GRAPH).is_file()


class TextModelPair(NamedTuple):
    embedding: Model
    inference: Model


MODELS = {
    Language.ENGLISH: TextModelPair(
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
    Language.KOREAN: TextModelPair(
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


BUILTIN = {
    "builtin": Model(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674", 3425, "llama", 3400
    ),
    "builtin-small": Model(
        "HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951", 726, "llama", 900
    ),
}
"""The chat models, by the name that chooses them as the actor."""


def store_in(home: Path) -> Path:
    return home / "models"


def models_of(wanted: Language | Model) -> tuple[Model, ...]:
    """List the models to install. A language stands for its two text models."""
    return (wanted,) if isinstance(wanted, Model) else MODELS[wanted]


def missing(wanted: Language | Model, store: Path) -> list[Model]:
    return [model for model in models_of(wanted) if not model.is_in(store)]


def described(wanted: Language | Model) -> str:
    """Name the models in the plural, to follow "the"."""
    return f"files of {wanted.title}" if isinstance(wanted, Model) else f"{wanted.label} text models"


def megabytes(models: Iterable[Model]) -> int:
    return sum(model.megabytes for model in models)
