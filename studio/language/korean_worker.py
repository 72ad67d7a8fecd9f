"""The process that runs the Korean analyser for `text.analyser`."""

from functools import cache
from typing import Any

from studio.support.worker_process import serve


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi  # Within a request, so that a failure reaches the studio with its cause.

    return Kiwi(load_multi_dict=False, load_typo_dict=False)


if __name__ == "__main__":
    serve(lambda text: [(token.form, token.tag, token.start, token.end) for token in _kiwi().tokenize(text)])
