"""A playtest's entries as a tree, with one branch open."""

from collections import defaultdict
from typing import NamedTuple

from studio.playtest.events import Entry, Event, Opening, Reason

ROOT = 0


class Segment(NamedTuple):
    """Entries that follow one another with no fork between them."""

    parent: int
    entries: tuple[Entry, ...]

    @property
    def end(self) -> int:
        return self.entries[-1].id


class Tree:
    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        self.tip = ROOT
        """The last entry of the open branch."""
        self.log: list[Entry] = []
        """Each entry as it was added or amended, which is the order of the file."""

    def put(self, entry: Entry) -> Entry:
        self.entries[entry.id] = entry
        self.log.append(entry)
        return entry

    def add(self, parent: int, event: Event, reason: Reason = Reason.ASKED, original: int = 0) -> Entry:
        number = len(self.entries) + 1
        return self.put(Entry(number, parent, original or number, reason, event))

    def path(self, end: int | None = None) -> list[Entry]:
        """List the entries from the first to `end`, or to the tip."""
        entries, place = [], self.tip if end is None else end
        while place != ROOT:
            entries.append(self.entries[place])
            place = entries[-1].parent
        return entries[::-1]

    def segments(self) -> list[Segment]:
        """Split the tree at each fork, and at the tip so that it can be shown. Parents come first."""
        children = self._children()
        found, stack = [], children[ROOT][::-1]
        while stack:
            run = [stack.pop()]
            while len(following := children[run[-1].id]) == 1 and run[-1].id != self.tip:
                run += following
            found.append(Segment(run[0].parent, tuple(run)))
            stack += following[::-1]
        return found

    def _children(self) -> dict[int, list[Entry]]:
        # An opening that led to nothing, as when a setting was chosen and then another, is no branch.
        children: dict[int, list[Entry]] = defaultdict(list)
        for entry in reversed(self.entries.values()):
            if not isinstance(entry.event, Opening) or children[entry.id] or entry.id == self.tip:
                children[entry.parent].insert(0, entry)
        return children
