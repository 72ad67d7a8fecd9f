"""One whole answer from an OpenAI-compatible server, whatever it takes within the deadline."""

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from studio.backends import patience
from studio.backends.connection import connected
from studio.backends.context_size import ContextSize
from studio.backends.faults import Faults, Overflow
from studio.backends.keys import key_for
from studio.backends.quirks import culprit, request_without
from studio.backends.streams import Received
from studio.schema.calls import Call, begin_call, record
from studio.schema.ports import Message, OnDraft, RawReply, unseen
from studio.schema.profiles import Profile

if TYPE_CHECKING:
    from openai import AsyncOpenAI


class Chat:
    """It learns what its server rejects, so one is kept for as long as its profile is in use."""

    def __init__(self, profile: Profile, key: str = "", tries: int = patience.TRIES) -> None:
        """`key` stands in for the profile's own, so that one can be tried before it is stored."""
        self.profile = profile
        self.context = ContextSize(profile.context_tokens)
        self.reasons_unmarked = False
        """The model has been seen to reason with no opening tag, so its first words may not be speech."""
        self._key = key
        self._tries = tries
        self._rejected: frozenset[str] = frozenset()

    async def complete(
        self, messages: Sequence[Message], on_text: OnDraft = unseen, **options: Any
    ) -> RawReply:
        """`on_text` takes the text so far, which goes back to nothing if a try fails. Raises ModelError."""
        faults = Faults(self.profile, self._key or await key_for(self.profile))
        options |= {"stream": True, "stream_options": {"include_usage": True}}
        async with connected(self.profile, faults.key) as client:
            try:
                return await patience.persist(
                    lambda: self._adapting(client, faults, messages, options, on_text), faults, self._tries
                )
            except Overflow as fault:
                self.context.lower(messages, fault.kept)
                raise

    async def _adapting(
        self,
        client: "AsyncOpenAI",
        faults: Faults,
        messages: Sequence[Message],
        options: dict[str, Any],
        on_text: OnDraft,
    ) -> RawReply:
        from openai import APIError

        rejected = self._rejected
        while True:
            request = request_without(rejected, messages, options)
            try:
                received = await self._call(client, faults, request, on_text)
            except APIError as fault:
                if not (part := culprit(request, getattr(fault, "status_code", None), fault.body)):
                    raise
                rejected |= {part}
                continue
            # Only what helped is remembered, since a complaint may name a part that is not at fault.
            self._rejected |= rejected
            if self.context.was_cut(messages, received.prompt_tokens):
                raise faults.cut(received.prompt_tokens)
            return RawReply(received.text, cut_off=received.finish == "length")

    async def _call(
        self, client: "AsyncOpenAI", faults: Faults, request: dict[str, Any], on_text: OnDraft
    ) -> Received:
        begin_call()
        profile, received, started = self.profile, Received(), time.perf_counter()
        loop = asyncio.get_running_loop()

        def on_life() -> None:
            if not silence.expired():
                silence.reschedule(loop.time() + patience.silence_allowed(profile, has_begun=True))
            if received.text:
                on_text(received.text)

        try:
            try:
                # An answer that is not streamed is silent until it is whole.
                allowed = patience.silence_allowed(profile, has_begun=False) if "stream" in request else None
                async with asyncio.timeout(allowed) as silence:
                    answer = await client.chat.completions.create(model=profile.model, **request)
                    if "stream" in request:
                        await received.read(answer, faults, on_life)
                    else:
                        received.add(answer)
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
        return received
