"""Find models' published files in a user's folder, and refuse those that would convert to nonsense."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from studio.backends.local.catalog import CONFIG, MAX_TOKENS, TOKENIZER, Model
from studio.schema.problems import StudioError

# What converting takes for granted: each setting with the value needed, and the value when it is absent.
_SETTINGS: dict[str, dict[str, tuple[object, object]]] = {
    "bert": {"hidden_act": ("gelu", "gelu"), "position_embedding_type": ("absolute", "absolute")},
    "deberta-v2": {
        "hidden_act": ("gelu", "gelu"),
        "pooler_hidden_act": ("gelu", "gelu"),
        "relative_attention": (True, False),
        "share_att_key": (True, False),
        "position_biased_input": (False, True),
        "norm_rel_ebd": ("layer_norm", "none"),
        "position_buckets": (2 * MAX_TOKENS, -1),
        "conv_kernel_size": (0, 0),
    },
    "llama": {
        "hidden_act": ("silu", "silu"),
        "tie_word_embeddings": (True, False),
        "attention_bias": (False, False),
        "rope_scaling": (None, None),
    },
    "smollm3": {
        "hidden_act": ("silu", "silu"),
        "attention_bias": (False, False),
        "rope_scaling": (None, None),
        "no_rope_layer_interval": (4, 4),
    },
}
_POINTER = b"version https://git-lfs"


def find_sources(models: Sequence[Model], folder: Path) -> dict[Model, Path]:
    # A subfolder has the model's name, with or without its publisher's.
    sources = {
        model: folder / (model.name if (folder / model.name).is_dir() else model.title) for model in models
    }
    if absent := [model.title for model, source in sources.items() if not source.is_dir()]:
        raise StudioError(
            f"{folder} has no subfolder {' or '.join(absent)}. Each model needs one, "
            f"with {', '.join(models[0].files)}."
        )
    files = [source / name for model, source in sources.items() for name in model.files]
    if absent := [file.relative_to(folder).as_posix() for file in files if not file.is_file()]:
        raise StudioError(f"{folder} lacks {', '.join(absent)}.")
    for file in files:
        with file.open("rb") as stored:
            if stored.read(len(_POINTER)) == _POINTER:
                raise StudioError(f"{file} is only a Git LFS pointer. Run “git lfs pull” in its folder.")
    for model, source in sources.items():
        require_kind(model, source)
    return sources


def require_kind(model: Model, source: Path) -> None:
    config = _read(source / CONFIG)
    wrong = f"{source / CONFIG} is not of the kind of {model.title}"
    for key, (needed, default) in {"model_type": (model.kind, None), **_SETTINGS[model.kind]}.items():
        if (found := config.get(key, default)) != needed:
            raise StudioError(f"{wrong}: its {key} is {json.dumps(found)}, and not {json.dumps(needed)}.")
    if model.kind == "deberta-v2" and not {"entailment", "contradiction"} <= set(
        config.get("label2id") or ()
    ):
        raise StudioError(f"{wrong}: it lacks the labels “entailment” and “contradiction”.")
    # A trial would not show this, unless it happened on one of the words that have no row.
    words = len(_read(source / TOKENIZER).get("model", {}).get("vocab", ()))
    if words > config.get("vocab_size", words):
        raise StudioError(f"{source / TOKENIZER} is another model's: it has more words than the weights.")


def _read(file: Path) -> dict[str, Any]:
    try:
        data = json.loads(file.read_bytes())
    except ValueError:
        data = None
    if not isinstance(data, dict):
        raise StudioError(f"{file} is damaged: it is not a JSON object.")
    return data
