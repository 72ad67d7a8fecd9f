"""The word lists of each language, which are data files."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from studio.schema.terms import Language


@cache
def data_file(name: str) -> dict[str, Any]:
    text = files("studio.language").joinpath(f"data/{name}.yaml").read_text(encoding="utf-8")
    # The base loader keeps "no" and "on" as words.
    return dict(yaml.load(text, Loader=yaml.CBaseLoader))


def in_order(language: Language, name: str) -> list[str]:
    return str(data_file(language).get(name, "")).split()


@cache
def word_list(name: str) -> frozenset[str]:
    """A list's words in all languages; their scripts keep them apart."""
    return frozenset(word for language in Language for word in in_order(language, name))


def word_table(language: Language, name: str) -> dict[str, str]:
    return dict(data_file(language)[name])
