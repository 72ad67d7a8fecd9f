"""Run a chat model on onnxruntime, a small step at a time. This is the child process."""

import json
import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from studio.backends.local.catalog import CONFIG, CONTEXT_TOKENS, GRAPH, TOKENIZER
from studio.backends.local.steps import TokenRequest, TokenStep
from studio.schema.text import encodable
from studio.support.worker_process import serve

_READ_AT_ONCE = 96
_LEAST_SHARE = 0.1
"""A token that is less likely than this share of the likeliest is never picked."""
_RUN = 5
_LINE_BREAK = "Ċ"
"""As the vocabulary spells it."""


class Generator:
    """Generates one token at a time. It keeps no request, so a reply stops when nobody asks for more."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIG).read_bytes())
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.encode_special_tokens = True  # A typed "<|im_end|>" stays text.
        vocabulary: dict[str, int] = self._tokenizer.get_vocab()
        self._start, self._end = vocabulary["<|im_start|>"], vocabulary["<|im_end|>"]
        self._endings = [self._end, *(token for text, token in vocabulary.items() if _LINE_BREAK in text)]
        self._asides = [token for text, token in vocabulary.items() if text.lstrip("Ġ")[:1] in tuple("(*[")]
        self._never = [token for token in self._tokenizer.get_added_tokens_decoder() if token != self._end]
        onnxruntime.disable_telemetry_events()  # On Windows, some events ignore the environment.
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        self._binding = self._session.io_binding()
        odds, *caches = (output.name for output in self._session.get_outputs())
        self._binding.bind_output(odds)
        head_size = config["hidden_size"] // config["num_attention_heads"]
        shape = (len(caches), 1, config["num_key_value_heads"], CONTEXT_TOKENS, head_size)
        self._caches = np.zeros(shape, np.float32)
        for name, memory in zip(caches, self._caches, strict=True):
            # Past and present are one buffer, so that nothing is copied.
            shared = onnxruntime.OrtValue.ortvalue_from_numpy(memory)
            self._binding.bind_ortvalue_input(name.replace("present", "past"), shared)
            self._binding.bind_ortvalue_output(name, shared)
        self._read: list[int] = []
        self._prompt = lru_cache(4)(self._chat_tokens)

    def step(self, request: TokenRequest) -> TokenStep:
        prompt = self._prompt(request.messages)
        wanted = [*prompt, *request.written]
        if len(wanted) >= CONTEXT_TOKENS:
            return TokenStep(len(prompt), full=True)
        pairs = zip(self._read, wanted[:-1], strict=False)
        kept = next(
            (n for n, (old, new) in enumerate(pairs) if old != new), min(len(self._read), len(wanted) - 1)
        )
        odds = self.read(wanted[kept : kept + _READ_AT_ONCE], kept)
        if len(self._read) < len(wanted):
            return TokenStep(len(prompt))
        token = self._pick(odds, request)
        return TokenStep(
            len(prompt), token, self._tokenizer.decode([*request.written, token]), token == self._end
        )

    def read(self, tokens: Sequence[int], after: int) -> Any:
        """The odds of what follows these tokens, which follow the first `after` that were read."""
        self._read[after:] = tokens
        self._binding.bind_cpu_input("tokens", np.array([tokens], np.int64))
        self._binding.bind_cpu_input("last", np.array([len(self._read) - 1], np.int32))
        self._binding.bind_cpu_input("total", np.array(len(self._read), np.int32))
        self._session.run_with_iobinding(self._binding)
        return self._binding.get_outputs()[0].numpy().ravel().astype(np.float64)

    def _chat_tokens(self, messages: Sequence[tuple[str, str]]) -> list[int]:
        def encoded(text: str) -> list[int]:
            return list(self._tokenizer.encode(encodable(text)).ids)

        turns = [
            [self._start, *encoded(f"{role}\n{text}"), self._end, *encoded("\n")] for role, text in messages
        ]
        return [*(token for turn in turns for token in turn), self._start, *encoded("assistant\n")]

    def _pick(self, odds: Any, request: TokenRequest) -> int:
        written = request.written
        odds[self._never] = -np.inf
        if not written:
            odds[self._asides] = -np.inf  # Or it starts by describing its tone.
        if not request.may_end:
            odds[self._endings] = -np.inf
        odds[_repeats(written)] = -np.inf  # A small model loops.
        shares = np.exp((odds - odds.max()) / max(request.temperature, 1e-6))
        shares[shares < _LEAST_SHARE] = 0
        return int(
            np.random.default_rng([request.seed, len(written)]).choice(len(shares), p=shares / shares.sum())
        )


def _repeats(written: tuple[int, ...]) -> list[int]:
    """The tokens that would say again a run that the reply already has."""
    return [written[n + _RUN] for n in range(len(written) - _RUN) if written[n : n + _RUN] == written[-_RUN:]]


@cache
def _generator() -> Generator:
    return Generator(Path(sys.argv[1]))


if __name__ == "__main__":
    serve(lambda request: _generator().step(request))
