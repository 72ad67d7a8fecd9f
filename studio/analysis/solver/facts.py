"""The things that a player brings about. Once one holds, it holds for good."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from studio.engine.interrogation import Interrogation
from studio.schema.cases import Evidence, Secret, Testimony
from studio.schema.content import Content
from studio.schema.text import Source


class FactKind(StrEnum):
    EVIDENCE = "evidence"
    """It is available."""
    SHOWN = "shown"
    GIVEN = "topic"
    BROKEN = "lie"
    SECRET = "secret"


class Fact(NamedTuple):
    kind: FactKind
    suspect: str
    """Empty for evidence, which is everyone's."""
    id: str

    def __str__(self) -> str:
        return self.id if self.kind in (FactKind.EVIDENCE, FactKind.SHOWN) else f"{self.suspect}.{self.id}"

    @property
    def described(self) -> str:
        return {
            FactKind.EVIDENCE: f"the evidence “{self}”",
            FactKind.SHOWN: f"the evidence “{self}”",
            FactKind.GIVEN: f"the topic “{self}”",
            FactKind.BROKEN: f"the breaking of “{self}”",
            FactKind.SECRET: f"the secret “{self}”",
        }[self.kind]


Facts = frozenset[Fact]


def evidence(name: str) -> Fact:
    return Fact(FactKind.EVIDENCE, "", str(name))


def facts_in(state: Interrogation) -> Facts:
    held = {
        FactKind.SHOWN: state.presented,
        FactKind.GIVEN: state.given,
        FactKind.BROKEN: state.broken,
        FactKind.SECRET: state.unlocked,
    }
    own = (Fact(kind, state.suspect, name) for kind, names in held.items() for name in names)
    return frozenset((*own, *map(evidence, state.granted)))


def proof_fact(name: str, content: Content) -> Fact:
    """What an entry of `solution.proof` stands for. One that names nothing is evidence that nobody has."""
    named = (fact for fact in _provable(content) if str(fact) == name)
    return next(named, evidence(name))


def source_of(fact: Fact, content: Content) -> Source:
    entries: tuple[Evidence | Secret | Testimony, ...] = content.case.evidence
    if fact.kind not in (FactKind.EVIDENCE, FactKind.SHOWN):
        suspect = content.suspects[fact.suspect]
        entries = suspect.secrets if fact.kind is FactKind.SECRET else suspect.testimony
    written = (entry.source("id") for entry in entries if entry.id == fact.id)
    return next(written, content.case.solution.source("proof"))


def _provable(content: Content) -> Iterator[Fact]:
    for name, suspect in content.suspects.items():
        yield from (Fact(FactKind.SECRET, name, str(secret.id)) for secret in suspect.secrets)
        yield from (Fact(FactKind.BROKEN, name, str(entry.id)) for entry in suspect.testimony)
