"""Run one language's two models on onnxruntime. This is the child process."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from studio.backends.local.adapters import Adapter, adapted, reader_adapter
from studio.backends.local.catalog import CONFIG, GRAPH, MAX_TOKENS, TOKENIZER
from studio.support.worker_process import serve

_THREADS = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))


class Encoder:
    def __init__(
        self, folder: Path, adapter: Adapter | None = None, tokenizer: Tokenizer | None = None
    ) -> None:
        self.tokenizer = tokenizer or _tokenizer(folder)
        config = json.loads((folder / CONFIG).read_bytes())
        self._labels = config.get("label2id")
        onnxruntime.disable_telemetry_events()  # On Windows, some events ignore the environment.
        options = onnxruntime.SessionOptions()
        # Idle threads would spin, and take the cores from the other model and from the window.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if config["model_type"] == "bert":  # Its steps are too small to share, so each text gets a thread.
            options.intra_op_num_threads = 1
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        graph = adapted(folder / GRAPH, adapter) if adapter else folder / GRAPH
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def vector(self, text: str) -> Any:
        tokens = np.array(self.tokenizer.encode(text).ids, np.int64)
        (mean,) = self._session.run(None, {"tokens": tokens, "places": np.arange(len(tokens))})
        return mean / np.linalg.norm(mean)

    def gist(self, text: str) -> Any:
        return self._read(text)[1]

    def infer(self, premise: str, hypothesis: str) -> tuple[float, float, Any]:
        scores, gist = self._read(premise, hypothesis)
        odds = np.exp(scores.astype(np.float64))
        shares = odds / odds.sum()
        return float(shares[self._labels["entailment"]]), float(shares[self._labels["contradiction"]]), gist

    def _read(self, text: str, second: str | None = None) -> Any:
        tokens = np.array(self.tokenizer.encode(text, second).ids, np.int64)
        places, longest = np.arange(len(tokens)), len(tokens) - 1
        inputs = {
            "tokens": tokens,
            "distances": np.arange(-longest, longest + 1) + MAX_TOKENS,
            "offsets": places[:, None] - places + longest,
        }
        return self._session.run(None, inputs)


def _tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


@cache
def _encoder(folder: str, adapter: str = "") -> Encoder:
    if not adapter:
        return Encoder(Path(folder))
    # A second copy of the Korean tokenizer would take 300 MB.
    return Encoder(Path(folder), reader_adapter(adapter), _encoder(folder).tokenizer)


def _answer(task: str, *texts: str) -> object:
    language, embedding, inference = sys.argv[1:]
    if task == "vectors":
        return list(_THREADS.map(_encoder(embedding).vector, texts))
    if task == "reader_vectors":
        return list(_THREADS.map(_encoder(embedding, language).vector, texts))
    if task == "gists":
        return [_encoder(inference).gist(text) for text in texts]
    return _encoder(inference).infer(*texts)


if __name__ == "__main__":
    serve(_answer)
