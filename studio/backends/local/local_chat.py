"""Call a chat model on this computer as any server is called, starting its server first."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from studio.backends.local.llama_server import LlamaServer
from studio.backends.server.chat import Chat
from studio.backends.server.connection import ClientPool
from studio.backends.server.context_size import ContextSize
from studio.backends.server.errors import ContextOverflow, ServerError, ServerErrors, message_in
from studio.schema.ports import Message, OnDraft, RawReply, ignore_draft
from studio.schema.profiles import Profile
from studio.schema.text import encodable

_REPLY_TOKENS = 384
_DEADLINE_SECONDS = 3600
"""A slow processor takes minutes over a first prompt, and other calls may be in line before it."""


class LocalChat(Chat):
    required = frozenset({"response_format"})

    def __init__(self, server: LlamaServer, pool: ClientPool | None = None) -> None:
        settings = server.model.settings()
        profile = Profile(
            name="this computer",
            base_url="http://127.0.0.1/v1",  # The port is known once the server has started.
            model=server.model.title.strip() or "model",
            context_tokens=settings.context_tokens,
            reply_tokens=min(_REPLY_TOKENS, settings.context_tokens // 4),
            deadline_seconds=_DEADLINE_SECONDS,
            small=settings.small,
        )
        super().__init__(profile, pool, tries=1)
        self.context = _NeverCut(profile.context_tokens)
        self.server = server

    async def _answer(
        self, messages: Sequence[Message], on_text: OnDraft = ignore_draft, tries: int = 1, **options: Any
    ) -> RawReply:
        # The server would take a typed "<|im_end|>" for the end of a turn.
        plain = [Message(role, encodable(text).replace("<|", "< |")) for role, text in messages]
        # It hangs up after a stream without saying so, and a call that reused the connection would be lost.
        options["extra_headers"] = {"Connection": "close"}
        try:
            return await super()._answer(plain, on_text, tries, **options)
        except _Empty:
            return RawReply("")

    async def _errors(self) -> ServerErrors:
        base_url, key = await asyncio.wrap_future(self.server.start())
        return _LocalErrors(self.profile.model_copy(update={"base_url": base_url}), key, self.server)


class _NeverCut(ContextSize):
    """llama.cpp refuses a prompt that does not fit, so its counts need no doubting."""

    def was_cut(self, messages: Sequence[Message], reported: int | None) -> bool:
        return False


class _Empty(ServerError):
    """The model ended at once. That is its answer, which the checks then fail."""


@dataclass(frozen=True)
class _LocalErrors(ServerErrors):
    """Words errors for a user who has no profile to mend and no server to look at."""

    server: LlamaServer

    def of(self, raised: Exception) -> ServerError:
        import openai

        error, title = super().of(raised), self.profile.model
        if isinstance(error, _Empty):
            return error
        if isinstance(error, ContextOverflow):
            overflow = ContextOverflow(f"The prompt is too long for {title}.", "Ask a shorter question.")
            overflow.kept = error.kept
            return overflow
        if isinstance(raised, openai.APIError) and not isinstance(raised, openai.APIConnectionError):
            cause = self._quoted(message_in(raised.body))
            return ServerError(f"{title} could not answer: {cause}.", "Ask again, or choose another model.")
        return ServerError(str(self.server.stopped()), "")

    def empty(self) -> ServerError:
        return _Empty("", "")

    def late(self) -> ServerError:
        return ServerError(
            f"{self.profile.model} gave no whole answer in an hour.", "Choose a smaller model."
        )
