"""Read one streamed answer to its end."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from studio.backends.faults import Faults


@dataclass
class Received:
    text: str = ""
    refusal: str = ""
    finish: str | None = None
    prompt_tokens: int | None = None
    reply_tokens: int | None = None

    async def read(self, stream: Any, faults: Faults, on_life: Callable[[], None]) -> None:
        """`on_life` is called for each piece of speech or reasoning. Raises unless the answer is whole."""
        async with stream:
            await _require_stream(stream.response, faults)
            try:
                async for chunk in stream:
                    if self._add(chunk):
                        on_life()
                    await asyncio.sleep(0)  # A burst of tokens must not starve the window.
            except Exception:
                # Only the token counts come after the finish, and the answer is whole without them.
                if not self.finish:
                    raise

    def check(self, faults: Faults) -> None:
        # Gemini adds its own reason, as in "content_filter: PROHIBITED_CONTENT".
        if self.refusal or str(self.finish).startswith("content_filter"):
            raise faults.declined(self.refusal or "its content filter stopped the reply")
        if self.finish in ("error", "abort"):
            raise faults.broken(f"it gave the reason “{self.finish}”")
        if not self.text.strip() and self.finish != "length":
            raise faults.empty()
        if not self.finish:
            raise faults.broken("it ended without finishing")

    def _add(self, chunk: Any) -> bool:
        """The client does not check a chunk, so any part of one may be missing."""
        if usage := chunk.usage:
            self.prompt_tokens = _count(usage, "prompt_tokens")
            self.reply_tokens = _count(usage, "completion_tokens")
        is_alive = False
        for choice in chunk.choices or ():
            self.finish = choice.finish_reason or self.finish
            text, refusal, *reasoning = (
                getattr(choice.delta, name, None) or ""
                for name in ("content", "refusal", "reasoning_content", "reasoning")
            )
            self.text += text
            self.refusal += refusal
            is_alive = is_alive or any((text, refusal, *reasoning))
        return is_alive


def _count(usage: object, name: str) -> int | None:
    count = getattr(usage, name, None)
    return count if isinstance(count, int) else None


async def _require_stream(response: Any, faults: Faults) -> None:
    """To the client, a web page or an error with status 200 is a stream with nothing in it."""
    kind = response.headers.get("content-type", "")
    if "html" not in kind and "application/json" not in kind:
        return
    body = (await response.aread()).decode(errors="replace")
    if not body.strip():
        raise faults.empty()
    # Some servers give a stream the wrong type. The client can still read what was fetched here.
    if not body.lstrip().startswith("data:"):
        with suppress(ValueError):
            body = json.loads(body)
        raise faults.answered(200, body, response.headers)
