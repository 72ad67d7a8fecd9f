"""The Korean morphological analyser, in a process of its own."""

import re
from functools import lru_cache
from typing import NamedTuple

from studio.support.worker_process import WorkerProcess

WORKER = WorkerProcess(
    "studio.language.korean_worker",
    if_stopped="The Korean analyser stopped. It needs about 400 MB of free memory.",
)

# The analyser cannot decode one. Its stand-in is as long, so that positions hold.
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Token(NamedTuple):
    form: str
    tag: str
    start: int
    end: int


@lru_cache(maxsize=8192)
def tokenize(text: str) -> tuple[Token, ...]:
    return tuple(Token(*token) for token in WORKER.ask(_LONE_SURROGATE.sub("\ufffd", text)))
