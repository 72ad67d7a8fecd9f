"""A suspect played by a small model on this computer."""

import asyncio
import random
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from studio.backends.local.catalog import CONTEXT_TOKENS, Model
from studio.backends.local.steps import Request, Step
from studio.language.child import Child
from studio.language.sentences import count_words
from studio.schema import calls
from studio.schema.ports import Brief, Message, ModelError, OnDraft, RawReply
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_REPLY_TOKENS = 256
_TEMPERATURE = 0.7


class BuiltinActor:
    authored = False
    small = True
    prompt_tokens = CONTEXT_TOKENS - _REPLY_TOKENS

    def __init__(self, model: Model, store: Path, seed: int | None = None) -> None:
        self.model = model
        self.label = model.title
        self._store = store
        advice = f"{model.title} stopped. It needs {model.memory:,} MB of free memory."
        self.child = Child("studio.backends.local.generation", str(model.folder(store)), if_stopped=advice)
        self._seeds = random.Random(seed)
        # Two replies at once would each make the model read the other's prompt again.
        self._turns: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()
        self._wanted = 0
        self._is_closed = False

    async def reply(self, brief: Brief, on_draft: OnDraft) -> RawReply:
        if brief.script.language != Language.ENGLISH:
            raise ModelError(
                f"{self.label} speaks only English. Choose the understudy, or a model on a server."
            )
        if not self.model.is_in(self._store):
            raise ModelError(f"{self.label} is not installed yet. Choose Playtest ▸ Built-in model.")
        self._wanted += 1
        async with self._turn():
            started, step = time.perf_counter(), Step(0)
            calls.begin_call()
            seed = calls.next_seed() or self._seeds.getrandbits(32)
            request = Request(_plain(brief.messages), (), _TEMPERATURE, seed)
            least, most = brief.script.min_words or 1, brief.script.max_words or _REPLY_TOKENS
            said = ""
            while not step.ended and len(request.written) < _REPLY_TOKENS and count_words(said) <= most:
                may_end = count_words(said) >= least
                step = await self._step(request._replace(may_end=may_end))
                if step.full and not request.written:
                    raise ModelError(f"The question is too long for {self.label}. Ask a shorter one.")
                if step.token is not None:
                    request = request._replace(written=(*request.written, step.token))
                    said = step.text.strip().partition("\n")[0]
                    on_draft(said)
                if step.full or "\n" in step.text.strip():
                    break
            calls.record(
                calls.Call(
                    self.label, time.perf_counter() - started, step.prompt_tokens, len(request.written)
                )
            )
        return RawReply(said, cut_off=not step.ended)

    async def warm(self, messages: Sequence[Message]) -> None:
        """Read what the next prompt will start with. It gives way to anything that is asked later."""
        self._wanted += 1
        mine, step = self._wanted, Step(0)
        async with self._turn():
            while (
                mine == self._wanted
                and step.token is None
                and not step.full
                and self.model.is_in(self._store)
            ):
                step = await self._step(Request(_plain(messages)))

    def close(self) -> None:
        """For good: a reply that is under way must not start the model again."""
        self._is_closed = True
        self.child.stop()

    def _turn(self) -> asyncio.Lock:
        return self._turns.setdefault(asyncio.get_running_loop(), asyncio.Lock())

    async def _step(self, request: Request) -> Step:
        try:
            step: Step | None = None if self._is_closed else await asyncio.to_thread(self.child.ask, request)
        except StudioError as fault:
            if not self._is_closed:
                raise ModelError(str(fault)) from None
        if self._is_closed or step is None:
            raise ModelError("The actor was changed during the reply. Ask again.")
        return step


def _plain(messages: Sequence[Message]) -> tuple[tuple[str, str], ...]:
    return tuple((role, str(content)) for role, content in messages)
