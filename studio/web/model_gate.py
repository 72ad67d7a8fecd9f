"""The models that a server plays with, behind the limits on their use."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from studio.engine.character import character_of
from studio.game.warm_up import warm_up, warm_up_reader
from studio.schema.content import Content
from studio.schema.ports import ModelDeclined, ModelError, ModelSet
from studio.support.calls import CallBudgetExceeded, capped
from studio.web.limits import (
    MAX_WAITING_FOR_MODEL,
    DailyCallBudget,
    Limits,
    RateLimiter,
    seconds_until_tomorrow,
)
from studio.web.refusals import Reason, Refusal
from studio.web.store import Store

_log = logging.getLogger(__name__)


class ModelGate:
    def __init__(self, model_set: ModelSet, store: Store, limits: Limits) -> None:
        self._model_set = model_set
        self._calls_models = bool(not model_set.actor.authored or model_set.judge or model_set.reader)
        self._budget = DailyCallBudget(store, limits.calls)
        self._rate = RateLimiter(limits.questions, burst=limits.questions)
        self._waiting = 0
        self._warming: dict[tuple[str, str], asyncio.Future[None]] = {}

    def warm(self, content: Content) -> asyncio.Future[None]:
        """Load, once, what a case's first questions would each wait for."""
        if (key := (content.id, content.language)) not in self._warming:
            work = partial(_warm_up, content, self._model_set)
            self._warming[key] = asyncio.get_running_loop().run_in_executor(None, work)
        return self._warming[key]

    @asynccontextmanager
    async def for_turn(self, game: str, content: Content) -> AsyncIterator[ModelSet]:
        """A model's error may quote a prompt or a server's address, so only the writer sees its words."""
        await asyncio.shield(self.warm(content))
        if self._calls_models:
            self._rate.count(game)
            if self._waiting >= MAX_WAITING_FOR_MODEL:
                raise Refusal(Reason.BUSY, retry_after=5)
        self._waiting += 1
        try:
            with capped(self._budget):
                yield self._model_set
        except CallBudgetExceeded as error:
            _log.warning("%s", error)
            raise Refusal(Reason.CALL_LIMIT, retry_after=seconds_until_tomorrow()) from None
        except ModelError as error:
            _log.warning("%s", error)
            is_declined = isinstance(error, ModelDeclined)
            raise Refusal(Reason.DECLINED if is_declined else Reason.MODEL_FAILED) from None
        finally:
            self._waiting -= 1


def _warm_up(content: Content, model_set: ModelSet) -> None:
    with suppress(Exception):  # A turn tries again, and reports what is wrong.
        warm_up(content.language, content.skills, model_set.models)
        for suspect in content.suspects:
            warm_up_reader(character_of(content, suspect), model_set.models)
