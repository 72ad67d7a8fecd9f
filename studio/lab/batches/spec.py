"""What a batch asks of whom. It is saved with the batch, so it holds values and no file's name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from studio.engine.interrogation import Question
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.problems import StudioError, UnknownName, UsageError, no_such
from studio.schema.text import encodable

DEFAULT_SET = "standard"
DETECTIVE_TURNS = 12
AB_RUNS = 50
MAX_RUNS = 1_000_000
MAX_TURNS = 1000


class SourceKind(StrEnum):
    LIST = "list"
    PLAN = "plan"
    DETECTIVE = "detective"
    SWEEP = "sweep"


@dataclass(frozen=True)
class QuestionSource:
    """Where one interrogation's questions come from."""

    kind: SourceKind
    name: str
    questions: tuple[Question, ...] = ()
    plan: dict[str, Any] = field(default_factory=dict)
    turns: int = 0
    """The number of a detective's questions or, in a sweep, of those in each state."""

    @classmethod
    def of_list(cls, name: str, questions: Sequence[Question]) -> "QuestionSource":
        if not questions:
            raise StudioError(f"“{name}” holds no questions in the case's language.")
        return cls(SourceKind.LIST, encodable(name), tuple(questions))

    @classmethod
    def of_set(cls, name: str, content: Content) -> "QuestionSource":
        sets = content.skills.question_sets
        if name not in sets:
            raise UnknownName("question set", name, sets)
        return cls.of_list(name, [Question(str(words)) for words in sets[name].questions if words])

    @classmethod
    def of_sweep(cls, per_state: int) -> "QuestionSource":
        return cls(SourceKind.SWEEP, "sweep", turns=per_state)

    @classmethod
    def of_plan(cls, plan: Plan) -> "QuestionSource":
        keys = plan.model_dump(
            mode="json", exclude_defaults=True, include={"suspect", "setting", "start", "steps"}
        )
        return cls(SourceKind.PLAN, plan.stem or "plan", plan=keys)

    def check_evidence(self, content: Content) -> None:
        """Raise StudioError if a question presents evidence that the case lacks."""
        # Otherwise every run would pay for the questions before it, and then fail.
        known = [str(item.id) for item in content.case.evidence]
        for number, question in enumerate(self.questions, 1):
            if name := next((name for name in question.evidence if name not in known), None):
                raise StudioError(f"{self.name}, question {number}: {no_such('evidence', name, known)}")


class Job(NamedTuple):
    number: int
    source: QuestionSource
    suspect: str
    """Empty for a plan that is played with its own."""
    repeat: int


@dataclass(frozen=True)
class BatchSpec:
    case: str
    sources: tuple[QuestionSource, ...]
    suspects: tuple[str, ...]
    repeats: int = 1
    seed: int = 0
    recasts_plans: bool = False
    """Whether a plan is played with each of the suspects in place of its first."""

    def __post_init__(self) -> None:
        if not self.total:
            raise UsageError(
                "There is nothing to play: choose at least one suspect and one source of questions."
            )
        if self.total > MAX_RUNS:
            raise UsageError(f"That is {self.total:,} interrogations, and the limit is {MAX_RUNS:,}.")
        names = [source.name for source in self.sources]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise UsageError(f"Two sources of questions are called “{twice}”. Give one, or rename one.")

    @property
    def pairings(self) -> list[tuple[QuestionSource, str]]:
        return [(source, suspect) for source in self.sources for suspect in self._suspects_for(source)]

    @property
    def total(self) -> int:
        return len(self.pairings) * self.repeats

    def jobs(self) -> Iterator[Job]:
        """Yield each pairing once before any is repeated, so that a stopped batch is still even."""
        pairings = self.pairings
        for number in range(self.total):
            repeat, place = divmod(number, len(pairings))
            yield Job(number + 1, *pairings[place], repeat + 1)

    def _suspects_for(self, source: QuestionSource) -> tuple[str, ...]:
        return ("",) if source.kind is SourceKind.PLAN and not self.recasts_plans else self.suspects
