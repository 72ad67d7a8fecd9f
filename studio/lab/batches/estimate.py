"""Estimate how many calls to chat models a batch will make, before any is made."""

from collections.abc import Sequence
from typing import NamedTuple

from studio.lab.batches.jobs import Side
from studio.lab.batches.spec import BatchSpec, QuestionSource, SourceKind
from studio.lab.batches.sweep import STAGES
from studio.schema.phrasing import counted

# A mood takes three questions to move, and the innocent need a few more on the way down.
_TYPICAL_TURNS_BETWEEN_STAGES = 5


class CallEstimate(NamedTuple):
    runs: int
    turns: int
    calls: int
    """The calls if each reply passes at once."""
    most_calls: int
    """The calls if each reply is retried to the limit, and the judge is asked about every doubt."""

    def __str__(self) -> str:
        size = f"{counted(self.runs, 'interrogation')} and {self.turns:,} turns"
        if not self.most_calls:
            return f"{size}, with no call to a chat model."
        retried = f", or {self.most_calls:,} if every reply is retried" * (self.most_calls > self.calls)
        return f"{size}: about {self.calls:,} calls{retried}."


def estimate(spec: BatchSpec, sides: Sequence[Side]) -> CallEstimate:
    each = [estimate_for(source, sides) for source, _ in spec.pairings]
    return CallEstimate(*(spec.repeats * sum(column) for column in zip(*each, strict=True)))


def estimate_for(source: QuestionSource, sides: Sequence[Side]) -> CallEstimate:
    """Estimate the calls of one job."""
    steps = source.plan.get("steps", ())
    turns = len(source.questions) + len(steps) + source.turns
    if source.kind is SourceKind.SWEEP:
        turns = len(STAGES) * source.turns + (len(STAGES) - 1) * _TYPICAL_TURNS_BETWEEN_STAGES
    pinned = sum("reply" in step for step in steps)
    calls = worst_case = turns * (source.kind is SourceKind.DETECTIVE and sides[0].detective is not None)
    for side in sides:
        model_set, tries = side.model_set, 1 + side.content.skills.validator.retries
        acted = 0 if model_set.actor.authored else turns - pinned
        judged = model_set.judge is not None
        calls += acted + turns * judged
        worst_case += acted * tries + (turns + acted * (tries - 1)) * judged
        worst_case += 2 * turns * (model_set.contradiction_judge is not None)
    return CallEstimate(len(sides), turns * len(sides), calls, worst_case)
