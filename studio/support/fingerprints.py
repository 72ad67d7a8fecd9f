"""Hashes of values and of the studio's own code, which are the same in every process."""

import hashlib
import json
import sys
from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib import metadata
from pathlib import Path

_PACKAGES = ("engine", "language", "backends/local", "support", "schema")
"""Those that work out a stored result."""
_LIBRARIES = ("kiwipiepy", "numpy", "onnxruntime", "rapidfuzz", "simplemma", "tokenizers")


def fingerprint(value: object) -> str:
    """Hash plain values, and objects by their own `fingerprint`. Anything else raises TypeError."""
    return hashlib.blake2b(_ENCODER.encode(value).encode(), digest_size=16).hexdigest()


def _as_plain(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(own := getattr(value, "fingerprint", None), str):
        return own
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} has no fingerprint.")


_ENCODER = json.JSONEncoder(default=_as_plain, check_circular=False)


class KeyPart:
    """A large value that many keys hold, so that it is hashed once. A function stands for what it returns."""

    def __init__(self, value: Hashable) -> None:
        self._value, self._hash = value, hash(value)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, KeyPart) and self._value == other._value

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self._value() if callable(self._value) else self._value)


key_part = lru_cache(maxsize=256)(KeyPart)


@cache
def code_fingerprint() -> str:
    """Hash the code, data and libraries that read text, so that no other version's result is used."""
    root, total = Path(__file__).parents[1], hashlib.sha256(sys.version.encode())
    for path in sorted(path for package in _PACKAGES for path in (root / package).rglob("*.*")):
        if path.suffix in (".py", ".yaml", ".npz"):
            total.update(path.read_bytes())
    if getattr(sys, "frozen", False):  # A standalone app has its code in its program.
        program = Path(sys.executable).stat()
        total.update(f"{program.st_size} {program.st_mtime_ns}".encode())
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            total.update(f"{library} {metadata.version(library)}".encode())
    return total.hexdigest()
