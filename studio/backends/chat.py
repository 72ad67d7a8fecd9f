"""One whole answer from an OpenAI-compatible server, whatever it takes within the deadline."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from studio.backends import patience
from studio.backends.connection import connected
from studio.backends.faults import Faults
from studio.backends.keys import key_for
from studio.backends.quirks import culprit, request_without
from studio.backends.streams import Received
from studio.schema.calls import Call, begin_call, record
from studio.schema.ports import Message, OnDraft, unseen
from studio.schema.profiles import Profile

if TYPE_CHECKING:
    from openai import AsyncOpenAI


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool


class Chat:
    """It learns what its server rejects, so one is kept for as long as its profile is in use."""

    def __init__(self, profile: Profile, key: str = "", tries: int = patience.TRIES) -> None:
        """`key` stands in for the profile's own, so that one can be tried before it is stored."""
        self.profile = profile
        self.reasons_unmarked = False
        """The model has been seen to reason with no opening tag, so its first words may not be speech."""
        self._key = key
        self._tries = tries
        self._rejected: frozenset[str] = frozenset()

    async def complete(
        self, messages: Sequence[Message], on_text: OnDraft = unseen, **options: Any
    ) -> Completion:
        """`on_text` takes the text so far, which goes back to nothing if a try fails. Raises ModelError."""
        faults = Faults(self.profile, self._key or await key_for(self.profile))
        options["stream_options"] = {"include_usage": True}
        async with connected(self.profile, faults.key) as client:
            return await patience.persist(
                lambda: self._adapting(client, faults, messages, options, on_text), faults, self._tries
            )

    async def _adapting(
        self,
        client: "AsyncOpenAI",
        faults: Faults,
        messages: Sequence[Message],
        options: dict[str, Any],
        on_text: OnDraft,
    ) -> Completion:
        from openai import BadRequestError, UnprocessableEntityError

        rejected = self._rejected
        while True:
            request = request_without(rejected, messages, options)
            try:
                completion = await self._call(client, faults, request, on_text)
            except (BadRequestError, UnprocessableEntityError) as fault:
                if not (part := culprit(request, fault.body)):
                    raise
                rejected |= {part}
            else:
                # Only what helped is remembered, since a complaint may name a part that is not at fault.
                self._rejected |= rejected
                return completion

    async def _call(
        self, client: "AsyncOpenAI", faults: Faults, request: dict[str, Any], on_text: OnDraft
    ) -> Completion:
        begin_call()
        profile, received, started = self.profile, Received(), time.perf_counter()
        loop = asyncio.get_running_loop()

        def on_life() -> None:
            if not silence.expired():
                silence.reschedule(loop.time() + patience.silence_allowed(profile.deadline_seconds, True))
            if received.text:
                on_text(received.text)

        try:
            try:
                async with asyncio.timeout(
                    patience.silence_allowed(profile.deadline_seconds, False)
                ) as silence:
                    stream = await client.chat.completions.create(model=profile.model, stream=True, **request)
                    await received.read(stream, faults, on_life)
            except TimeoutError:
                if not received.finish:
                    raise faults.stalled() from None
            received.check(faults)
        except Exception:
            if received.text:
                on_text("")
            raise
        finally:
            seconds = time.perf_counter() - started
            record(Call(profile.model, seconds, received.prompt_tokens, received.reply_tokens))
        return Completion(received.text, cut_off=received.finish == "length")
