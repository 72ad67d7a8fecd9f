"""One line of a playtest, from its first entry to a chosen one, as it was last worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from studio.game.playthrough import Playthrough
from studio.playtest.events import Accusation, Entry, Opening, SavedTurn
from studio.playtest.renames import Renames
from studio.playtest.replay import ReplayedTurn


class Branch:
    def __init__(
        self, entries: Sequence[Entry], known: Mapping[int, ReplayedTurn], renames: Renames | None = None
    ) -> None:
        self.entries = entries
        self.renames = renames
        self._renamed = {(row.saved.suspect, row.saved.speaker): row.suspect for row in known.values()}
        self._rows: dict[int, ReplayedTurn] = {}
        for entry in entries:
            if isinstance(entry.event, SavedTurn):
                row = known.get(entry.id)
                is_known = row is not None and row.entry is entry
                self._rows[entry.id] = (
                    row if row and is_known else ReplayedTurn(entry, entry.event, self.whose(entry))
                )

    def whose(self, entry: Entry) -> str:
        """The suspect's present id, which a rename may have changed."""
        if isinstance(event := entry.event, SavedTurn):
            return self._renamed.get((event.suspect, event.speaker), event.suspect)
        return self.renames.suspect(entry) if self.renames else event.suspect

    def fitted(self, opening: Opening) -> Opening:
        return self.renames.opening(opening) if self.renames else opening

    def row(self, number: int) -> ReplayedTurn | None:
        return self._rows.get(number)

    def rows(self, suspect: str | None = None) -> list[ReplayedTurn]:
        """Everyone's turns, or those of one suspect's latest interrogation."""
        if suspect is None:
            return list(self._rows.values())
        begun = max((e.id for e in self._of(suspect) if isinstance(e.event, Opening)), default=0)
        return [row for row in self._rows.values() if row.suspect == suspect and row.entry.id > begun]

    def last_of(self, suspect: str) -> int:
        """The same number on every branch to which the suspect's last entry was carried."""
        renamed = (new for (old, _), new in self._renamed.items() if old == suspect)
        entries = self._of(suspect) or self._of(next(renamed, suspect))
        return entries[-1].original if entries else 0

    @property
    def accusation(self) -> Accusation | None:
        for entry in reversed(self.entries):
            if isinstance(entry.event, Accusation):
                return replace(entry.event, suspect=self.whose(entry))
        return None

    @cached_property
    def playthrough(self) -> Playthrough:
        playthrough = Playthrough()
        for entry in self.entries:
            if isinstance(entry.event, Opening):
                playthrough.restart(self.whose(entry), entry.event.setting, self.fitted(entry.event).start)
            elif (row := self._rows.get(entry.id)) and row.turn:
                playthrough.keep(row.turn)
        return playthrough

    def _of(self, suspect: str) -> list[Entry]:
        return [entry for entry in self.entries if self.whose(entry) == suspect]
