"""What the lab keeps of each interrogation. The names of these fields are the keys of its files."""

from dataclasses import dataclass

from studio.engine.replies import Attempt, Origin
from studio.engine.turn import Turn
from studio.engine.validation import ScoreBasis
from studio.language.text import particulars
from studio.schema.layers import MemoryType
from studio.schema.terms import QuestionType, State
from studio.schema.text import encodable
from studio.schema.validator import CheckName

OVERALL = "overall"


@dataclass(frozen=True)
class PatternRecord:
    name: str
    message: str
    hint: str


@dataclass(frozen=True)
class TurnRecord:
    suspect: str
    number: int
    question: str
    evidence: tuple[str, ...]
    type: QuestionType
    topic: str | None
    state: State
    suspicion: float
    memories: tuple[str, ...]
    unlocked: tuple[str, ...]
    caught: bool
    reply: str
    origin: Origin
    rejected: str
    """The actor's best attempt, if an authored line had to stand in. The scores are then its own."""
    attempts: int
    passed: bool
    score: float
    basis: ScoreBasis
    scores: dict[str, float]
    """The four dimensions and the overall, as far as they were measured."""
    failures: tuple[str, ...]
    patterns: tuple[PatternRecord, ...]
    leak: str
    """What the first attempt that leaked gave away."""
    leak_shown: bool
    is_new: bool
    stage: int = 0
    """In a sweep, the place from 1 of the state that it was asked in. The questions between have 0."""
    judge_fault: str = ""
    unanswered: bool | None = None
    """None in a batch from 0.1.0."""

    @property
    def is_unanswered(self) -> bool:
        """Whether it asked for something that nothing written gave."""
        if self.unanswered is not None:
            return self.unanswered
        return bool(self.question and self.type.seeks_an_answer and not self.topic and not self.unlocked)


@dataclass(frozen=True)
class Run:
    turns: tuple[TurnRecord, ...]
    fault: str = ""
    """Why it did not reach its end."""
    seconds: float = 0
    calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0

    def turns_by_question(self) -> dict[str, dict[int, TurnRecord]]:
        """Return the turns of a sweep's stages, by question and then by stage."""
        grouped: dict[str, dict[int, TurnRecord]] = {}
        for turn in self.turns:
            if turn.stage:
                grouped.setdefault(turn.question, {})[turn.stage] = turn
        return grouped


@dataclass(frozen=True)
class JobResult:
    """One job of a batch, with a run for each side."""

    number: int
    source: str
    suspect: str
    repeat: int
    runs: tuple[Run, ...]

    @property
    def has_failed(self) -> bool:
        return any(run.fault for run in self.runs)


class TurnRecorder:
    """Makes the records of one run. It remembers what was said, to tell which replies are new."""

    def __init__(self) -> None:
        self._known: set[tuple[str, str]] = set()

    def record(self, turn: Turn, stage: int = 0) -> TurnRecord:
        context, shown = turn.context, turn.reply_result.shown
        own = [attempt for attempt in turn.reply_result.attempts if attempt.origin is not Origin.STAND_IN]
        scored = max(own, key=lambda one: one.validation.score) if shown.origin is Origin.STAND_IN else shown
        validation, quality = scored.validation, scored.validation.quality
        overall = {} if quality.overall is None else {OVERALL: quality.overall}
        return TurnRecord(
            suspect=turn.after.suspect,
            number=turn.number,
            question=encodable(context.question.words),
            evidence=context.question.evidence,
            type=context.type,
            topic=turn.topic,
            unanswered=context.is_unanswered,
            state=context.shown.state,
            suspicion=turn.after.meter.value,
            # A contradiction's memory is named after its turn, and would otherwise be many.
            memories=tuple(
                str(m.memory.name) if m.memory.kind is MemoryType.CONTRADICTION else m.name
                for m in context.active
            ),
            unlocked=tuple(turn.unlocked),
            caught=bool(turn.contradictions),
            reply=encodable(shown.reply),
            origin=shown.origin,
            rejected="" if scored is shown else encodable(scored.reply),
            attempts=len(own),
            passed=validation.passed,
            score=validation.score,
            basis=validation.basis,
            scores={**{str(name): score for name, score in quality.dimensions.items()}, **overall},
            failures=tuple(map(encodable, validation.failures)),
            patterns=tuple(PatternRecord(p.name, encodable(p.message), p.hint) for p in quality.patterns),
            leak=encodable(next(filter(None, map(_leak, own)), "")),
            leak_shown=bool(_leak(shown)),
            is_new=self._is_new(turn, remember=not stage),
            stage=stage,
            judge_fault=encodable(shown.validation.judge_fault),
        )

    def _is_new(self, turn: Turn, remember: bool) -> bool:
        """Whether the reply gives new testimony, a secret, or a time, amount or place not yet named."""
        context, suspect = turn.context, turn.after.suspect
        asked = {(suspect, cue.casefold()) for cue in particulars(context.question.words)}
        made = turn.after.statements[len(turn.before.statements) :]
        places = (spot.name for statement in made for claim in statement.claims for spot in claim.where)
        stated = {(suspect, cue.casefold()) for cue in (*particulars(turn.reply), *places)}
        is_new = bool(context.revealed or stated - asked - self._known) or any(
            not a.repeated for a in context.answers
        )
        if remember:
            self._known |= asked | stated
        return is_new


def _leak(attempt: Attempt) -> str:
    checks = attempt.validation.checks
    return next((check.message for check in checks if check.name is CheckName.LEAK and check.feedback), "")
