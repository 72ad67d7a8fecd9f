"""Serve a SmolLM2 with llama.cpp on loopback. `llama-server` must be on the PATH."""

import json
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - it teaches numpy bfloat16
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

from studio.backends.local.catalog import CONTEXT_TOKENS, SOURCE_FILES

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def published(model):
    wanted = [*SOURCE_FILES, "tokenizer_config.json"]
    return Path(snapshot_download(model.name, revision=model.revision, allow_patterns=wanted))


def write_gguf(source, target):
    """In 8 bits, as the built-in model is."""
    config, tokenizer, chat = (
        json.loads((source / f"{name}.json").read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    vocabulary, special = tokenizer["model"]["vocab"], {token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    kinds = (gguf.TokenType.NORMAL, gguf.TokenType.CONTROL)
    writer.add_token_types([kinds[number in special] for number in range(len(vocabulary))])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half = config["hidden_size"] // config["num_attention_heads"] // 2
    with safe_open(source / "model.safetensors", "numpy") as stored:
        for name in stored.keys():  # noqa: SIM118 - it is not a dict
            tensor = stored.get_tensor(name).astype(np.float32)
            if "q_proj" in name or "k_proj" in name:
                # llama.cpp turns neighbouring pairs, where the published weights turn the two halves.
                tensor = tensor.reshape(-1, 2, half, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
            writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def serving(weights, context=CONTEXT_TOKENS):
    """Yields the address and the process."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = ["llama-server", "-m", weights, "-c", context, "-np", 1, "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen(map(str, command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(f"http://127.0.0.1:{port}/health", server)
            yield f"http://127.0.0.1:{port}/v1", server
        finally:
            server.kill()


def _wait_for(health, server):
    for _ in range(600):
        assert server.poll() is None, "llama-server ended."
        with suppress(OSError), _DIRECT.open(health, timeout=5):
            return
        time.sleep(0.2)
    raise AssertionError("llama-server did not start.")
