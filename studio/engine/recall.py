"""Keep the results of slow work on text, so that a replay does again only what an edit has touched."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from studio.language.sentences import language_of
from studio.schema.ports import Models

_Result = TypeVar("_Result")

_UNKNOWN: Any = object()


class Recall(Generic[_Result]):
    """A key must hold everything that its work depends on."""

    def __init__(self, most: int = 10_000) -> None:
        self._most = most
        self._newer: dict[Hashable, _Result] = {}
        self._older: dict[Hashable, _Result] = {}

    async def in_thread(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        """A result that is known needs no thread, which would cost more than all the rules of a turn."""
        known = self._known(key)
        return self._keep(key, await asyncio.to_thread(work)) if known is _UNKNOWN else known

    def now(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        known = self._known(key)
        return self._keep(key, work()) if known is _UNKNOWN else known

    def _known(self, key: Hashable) -> _Result:
        found = self._newer.get(key, _UNKNOWN)
        if found is _UNKNOWN and (found := self._older.get(key, _UNKNOWN)) is not _UNKNOWN:
            self._keep(key, found)
        return found

    def _keep(self, key: Hashable, result: _Result) -> _Result:
        if len(self._newer) >= self._most // 2:
            self._older, self._newer = self._newer, {}
        self._newer[key] = result
        return result


def reader_of(text: str, models: Models) -> Hashable:
    """For a key: installing a language's models changes what is read."""
    return models(language_of(text))
