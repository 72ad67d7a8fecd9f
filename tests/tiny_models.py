"""A BERT and a DeBERTa of a few random weights, in the files that publishers use."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from studio.backends.local.catalog import MODELS, Model
from studio.schema.terms import Language

WIDTH, HEADS, LAYERS = 32, 4, 3
WORDS = "[UNK] [CLS] [SEP] i was not at home in the library all night where were you . ?"
LABELS = {"contradiction": 0, "neutral": 1, "entailment": 2}

_SHARED = {"hidden_size": WIDTH, "num_attention_heads": HEADS, "num_hidden_layers": LAYERS}
_DEBERTA = {
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "position_buckets": 256,
    "label2id": LABELS,
}


def publish(folder: Path, language: Language = Language.ENGLISH) -> Path:
    for model in MODELS[language]:
        write(model, folder / model.title)
    return folder


def write(model: Model, folder: Path) -> Path:
    folder.mkdir(parents=True)
    config = {"model_type": model.kind, "vocab_size": len(WORDS.split()), "layer_norm_eps": 1e-7, **_SHARED}
    (folder / "config.json").write_text(json.dumps(config if model.kind == "bert" else config | _DEBERTA))
    tokenizer().save(str(folder / "tokenizer.json"))
    save_file(weights(model.kind), folder / "model.safetensors")
    return folder


def tokenizer() -> Tokenizer:
    made = Tokenizer(models.WordLevel({word: row for row, word in enumerate(WORDS.split())}, "[UNK]"))
    made.normalizer = normalizers.Lowercase()
    made.pre_tokenizer = pre_tokenizers.Whitespace()
    made.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    return made


def weights(kind: str) -> dict[str, np.ndarray]:
    random, made, is_bert = np.random.default_rng(7), {}, kind == "bert"
    root = "" if is_bert else "deberta."

    def table(name, rows):
        made[f"{root}{name}.weight"] = random.normal(size=(rows, WIDTH))

    def dense(name, outputs=WIDTH, inputs=WIDTH):
        made[f"{name}.weight"] = random.normal(scale=inputs**-0.5, size=(outputs, inputs))
        made[f"{name}.bias"] = random.normal(scale=0.1, size=outputs)

    def norm(name):
        made[f"{name}.LayerNorm.weight"] = random.normal(1, 0.1, WIDTH)
        made[f"{name}.LayerNorm.bias"] = random.normal(0, 0.1, WIDTH)

    table("embeddings.word_embeddings", len(WORDS.split()))
    norm(f"{root}embeddings")
    for number in range(LAYERS):
        layer = f"{root}encoder.layer.{number}"
        for part in ("query", "key", "value"):
            dense(f"{layer}.attention.self.{part}{'' if is_bert else '_proj'}")
        dense(f"{layer}.attention.output.dense")
        norm(f"{layer}.attention.output")
        # Wide enough that a row is stored as more than one block.
        dense(f"{layer}.intermediate.dense", outputs=256)
        dense(f"{layer}.output.dense", inputs=256)
        norm(f"{layer}.output")
    if is_bert:
        table("embeddings.position_embeddings", 512)
        table("embeddings.token_type_embeddings", 2)
    else:
        table("encoder.rel_embeddings", 512)
        norm("deberta.encoder")
        dense("pooler.dense")
        dense("classifier", outputs=len(LABELS))
    return {name: values.astype(np.float32 if is_bert else np.float16) for name, values in made.items()}
