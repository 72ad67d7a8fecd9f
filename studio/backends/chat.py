"""One streamed answer from an OpenAI-compatible server."""

import asyncio
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from studio.schema.ports import Message, ModelError
from studio.schema.profiles import Profile

# The client refuses an empty key, and with none given it would send OPENAI_API_KEY to any server.
_NO_KEY = "none"

# When a server rejects a parameter by name, the next spelling is tried, and then none.
_SPELLINGS = {"max_tokens": ("max_tokens", "max_completion_tokens")}

_QUOTED_LENGTH = 300


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool


class Chat:
    """It learns what its server rejects, so one is kept for as long as its profile is in use."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._rejected: frozenset[str] = frozenset()
        self.reasons_unmarked = False
        """The model has been seen to reason with no opening tag, so its first words may not be speech."""

    async def complete(
        self, messages: Sequence[Message], on_text: Callable[[str], None] | None = None, **options: Any
    ) -> Completion:
        # The import takes a second, which the window must not wait for.
        openai = await asyncio.to_thread(import_module, "openai")
        key = self._key()
        try:
            async with asyncio.timeout(self.profile.deadline_seconds):
                client, completions = await asyncio.to_thread(self._connect, openai, key)
                async with client:
                    stream = await self._open(openai, completions, messages, options)
                    try:
                        return await self._read(stream, on_text)
                    except openai.APIConnectionError:
                        raise self._fault("broke off its answer: the connection was lost.") from None
        except TimeoutError:
            raise self._fault(f"gave no whole answer within {self.profile.deadline_seconds:g} s.") from None
        except openai.APIStatusError as fault:
            raise self._fault(self._refusal(fault.status_code, fault.body)) from None
        except openai.APIConnectionError:
            raise self._fault("cannot be reached. Check that it is running, and the address.") from None
        except ModelError:
            raise
        except Exception as fault:  # The HTTP library's own errors come through unwrapped mid-stream.
            cause = self._quoted(str(fault)) or type(fault).__name__
            raise self._fault(f"broke off its answer: {cause}.") from None

    def _connect(self, openai: Any, key: str) -> tuple[Any, Any]:
        unset = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        client = openai.AsyncOpenAI(base_url=self.profile.base_url, api_key=key, default_headers=unset)
        return client, client.chat.completions

    def _key(self) -> str:
        variable = self.profile.key_variable
        key = os.environ.get(variable, "").strip() if variable else _NO_KEY
        if not key:
            raise ModelError(f"The environment variable {variable}, which should hold the key, is not set.")
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"The key in {variable} holds a line break or another stray character.")
        return key

    async def _open(
        self, openai: Any, completions: Any, messages: Sequence[Message], options: dict[str, Any]
    ) -> Any:
        request = {"model": self.profile.model, "messages": [message._asdict() for message in messages]}
        rejected = self._rejected
        while True:
            sent = _spelled(options, rejected)
            try:
                stream = await completions.create(**request, **sent, stream=True)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as fault:
                complaint = re.sub(r"json.schema|response.format", "response_format", str(fault.body).lower())
                # A complaint about one spelling often recommends the other, which was not sent.
                named = {name for name in sent if name in complaint}
                if not named:
                    raise
                rejected |= named
            else:
                # Only what helped is remembered: a prompt that is too long also draws these names.
                self._rejected |= rejected
                return stream

    async def _read(self, stream: Any, on_text: Callable[[str], None] | None) -> Completion:
        text, finish = "", None
        async with stream:
            async for chunk in stream:
                for choice in chunk.choices or ():
                    finish = choice.finish_reason or finish
                    if choice.delta and choice.delta.content:
                        text += choice.delta.content
                        if on_text:
                            on_text(text)
                await asyncio.sleep(0)  # A burst of tokens must not starve the window.
        if finish is None:
            raise self._fault(
                "ended without finishing an answer. Check that the address is its API, often /v1."
            )
        if finish in ("content_filter", "error"):
            raise self._fault(f"stopped its answer, and gave the reason “{finish}”.")
        return Completion(text, cut_off=finish == "length")

    def _refusal(self, status: int, body: object) -> str:
        said = self._quoted(str(body.get("message", body) if isinstance(body, dict) else body or ""))
        advice = {
            401: " Check the key.",
            403: " Check the key.",
            404: f" Check the address, and that it has the model “{self.profile.model}”.",
            429: " It is busy, or the quota is used up.",
        }
        return f"answered {status}{f': {said}' if said else ''}.{advice.get(status, '')}"

    def _quoted(self, said: str) -> str:
        """The server's own words on one line, without the key or a web page's markup."""
        if self.profile.key_variable:
            said = said.replace(self._key(), "…")
        if said.lstrip().startswith("<"):
            title = re.search(r"<title>([^<]*)", said, re.IGNORECASE)
            said = title[1] if title else ""
        return " ".join(said.split())[:_QUOTED_LENGTH].rstrip(".")

    def _fault(self, what: str) -> ModelError:
        return ModelError(f"The server at {self.profile.base_url} {what}")


def _spelled(options: dict[str, Any], rejected: frozenset[str]) -> dict[str, Any]:
    sent = {}
    for option, value in options.items():
        spellings = [name for name in _SPELLINGS.get(option, (option,)) if name not in rejected]
        if spellings and value is not None:
            sent[spellings[0]] = value
    return sent
