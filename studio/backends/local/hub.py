"""Download a model's files from huggingface.co, or from the mirror that HF_ENDPOINT names.

Only child processes import it. Run as one, it answers with a file's size, or with why it has none.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils.tqdm import tqdm

from studio.backends.local.catalog import READY_MADE, Model
from studio.schema.problems import StudioError
from studio.support.worker_process import serve


def download(model: Model, target: Path, on_megabytes: Callable[[int], object]) -> None:
    whole = furthest = 0

    class Counter(tqdm):
        """Reports a download's progress by whichever is ahead of the bytes received and those written."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            nonlocal furthest
            self.n += n or 0
            if (done := min(int(whole + self.n) // 10**6, model.megabytes)) > furthest:
                furthest = done
                on_megabytes(done)

    on_megabytes(0)
    try:
        # With no network this fails at once, where a download would first retry for half a minute.
        _bytes_of_first_file(model)
        for name in model.files:
            hf_hub_download(model.name, name, revision=model.revision, local_dir=target, tqdm_class=Counter)
            whole += (target / name).stat().st_size
    except Exception as error:  # The library passes on the types of whichever transport it used.
        if type(error).__module__ == "builtins" and getattr(error, "errno", None):
            raise  # The disk's fault, and not the network's.
        raise StudioError(_cause(model, error)) from None


def _bytes_of_first_file(model: Model) -> int:
    address = hf_hub_url(model.name, model.files[0], revision=model.revision)
    return get_hf_file_metadata(address, timeout=constants.HF_HUB_ETAG_TIMEOUT).size or 0


def _megabytes_or_cause(model: Model) -> int | str:
    try:
        return max(math.ceil(_bytes_of_first_file(model) / 10**6), 1)
    except Exception as error:
        return _cause(model, error)


def _cause(model: Model, error: BaseException) -> str:
    host = urlsplit(constants.ENDPOINT).hostname
    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set, which forbids downloads."
    if isinstance(error, HfHubHTTPError):
        answer = f"{error.response.status_code} {error.response.reason_phrase}".strip()
        if model.kind == READY_MADE and error.response.status_code in (401, 403, 404):
            advice = (
                "Check the name. If the model asks for a login, download it yourself and choose the file."
            )
            return f"{host} answered {answer} for {model.name}/{model.weights}. {advice}"
        return f"{host} answered {answer} for {model.name}."
    if error.__cause__:
        return _cause(model, error.__cause__)
    cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    instead = "a file on disk" if model.kind == READY_MADE else "a folder"
    return f"The download from {host} failed: {cause}. Check the network, or use {instead}."


if __name__ == "__main__":
    serve(_megabytes_or_cause)
