"""Get one whole answer from an OpenAI-compatible server, retrying and adapting within the deadline."""

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from studio.backends.server import retry
from studio.backends.server.connection import ClientPool, connected
from studio.backends.server.context_size import ContextSize
from studio.backends.server.errors import ContextOverflow, ServerErrors
from studio.backends.server.keys import key_for
from studio.backends.server.quirks import rejected_part, request_without
from studio.backends.server.streams import Completion
from studio.schema.ports import Message, OnDraft, RawReply, ignore_draft
from studio.schema.profiles import Profile
from studio.support.calls import Call, begin_call, record

if TYPE_CHECKING:
    from openai import AsyncOpenAI


class Chat:
    """Calls one profile's model, and remembers what its server rejects and how much context it has."""

    def __init__(
        self, profile: Profile, pool: ClientPool | None = None, key: str = "", tries: int = retry.TRIES
    ) -> None:
        """`key` stands in for the profile's own, so that one can be tried before it is stored."""
        self.profile = profile
        self.context = ContextSize(profile.context_tokens)
        self.reasons_unmarked = False
        """The model has been seen to reason with no opening tag, so its first words may not be speech."""
        self._pool = pool
        self._key = key
        self._tries = tries
        self._rejected: frozenset[str] = frozenset()

    async def complete(
        self, messages: Sequence[Message], on_text: OnDraft = ignore_draft, **options: Any
    ) -> RawReply:
        """Get an answer, or raise ModelError. `on_text` takes the text so far, or "" when a try fails."""
        errors = ServerErrors(self.profile, self._key or await key_for(self.profile))
        options |= {"stream": True, "stream_options": {"include_usage": True}}
        async with connected(self.profile, errors.key, self._pool) as client:
            try:
                return await retry.with_retries(
                    lambda: self._adapting(client, errors, messages, options, on_text), errors, self._tries
                )
            except ContextOverflow as error:
                self.context.lower(messages, error.kept)
                raise

    async def _adapting(
        self,
        client: "AsyncOpenAI",
        errors: ServerErrors,
        messages: Sequence[Message],
        options: dict[str, Any],
        on_text: OnDraft,
    ) -> RawReply:
        from openai import APIError

        rejected = self._rejected
        while True:
            request = request_without(rejected, messages, options)
            try:
                received = await self._call(client, errors, request, on_text)
            except APIError as error:
                if not (part := rejected_part(request, getattr(error, "status_code", None), error.body)):
                    raise
                rejected |= {part}
                continue
            # Only what helped is remembered, since a complaint may name a part that is not at fault.
            self._rejected |= rejected
            if self.context.was_cut(messages, received.prompt_tokens):
                raise errors.cut(received.prompt_tokens)
            return RawReply(received.text, cut_off=received.finish == "length")

    async def _call(
        self, client: "AsyncOpenAI", errors: ServerErrors, request: dict[str, Any], on_text: OnDraft
    ) -> Completion:
        begin_call()
        profile, received, started = self.profile, Completion(), time.perf_counter()
        loop = asyncio.get_running_loop()

        def on_activity() -> None:
            if not silence.expired():
                silence.reschedule(loop.time() + retry.silence_allowed(profile, has_begun=True))
            if received.text:
                on_text(received.text)

        try:
            try:
                # An answer that is not streamed is silent until it is whole.
                allowed = retry.silence_allowed(profile, has_begun=False) if "stream" in request else None
                async with asyncio.timeout(allowed) as silence:
                    answer = await client.chat.completions.create(model=profile.model, **request)
                    if "stream" in request:
                        await received.read(answer, errors, on_activity)
                    else:
                        received.add(answer)
            except TimeoutError:
                if not received.finish:
                    raise errors.stalled() from None
            received.check(errors)
        except Exception:
            if received.text:
                on_text("")
            raise
        finally:
            seconds = time.perf_counter() - started
            record(Call(profile.model, seconds, received.prompt_tokens, received.reply_tokens))
        return received
