"""What the studio and a chat model's process say to each other."""

from typing import NamedTuple


class TokenRequest(NamedTuple):
    messages: tuple[tuple[str, str], ...]
    written: tuple[int, ...] = ()
    """The reply's tokens so far."""
    temperature: float = 0
    seed: int = 0
    may_end: bool = True


class TokenStep(NamedTuple):
    prompt_tokens: int
    token: int | None = None
    """None while the prompt is still being read."""
    text: str = ""
    """The whole reply so far."""
    ended: bool = False
    full: bool = False
    """The context has no room for another token."""
