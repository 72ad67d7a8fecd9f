"""Keep the worst few of a stream, so that a report's memory stays flat."""

from bisect import insort
from collections.abc import Hashable, Iterator
from typing import Any, Generic, TypeVar

_Item = TypeVar("_Item")


class Worst(Generic[_Item]):
    """The lowest ranked few. Of those that are alike, as the understudy's repeats are, one is kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: list[tuple[Any, Hashable, _Item]] = []

    def offer(self, rank: Any, likeness: Hashable, item: _Item) -> None:
        if len(self._kept) == self._most and rank >= self._kept[-1][0]:
            return
        twin = next((kept for kept in self._kept if kept[1] == likeness), None)
        if twin is None or rank < twin[0]:
            self._kept = [kept for kept in self._kept if kept is not twin]
            insort(self._kept, (rank, likeness, item), key=lambda kept: kept[0])
            del self._kept[self._most :]

    def __iter__(self) -> Iterator[_Item]:
        return (item for _, _, item in self._kept)
