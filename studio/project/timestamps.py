"""The time as records store it."""

from datetime import datetime


def now() -> str:
    """In ISO 8601: local time to the second, with its offset."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
