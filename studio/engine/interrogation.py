"""The state of one suspect's interrogation between two turns: plain values, none of which changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property, lru_cache

from studio.language.claims import Method, ParsedClaim
from studio.language.questions import Thread
from studio.schema.ports import Exchange
from studio.schema.terms import QuestionType, State
from studio.schema.text import to_nfc
from studio.support.fingerprints import fingerprint

MAX_QUESTION_LENGTH = 4000


@dataclass(frozen=True)
class Question:
    """A turn's input. A plan or the designer may pin the type, the topic or the reply."""

    words: str
    evidence: tuple[str, ...] = ()
    seconds: float | None = None
    type: QuestionType | None = None
    topic: str | None = None
    """Empty pins it to no topic."""
    reply: str | None = None
    dismissed: tuple[str, ...] = ()
    """Sentences of this turn that the designer says contradict nothing."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", to_nfc(self.words))
        object.__setattr__(self, "reply", self.reply and to_nfc(self.reply))


def length_error(words: str) -> str:
    """Say why a question is too long to be asked. Empty if it is not."""
    if len(words) <= MAX_QUESTION_LENGTH:
        return ""
    return f"The question has {len(words):,} characters, and the limit is {MAX_QUESTION_LENGTH:,}."


@dataclass(frozen=True)
class LedgerLine:
    cause: str
    change: float
    """What the rule asked for. The total may move less, because it stays within 0–100."""
    total: float

    def __str__(self) -> str:
        return f"{self.cause} = {self.change:+g}"


@dataclass(frozen=True)
class Meter:
    value: float = 0
    quiet: float = 0
    ledger: tuple[LedgerLine, ...] = ()
    """The changes of the latest turn or, before the first, those that made up the start."""


@dataclass(frozen=True)
class Mood:
    """A state, with the questions, seconds and kind words since it last changed."""

    state: State
    questions: int = 0
    seconds: float = 0
    kind_words: int = 0


@dataclass(frozen=True)
class Statement:
    turn: int
    text: str
    topic: str | None = None
    """The testimony that was being given."""
    claims: tuple[ParsedClaim, ...] = ()
    authored: bool = False
    """The words are the writer's, not an actor's."""
    caught: bool = False
    withdrawn: bool = False
    """A climbdown or a reveal has taken it back."""

    @cached_property
    def is_firm(self) -> bool:
        """Whether it is testimony or a whereabouts, and so worth keeping when old turns are dropped."""
        return self.authored or any(claim.where and claim.when.has_hours for claim in self.claims)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint([getattr(self, one.name) for one in fields(self)])


@lru_cache(maxsize=16_384)
def interned(statement: Statement) -> Statement:
    """Intern a statement, so that long runs of equal ones compare at once."""
    return statement


class ContradictionKind(StrEnum):
    CONFRONTATION = "confrontation"
    SLIP = "slip"


@dataclass(frozen=True)
class Contradiction:
    kind: ContradictionKind
    earlier: str
    earlier_turn: int
    later: str
    confidence: float
    method: Method
    topic: str | None = None
    evidence: str | None = None
    """The evidence that broke the testimony. With none, it was found in free text."""


@dataclass(frozen=True)
class FiredMemory:
    """A memory that was set off, by name, so that it follows edits to its file."""

    name: str
    turns_left: int
    contradiction: Contradiction | None = None


@dataclass(frozen=True)
class Interrogation:
    suspect: str
    guilty: bool | None
    """Set when the start overrides the suspect's own guilt."""
    approach: str
    meter: Meter
    mood: Mood
    turn: int = 0
    clock: float = 0
    always_on: tuple[str, ...] = ()
    """Memories that the start added to those that the suspect lists."""
    fired: tuple[FiredMemory, ...] = ()
    """Oldest first."""
    blocked_until: Mapping[str, int] = field(default_factory=dict)
    """For each memory, the last turn of its cooldown."""
    presented: tuple[str, ...] = ()
    """Most recent last."""
    given: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()
    unlocked: tuple[str, ...] = ()
    granted: tuple[str, ...] = ()
    answered: tuple[str, ...] = ()
    """The authored lines that they have already delivered, as keys."""
    statements: tuple[Statement, ...] = ()
    history: tuple[Exchange, ...] = ()
    thread: Thread = field(default_factory=Thread)
