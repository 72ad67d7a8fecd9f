"""The time as records store it."""

from datetime import datetime


def now() -> str:
    """The time in ISO 8601: local, to the second, with its offset."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
