"""A suspect played by a small model on this computer."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from studio.backends.local.catalog import CONTEXT_TOKENS, Model
from studio.backends.local.steps import TokenRequest, TokenStep
from studio.language.text import count_words
from studio.schema.ports import Actor, Message, ModelError, OnDraft, RawReply, ReplyRequest
from studio.schema.problems import StudioError
from studio.schema.terms import Language
from studio.support import calls
from studio.support.worker_process import WorkerProcess

_REPLY_TOKENS = 256
_TEMPERATURE = 0.7


class BuiltinActor(Actor):
    small = True
    prompt_tokens = CONTEXT_TOKENS - _REPLY_TOKENS

    def __init__(self, model: Model, store: Path, seed: int | None = None) -> None:
        self.model = model
        self.label = model.title
        self._store = store
        advice = f"{model.title} stopped. It needs {model.memory:,} MB of free memory."
        self.worker = WorkerProcess(
            "studio.backends.local.generation", str(model.folder(store)), if_stopped=advice
        )
        self._seeds = random.Random(seed)
        # Two replies at once would each make the model read the other's prompt again.
        self._locks: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()
        self._wanted = 0
        self.is_closed = False

    async def reply(self, request: ReplyRequest, on_draft: OnDraft) -> RawReply:
        if request.script.language != Language.ENGLISH:
            raise ModelError(
                f"{self.label} speaks only English. Choose the understudy, or a model on a server."
            )
        if not self.model.is_in(self._store):
            raise ModelError(f"{self.label} is not installed yet. Choose Playtest ▸ Built-in model.")
        self._wanted += 1
        async with self._lock():
            started, step = time.perf_counter(), TokenStep(0)
            calls.begin_call()
            seed = calls.next_seed() or self._seeds.getrandbits(32)
            tokens = TokenRequest(_plain(request.messages), (), _TEMPERATURE, seed)
            least, most = request.script.min_words or 1, request.script.max_words or _REPLY_TOKENS
            said = ""
            while not step.ended and len(tokens.written) < _REPLY_TOKENS and count_words(said) <= most:
                may_end = count_words(said) >= least
                step = await self._step(tokens._replace(may_end=may_end))
                if step.full and not tokens.written:
                    raise ModelError(f"The question is too long for {self.label}. Ask a shorter one.")
                if step.token is not None:
                    tokens = tokens._replace(written=(*tokens.written, step.token))
                    said = step.text.strip().partition("\n")[0]
                    on_draft(said)
                if step.full or "\n" in step.text.strip():
                    break
            calls.record(
                calls.Call(self.label, time.perf_counter() - started, step.prompt_tokens, len(tokens.written))
            )
        return RawReply(said, cut_off=not step.ended)

    async def warm(self, language: Language, opening: Callable[[], Sequence[Message]]) -> None:
        """Read the start of the next prompt. It stops for anything that is asked later."""
        if language != Language.ENGLISH:
            return
        messages = opening()
        self._wanted += 1
        mine, step = self._wanted, TokenStep(0)
        async with self._lock():
            while (
                mine == self._wanted
                and step.token is None
                and not step.full
                and self.model.is_in(self._store)
            ):
                step = await self._step(TokenRequest(_plain(messages)))

    def close(self) -> None:
        """Stop the process for good, so that a reply that is under way cannot start it again."""
        self.is_closed = True
        self.worker.stop()

    def _lock(self) -> asyncio.Lock:
        return self._locks.setdefault(asyncio.get_running_loop(), asyncio.Lock())

    async def _step(self, request: TokenRequest) -> TokenStep:
        try:
            step: TokenStep | None = (
                None if self.is_closed else await asyncio.to_thread(self.worker.ask, request)
            )
        except StudioError as error:
            if not self.is_closed:
                raise ModelError(str(error)) from None
        if self.is_closed or step is None:
            raise ModelError("The actor was changed during the reply. Ask again.")
        return step


def _plain(messages: Sequence[Message]) -> tuple[tuple[str, str], ...]:
    return tuple((role, str(content)) for role, content in messages)
