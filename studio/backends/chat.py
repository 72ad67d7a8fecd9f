"""One streamed answer from an OpenAI-compatible server."""

import asyncio
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from studio.schema.ports import Message, ModelError
from studio.schema.profiles import Profile

# The client refuses an empty key, and with none given it would send OPENAI_API_KEY to any server.
_NO_KEY = "none"

# When a server rejects a parameter by name, the next spelling is tried, and then none.
_ALTERNATIVES = {"max_tokens": "max_completion_tokens", "temperature": None, "response_format": None}


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool


class Chat:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._rejected: set[str] = set()

    async def complete(
        self, messages: Sequence[Message], on_text: Callable[[str], None] | None = None, **options: Any
    ) -> Completion:
        # The import takes a second, which the window must not wait for.
        openai = await asyncio.to_thread(import_module, "openai")
        try:
            async with asyncio.timeout(self.profile.deadline_seconds):
                client, completions = await asyncio.to_thread(self._connect, openai)
                async with client:
                    stream = await self._open(openai, completions, messages, options)
                    return await self._read(stream, on_text)
        except TimeoutError:
            raise self._fault(f"gave no whole answer within {self.profile.deadline_seconds:g} s.") from None
        except openai.APIStatusError as fault:
            raise self._fault(self._refusal(fault.status_code, fault.body)) from None
        except openai.APIConnectionError:
            raise self._fault("cannot be reached. Check that it is running, and the address.") from None
        except ModelError:
            raise
        except Exception as fault:  # The HTTP library's own errors come through unwrapped mid-stream.
            raise self._fault(f"broke off its answer: {fault or type(fault).__name__}.") from None

    def _connect(self, openai: Any) -> tuple[Any, Any]:
        unset = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        client = openai.AsyncOpenAI(
            base_url=self.profile.base_url, api_key=self._key(), default_headers=unset
        )
        return client, client.chat.completions

    def _key(self) -> str:
        variable = self.profile.key_variable
        if variable and not os.environ.get(variable):
            raise ModelError(f"The environment variable {variable}, which should hold the key, is not set.")
        return os.environ[variable].strip() if variable else _NO_KEY

    async def _open(
        self, openai: Any, completions: Any, messages: Sequence[Message], options: dict[str, Any]
    ) -> Any:
        while True:
            spelled = {_ALTERNATIVES[k] if k in self._rejected else k: value for k, value in options.items()}
            sent = {name: value for name, value in spelled.items() if name and value is not None}
            try:
                chat = [message._asdict() for message in messages]
                return await completions.create(model=self.profile.model, messages=chat, stream=True, **sent)
            except openai.BadRequestError as fault:
                complaint = str(fault.body).replace("json_schema", "response_format")
                named = {name for name in _ALTERNATIVES if name in sent and name in complaint}
                if not named:
                    raise
                self._rejected |= named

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
        return Completion(text, cut_off=finish == "length")

    def _refusal(self, status: int, body: object) -> str:
        said = str(body.get("message", body) if isinstance(body, dict) else body or "")
        if self.profile.key_variable:
            said = said.replace(self._key(), "…")
        advice = {
            401: " Check the key.",
            403: " Check the key.",
            404: f" Check the address, and that it has the model “{self.profile.model}”.",
            429: " It is busy, or the quota is used up.",
        }
        return f"answered {status}: {said[:300].rstrip('.')}.{advice.get(status, '')}"

    def _fault(self, what: str) -> ModelError:
        return ModelError(f"The server at {self.profile.base_url} {what}")
