"""The Korean morphological analyser, in a process of its own.

Loading it holds the interpreter for seconds, which no thread could keep from freezing the window.
"""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import NamedTuple

_ONE_AT_A_TIME = Lock()


class Token(NamedTuple):
    form: str
    tag: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    with _ONE_AT_A_TIME:
        child = _child()
        assert child.stdin is not None and child.stdout is not None
        answer = ""
        with suppress(BrokenPipeError):
            print(json.dumps(text), file=child.stdin, flush=True)
            answer = child.stdout.readline()
        if not answer:
            _child.cache_clear()
            raise ChildProcessError("The Korean analyser stopped. It needs about 400 MB of free memory.")
    return [Token(*token) for token in json.loads(answer)]


@cache
def _child() -> "subprocess.Popen[str]":
    """It ends when its input does, so it cannot outlive the studio, even after a kill."""
    # -P keeps this file's folder, and its modules' short names, off the import path.
    command = [sys.executable, "-P", __file__]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="ascii")
    atexit.register(_stop, child)
    return child


def _stop(child: "subprocess.Popen[str]") -> None:
    with suppress(BrokenPipeError), child:
        child.kill()


def _serve() -> None:
    from kiwipiepy import Kiwi

    kiwi = Kiwi(load_multi_dict=False, load_typo_dict=False)
    for line in sys.stdin:
        tokens = kiwi.tokenize(json.loads(line))
        print(json.dumps([(token.form, token.tag, token.start, token.end) for token in tokens]), flush=True)


if __name__ == "__main__":
    with suppress(BrokenPipeError, KeyboardInterrupt):
        _serve()
