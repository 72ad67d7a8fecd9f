"""Train a low-rank adapter (LoRA) for an embedding model, to put a line near the topic that answers it."""

import json
import math
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional

from studio.backends.local.catalog import CONFIG, TOKENIZER, WEIGHTS
from studio.language.questions.topic_index import NO_TOPIC, SHARPNESS

RANK, TUNED_LAYERS = 16, 6
RATE, HEAD_RATE, LABEL_WEIGHT = 2e-3, 5e-3, 0.3
ROW_TOKENS = 96
PRODUCTS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
"""A layer's weights, in the order of the installed graph's products."""


class Batch(NamedTuple):
    """One suspect's topics, and all the lines that were put to them."""

    lines: list[str]
    topics: list[str]
    right: np.ndarray
    """For each line, which topics answer it."""
    labels: list[tuple[str, ...]]
    """Each line's subject and kind. Learning these too keeps the adapter from overfitting."""


class Bert(torch.nn.Module):
    """Frozen published weights in 16 bits, with an adapter on each product of the top layers."""

    def __init__(self, model):
        super().__init__()
        files = [CONFIG, TOKENIZER, WEIGHTS]
        folder = Path(snapshot_download(model.name, revision=model.revision, allow_patterns=files))
        self.config = json.loads((folder / CONFIG).read_bytes())
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(ROW_TOKENS)
        self.weights = {name: tensor.bfloat16() for name, tensor in load_file(folder / WEIGHTS).items()}
        self.layers = [f"encoder.layer.{number}" for number in range(self.config["num_hidden_layers"])]
        self.products = [f"{layer}.{part}" for layer in self.layers for part in PRODUCTS]
        self.adapters = {}
        for name in self.products[-TUNED_LAYERS * len(PRODUCTS) :]:
            outputs, inputs = self.weights[f"{name}.weight"].shape
            down, up = torch.randn(inputs, RANK) / math.sqrt(inputs), torch.zeros(RANK, outputs)
            self.adapters[name] = (down.requires_grad_(), up.requires_grad_())

    def forward(self, texts):
        tokens, places, owners = self._packed(texts)
        apart = ((owners[:, :, None] != owners[:, None, :])[:, None] * -1e4).bfloat16()
        words, positions, kinds = (
            self.weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        state = self._normalised(words[tokens] + positions[places] + kinds[0], "embeddings")
        for layer in self.layers:
            query, key, value = (
                self._dense(state, f"{layer}.{part}")
                .unflatten(-1, (self.config["num_attention_heads"], -1))
                .transpose(1, 2)
                for part in PRODUCTS[:3]
            )
            attention = (query @ key.transpose(2, 3) / math.sqrt(key.shape[-1]) + apart).softmax(-1)
            state = self._added(
                (attention @ value).transpose(1, 2).flatten(2), state, f"{layer}.attention.output"
            )
            state = self._added(
                functional.gelu(self._dense(state, f"{layer}.intermediate.dense")), state, f"{layer}.output"
            )
        sums = torch.zeros(len(texts) + 1, state.shape[-1]).index_add(
            0, owners.flatten(), state.flatten(0, 1).float()
        )
        return functional.normalize(sums[:-1])

    def arrays(self):
        return {
            f"{self.products.index(name)}.{side}": tensor.detach().numpy().astype(np.float16)
            for name, pair in self.adapters.items()
            for side, tensor in zip(("down", "up"), pair, strict=True)
        }

    def _packed(self, texts):
        """Put several texts in each row, since padding each to the longest would triple the work."""
        rows, encoded = [], [one.ids for one in self.tokenizer.encode_batch(texts)]
        for owner in sorted(range(len(texts)), key=lambda at: -len(encoded[at])):
            row = next((row for row in rows if len(row) + len(encoded[owner]) <= ROW_TOKENS), None)
            if row is None:
                rows.append(row := [])
            row += [(token, place, owner) for place, token in enumerate(encoded[owner])]
        return torch.tensor([row + [(0, 0, len(texts))] * (ROW_TOKENS - len(row)) for row in rows]).unbind(-1)

    def _dense(self, value, name):
        result = functional.linear(value, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if name not in self.adapters:
            return result
        down, up = self.adapters[name]
        return result + value @ down.bfloat16() @ up.bfloat16()

    def _added(self, change, state, name):
        return self._normalised(self._dense(change, f"{name}.dense") + state, name)

    def _normalised(self, value, name):
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(value, scale.shape, scale, shift, self.config["layer_norm_eps"])


def fit_adapter(model, batches, epochs):
    """Return the arrays that `studio.backends.local.adapters` applies."""
    torch.manual_seed(0)
    bert, chooser = Bert(model), random.Random(0)
    names = [
        sorted(set(column)) for column in zip(*(row for one in batches for row in one.labels), strict=True)
    ]
    heads = torch.nn.ModuleList(torch.nn.Linear(bert.config["hidden_size"], len(labels)) for labels in names)
    tuned = [tensor for pair in bert.adapters.values() for tensor in pair]
    optimiser = torch.optim.AdamW([{"params": tuned}, {"params": heads.parameters()}])
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [RATE, HEAD_RATE], epochs * len(batches), pct_start=0.1, anneal_strategy="linear"
    )
    for _ in range(epochs):
        for batch in chooser.sample(batches, len(batches)):
            lines, topics = bert([*batch.lines, *batch.topics]).split([len(batch.lines), len(batch.topics)])
            loss = _ranking_loss(lines @ topics.T, torch.tensor(batch.right))
            for head, labels, column in zip(heads, names, zip(*batch.labels, strict=True), strict=True):
                wanted = torch.tensor(list(map(labels.index, column)))
                loss += LABEL_WEIGHT * functional.cross_entropy(head(4 * lines), wanted)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(tuned, 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return bert.arrays()


def _ranking_loss(likeness, right):
    """The surprise at the topics that answer each line, or at "none", which has a fixed likeness."""
    odds = SHARPNESS * functional.pad(likeness, (0, 1), value=NO_TOPIC)
    right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    return (odds.logsumexp(1) - odds.masked_fill(~right, -math.inf).logsumexp(1)).mean()
