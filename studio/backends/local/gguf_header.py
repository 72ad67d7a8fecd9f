"""Read what a GGUF file says of itself, and refuse a file that is no whole chat model.

The `gguf` package's reader takes over ten seconds on a large vocabulary, which this one skips.
"""

import math
import mmap
import struct
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from studio.schema.problems import StudioError

_NUMBERS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING, _ARRAY = 8, 9
_LENGTH = struct.Struct("<Q")
_VERSIONS = (2, 3)
_MAX_DIMENSIONS = 4
_LONGEST_LIST = 1024
"""A longer list is a vocabulary. The others have an entry for each layer."""
_ENCODERS = ("bert", "t5encoder", "embed")


class Header(NamedTuple):
    parameters: int
    megabytes: int
    context_tokens: int
    """The most that it was trained on."""
    bytes_per_token: int
    """What a token of context takes in memory."""


def read_header(file: Path, called: str = "") -> Header:
    """Raises StudioError, which names the file, or else what it is `called`."""
    try:
        if not file.is_file():
            raise _Unusable("is not a file" if file.exists() else "does not exist")
        status = file.stat()
        return _read(file, status.st_size, status.st_mtime_ns)
    except OSError as error:
        raise StudioError(f"{called or file} cannot be read: {error.strerror}.") from None
    except _Unusable as fault:
        raise StudioError(f"{called or file} {fault}.") from None


class _Unusable(Exception):
    pass


@lru_cache(maxsize=32)
def _read(file: Path, size: int, changed: int) -> Header:
    with file.open("rb") as stored:
        start = stored.read(32)
        if start.startswith(b"version https://git-lfs"):
            raise _Unusable("is only a Git LFS pointer. Run “git lfs pull” in its folder")
        if not start.startswith(b"GGUF"):
            raise _Unusable("is not a GGUF file")
        with mmap.mmap(stored.fileno(), 0, access=mmap.ACCESS_READ) as data:
            try:
                return _header(_Cursor(data), size)
            except (struct.error, LookupError, TypeError, ValueError, ArithmeticError, RecursionError):
                raise _Unusable("is damaged or cut short: its header cannot be read. Get it again") from None


class _Cursor:
    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        self.place = len(b"GGUF")

    def number(self, form: str) -> Any:
        (value,) = struct.unpack_from(f"<{form}", self._data, self.place)
        self.place += struct.calcsize(f"<{form}")
        return value

    def text(self) -> str:
        length = self.number("Q")
        self.place += length
        if self.place > len(self._data):
            raise ValueError
        return self._data[self.place - length : self.place].decode(errors="replace")

    def value(self, kind: int) -> Any:
        if kind != _ARRAY:
            return self.text() if kind == _STRING else self.number(_NUMBERS[kind])
        kind, count = self.number("I"), self.number("Q")
        if count <= _LONGEST_LIST:
            return [self.value(kind) for _ in range(count)]
        if kind != _STRING:
            self.place += count * struct.calcsize(f"<{_NUMBERS[kind]}")
            return []
        for _ in range(count):
            self.place += _LENGTH.size + _LENGTH.unpack_from(self._data, self.place)[0]
        return []


def _header(cursor: _Cursor, size: int) -> Header:
    if (version := cursor.number("I")) not in _VERSIONS:
        raise _Unusable(f"is in version {version} of GGUF, which cannot be read")
    tensors, keys = cursor.number("Q"), cursor.number("Q")
    if max(tensors, keys) > 10**5:
        raise ValueError
    fields = {cursor.text(): cursor.value(cursor.number("I")) for _ in range(keys)}
    architecture = str(fields.get("general.architecture", ""))
    _require_chat_model(fields, architecture)
    parameters = last_start = 0
    for _ in range(tensors):
        cursor.text()
        if (dimensions := cursor.number("I")) > _MAX_DIMENSIONS:
            raise ValueError
        parameters += math.prod(cursor.number("Q") for _ in range(dimensions))
        cursor.number("I")
        last_start = max(last_start, cursor.number("Q"))
    if not parameters:
        raise _Unusable("holds no weights")
    # A cut within the last tensor is left for llama.cpp, which knows the size of each type.
    if cursor.place + last_start >= size:
        raise _Unusable("is cut short: some of its weights are missing. Get it again")

    def setting(name: str, default: int = 0) -> int:
        value = fields.get(f"{architecture}.{name}", default)
        return int(max(value) if isinstance(value, list) else value)

    heads = setting("attention.head_count")
    head_size = setting("attention.key_length", setting("embedding_length") // max(heads, 1))
    # A key and a value, of two bytes for each number.
    per_token = 4 * setting("block_count") * setting("attention.head_count_kv", heads) * head_size
    return Header(parameters, math.ceil(size / 10**6), setting("context_length"), per_token)


def _require_chat_model(fields: dict[str, Any], architecture: str) -> None:
    kind = fields.get("general.type", "model")
    if architecture == "clip" or kind == "mmproj":
        raise _Unusable("is a projector for images or sound, and not a chat model. Choose the file beside it")
    if kind != "model":
        raise _Unusable(f"is of the type “{kind}”, and not a chat model")
    if fields.get("split.count", 1) > 1:
        raise _Unusable("is one part of a split model. Join the parts with “llama-gguf-split --merge”")
    if (
        fields.get(f"{architecture}.pooling_type")
        or fields.get(f"{architecture}.attention.causal") is False
        or any(part in architecture for part in _ENCODERS)
    ):
        raise _Unusable("is an embedding model, which cannot write. Choose a chat model")
    if not fields.get("tokenizer.chat_template"):
        raise _Unusable("has no chat template. Choose a model with “instruct” or “chat” in its name")
