"""Whether this computer can run a chat model. It loads llama.cpp, so only child processes use it."""

import sys
from typing import Any

import psutil

from studio.schema.problems import StudioError


class NotEnoughMemory(StudioError):
    pass


def llama_cpp() -> Any:
    try:
        import xllamacpp
    except (ImportError, OSError) as error:
        raise StudioError(
            f"The xllamacpp package, which runs chat models on this computer, cannot be loaded: {error}. "
            "Install it, or use a model on a server."
        ) from None
    return xllamacpp


def gpus() -> list[dict[str, Any]]:
    return [device for device in llama_cpp().get_device_info() if device["type"].name.endswith("GPU")]


def require_memory(title: str, megabytes: int, now: bool) -> None:
    """Refuse a model that does not fit in the memory that is free `now`, or else in all that there is."""
    memory = psutil.virtual_memory()
    on_gpus = sum(device["memory_free"] for device in gpus() if not device["type"].name.endswith("IGPU"))
    if sys.platform == "darwin":
        # It makes room by compressing, so little is ever free. Its GPU has no memory of its own.
        now, on_gpus = False, 0
    room = ((memory.available if now else memory.total) + on_gpus) // 10**6
    if room < megabytes:
        has, advice = (
            ("MB is free", "Close other programs, or choose") if now else ("MB is all there is", "Choose")
        )
        raise NotEnoughMemory(
            f"{title} needs {megabytes:,} MB of memory, and {room:,} {has}. {advice} a smaller model."
        )
