"""Rebuild published Llama weights as an ONNX graph that reads on from a cache."""

import json
from pathlib import Path

import ml_dtypes  # noqa: F401 - it teaches numpy the bfloat16 that the weights are stored in
import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from studio.backends.local.catalog import CONFIG, CONTEXT_TOKENS, WEIGHTS
from studio.backends.local.graph import RUNTIME, Array, Graph


def convert(source: Path, target: Path) -> None:
    """Write a graph that scores the next token, and adds its tokens to each layer's keys and values."""
    config = json.loads((source / CONFIG).read_bytes())
    heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
    head_size = config["hidden_size"] // heads
    angles = np.outer(
        np.arange(CONTEXT_TOKENS), config["rope_theta"] ** -(np.arange(0, head_size, 2) / head_size)
    )

    def weights(name: str) -> Array:
        # Opened anew each time, or every page that was read would stay in memory.
        with safe_open(source / WEIGHTS, "numpy") as stored:
            return np.asarray(stored.get_tensor(name), np.float32)

    graph = Graph(weights, target)

    def normalised(value: str, layer: str) -> str:
        scale = weights(f"{layer}.weight")
        return graph.op("SimplifiedLayerNormalization", value, scale, epsilon=config["rms_norm_eps"])

    def projected(value: str, *layers: str) -> str:
        return graph.product(value, np.concatenate([weights(f"{layer}.weight") for layer in layers]))

    text = graph.lookup("model.embed_tokens", graph.input("tokens", 2))
    lengths = graph.input("last", 1, TensorProto.INT32), graph.input("total", 0, TensorProto.INT32)
    turns = [graph.constant(turn(angles).astype(np.float32)) for turn in (np.cos, np.sin)]
    caches = []
    for number in range(config["num_hidden_layers"]):
        layer = f"model.layers.{number}"
        parts = (f"{layer}.self_attn.{part}_proj" for part in "qkv")
        packed = projected(normalised(text, f"{layer}.input_layernorm"), *parts)
        past = [graph.input(f"past.{number}.{part}", 4, TensorProto.FLOAT) for part in ("key", "value")]
        caches += [name.replace("past", "present") for name in past]
        attended = graph.op(
            "GroupQueryAttention",
            *(packed, "", "", *past, *lengths, *turns),
            also=caches[-2:],
            domain=RUNTIME,
            num_heads=heads,
            kv_num_heads=shared_heads,
            do_rotary=1,
        )
        text = graph.op("Add", text, projected(attended, f"{layer}.self_attn.o_proj"))
        inner = normalised(text, f"{layer}.post_attention_layernorm")
        gate = graph.op("QuickGelu", projected(inner, f"{layer}.mlp.gate_proj"), domain=RUNTIME, alpha=1.0)
        gated = graph.op("Mul", gate, projected(inner, f"{layer}.mlp.up_proj"))
        text = graph.op("Add", text, projected(gated, f"{layer}.mlp.down_proj"))
    last = normalised(graph.op("Gather", text, np.array([-1]), axis=1), "model.norm")
    graph.save([projected(last, "model.embed_tokens"), *caches])
