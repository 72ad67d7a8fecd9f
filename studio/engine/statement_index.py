"""Look through a suspect's statements without reading the old ones again on each turn."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from studio.engine.interrogation import Statement
from studio.language.claims import ParsedClaim
from studio.support.fingerprints import fingerprint

_INDEXED_AT_ONCE = 32


@dataclass(frozen=True)
class StatementsKey:
    """Statements as a key, which is hashed without reading them all."""

    statements: tuple[Statement, ...]

    def __hash__(self) -> int:
        return hash((len(self.statements), self.statements[-1].text)) if self.statements else 0

    @property
    def fingerprint(self) -> str:
        older, newer = _indexes(self.statements)
        return older.fingerprint + newer.fingerprint


def firm(statements: tuple[Statement, ...]) -> list[Statement]:
    older, newer = _indexes(statements)
    return older.firm + newer.firm


def standing(statements: tuple[Statement, ...]) -> list[tuple[int, ParsedClaim]]:
    """Each claim that can still be caught, with the index of its statement."""
    # Testimony comes first, so that it is what gets caught, and not a model's retelling of it.
    older, newer = (index.standing for index in _indexes(statements))
    return [*older[True], *newer[True], *older[False], *newer[False]]


def unsaid(
    made: list[tuple[ParsedClaim, ...]], statements: tuple[Statement, ...]
) -> list[tuple[ParsedClaim, ...]]:
    """Keep the groups of claims that no statement has made."""
    indexes = _indexes(statements)
    return [
        claims
        for claims in made
        if not any(claims in index.by_sentence.get(claims[0].sentence, ()) for index in indexes)
    ]


@dataclass
class _Index:
    statements: tuple[Statement, ...]
    start: int = 0

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint([statement.fingerprint for statement in self.statements])

    @cached_property
    def firm(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.is_firm]

    @cached_property
    def standing(self) -> dict[bool, list[tuple[int, ParsedClaim]]]:
        """By whether they are authored."""
        found: dict[bool, list[tuple[int, ParsedClaim]]] = {True: [], False: []}
        for number, statement in enumerate(self.statements, self.start):
            if not (statement.caught or statement.withdrawn):
                found[statement.authored] += [(number, claim) for claim in statement.claims]
        return found

    @cached_property
    def by_sentence(self) -> dict[str, list[tuple[ParsedClaim, ...]]]:
        found: dict[str, list[tuple[ParsedClaim, ...]]] = {}
        for statement in self.statements:
            if statement.claims:
                found.setdefault(statement.claims[0].sentence, []).append(statement.claims)
        return found


def _indexes(statements: tuple[Statement, ...]) -> tuple[_Index, _Index]:
    return _older_and_newer(StatementsKey(statements))


@lru_cache(maxsize=8)
def _older_and_newer(key: StatementsKey) -> tuple[_Index, _Index]:
    """Index the older statements, which stay the same for many turns, and the few since."""
    statements = key.statements
    count = len(statements) - len(statements) % _INDEXED_AT_ONCE
    return _older(StatementsKey(statements[:count])), _Index(statements[count:], count)


@lru_cache(maxsize=64)
def _older(key: StatementsKey) -> _Index:
    return _Index(key.statements)
