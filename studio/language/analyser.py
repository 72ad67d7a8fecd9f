"""The Korean morphological analyser, in a process of its own."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from studio.language.child import Child, serve

CHILD = Child(
    "studio.language.analyser",
    if_stopped="The Korean analyser stopped. It needs about 400 MB of free memory.",
)

# The analyser cannot decode one. Its stand-in is as long, so that positions hold.
_HALF_EMOJI = re.compile("[\ud800-\udfff]")


class Token(NamedTuple):
    form: str
    tag: str
    start: int
    end: int


@lru_cache(maxsize=8192)
def tokenize(text: str) -> tuple[Token, ...]:
    return tuple(Token(*token) for token in CHILD.ask(_HALF_EMOJI.sub("\ufffd", text)))


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(load_multi_dict=False, load_typo_dict=False)


if __name__ == "__main__":
    serve(lambda text: [(token.form, token.tag, token.start, token.end) for token in _kiwi().tokenize(text)])
