"""Rebuild published BERT and DeBERTa weights as ONNX graphs, which the stock exporters need torch for.

A graph reads one text at a time. It then needs no padding, and a result depends on that text alone.
"""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from studio.backends.local.catalog import CONFIG, MAX_TOKENS, WEIGHTS
from studio.backends.local.graph import Array, Graph

Config = Mapping[str, Any]


def convert(source: Path, target: Path) -> None:
    """Write the graph of a BERT's mean vector, or of a DeBERTa's label scores and a late layer's mean."""
    config = json.loads((source / CONFIG).read_bytes())
    layers = _bert if config["model_type"] == "bert" else _deberta
    with safe_open(source / WEIGHTS, "numpy") as stored:
        graph = Graph(lambda name: stored.get_tensor(name).astype(np.float32), target)
        graph.save(layers(graph, config))


def _bert(graph: Graph, config: Config) -> list[str]:
    places = graph.weights("embeddings.position_embeddings.weight")[:MAX_TOKENS]
    places = places + graph.weights("embeddings.token_type_embeddings.weight")[0]
    words = graph.lookup("embeddings.word_embeddings", graph.input("tokens", 1))
    text = graph.op("Add", words, graph.op("Gather", places, graph.input("places", 1)))
    text = graph.normalised(text, "embeddings.LayerNorm", config["layer_norm_eps"])
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        query, key, value = (
            _heads(graph, graph.dense(text, f"{layer}.attention.self.{part}"), config)
            for part in ("query", "key", "value")
        )
        text = _rest_of_layer(graph, text, _products(graph, query, key), 1, value, layer, config)
    return [_mean(graph, text)]


def _deberta(graph: Graph, config: Config) -> list[str]:
    text = graph.lookup("deberta.embeddings.word_embeddings", graph.input("tokens", 1))
    text = graph.normalised(text, "deberta.embeddings.LayerNorm", config["layer_norm_eps"])
    # `distances` picks the rows that a text this long needs, and `offsets[i, j]` is the one for i - j.
    distances, offsets = graph.input("distances", 1), graph.input("offsets", 2)
    offsets = graph.op("Expand", offsets, np.array([config["num_attention_heads"], 1, 1]))
    swapped = graph.op("Transpose", offsets, perm=[0, 2, 1])
    table = _distance_table(graph, config)

    def by_distance(heads: str, projection: str, rows: str) -> str:
        projected = table @ graph.weights(f"{projection}.weight").T + graph.weights(f"{projection}.bias")
        by_head = projected.reshape(len(table), config["num_attention_heads"], -1).transpose(1, 0, 2)
        products = _products(graph, heads, graph.op("Gather", by_head, distances, axis=1))
        return graph.op("GatherElements", products, rows, axis=2)

    states, first = [text], np.array([0])
    for number in range(config["num_hidden_layers"]):
        layer = f"deberta.encoder.layer.{number}"
        parts = [f"{layer}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        query, key, value = (_heads(graph, graph.dense(text, part), config) for part in parts)
        from_key = graph.op("Transpose", by_distance(key, parts[0], swapped), perm=[0, 2, 1])
        scores = graph.op(
            "Sum", _products(graph, query, key), by_distance(query, parts[1], offsets), from_key
        )
        if number == config["num_hidden_layers"] - 1:  # The label is read from the first token alone.
            text, scores = graph.op("Gather", text, first), graph.op("Gather", scores, first, axis=1)
        text = _rest_of_layer(graph, text, scores, 3, value, layer, config)
        states.append(text)
    pooled = graph.op("Gelu", graph.dense(text, "pooler.dense"))
    # The last two layers keep little but the label. The one before them still shows what a sentence does.
    return [graph.reshape(graph.dense(pooled, "classifier"), [-1]), _mean(graph, states[-3:][0])]


def _mean(graph: Graph, text: str) -> str:
    return graph.op("ReduceMean", text, np.array([0]), keepdims=0)


def _distance_table(graph: Graph, config: Config) -> Array:
    """Build the table of relative positions, in which row `MAX_TOKENS` is a distance of 0."""
    table = graph.weights("deberta.encoder.rel_embeddings.weight")
    table = table[len(table) // 2 - MAX_TOKENS : len(table) // 2 + MAX_TOKENS]
    spread = np.sqrt(table.var(axis=1, keepdims=True) + config["layer_norm_eps"])
    scale, shift = (graph.weights(f"deberta.encoder.LayerNorm.{part}") for part in ("weight", "bias"))
    return np.asarray((table - table.mean(axis=1, keepdims=True)) / spread * scale + shift, np.float32)


def _heads(graph: Graph, value: str, config: Config) -> str:
    return graph.op("Transpose", graph.reshape(value, [0, config["num_attention_heads"], -1]), perm=[1, 0, 2])


def _products(graph: Graph, one: str, other: str) -> str:
    return graph.op("MatMul", one, graph.op("Transpose", other, perm=[0, 2, 1]))


def _rest_of_layer(
    graph: Graph, text: str, scores: str, terms: int, value: str, layer: str, config: Config
) -> str:
    """Add a layer's steps after its attention scores, which are the sum of `terms` kinds."""
    scale = 1 / math.sqrt(terms * config["hidden_size"] / config["num_attention_heads"])
    attention = graph.op("Softmax", graph.op("Mul", scores, np.array([scale], np.float32)))
    mixed = graph.reshape(
        graph.op("Transpose", graph.op("MatMul", attention, value), perm=[1, 0, 2]), [0, -1]
    )

    def added(change: str, to: str, part: str) -> str:
        total = graph.op("Add", graph.dense(change, f"{part}.dense"), to)
        return graph.normalised(total, f"{part}.LayerNorm", config["layer_norm_eps"])

    text = added(mixed, text, f"{layer}.attention.output")
    return added(graph.op("Gelu", graph.dense(text, f"{layer}.intermediate.dense")), text, f"{layer}.output")
