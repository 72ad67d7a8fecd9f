"""Read the values of flags that several commands have."""

import unicodedata
from argparse import ArgumentTypeError
from collections.abc import Callable


def name(typed: str) -> str:
    """Completing a folder's name in a shell adds a slash and, on macOS, decomposes Korean."""
    return unicodedata.normalize("NFC", typed.rstrip("/"))


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.isdecimal() or not least <= int(typed) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most:,}.")
        return int(typed)

    return read
