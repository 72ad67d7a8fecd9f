"""How many calls to chat models a batch will make, told before any is made."""

from collections.abc import Sequence
from typing import NamedTuple

from studio.lab.batches.jobs import Side
from studio.lab.batches.spec import BatchSpec, QuestionSource, SourceKind
from studio.lab.batches.sweep import STAGES
from studio.schema.phrasing import counted

# A mood takes three questions to move, and the innocent need a few more on the way down.
_USUAL_BETWEEN_STAGES = 5


class CallEstimate(NamedTuple):
    runs: int
    turns: int
    calls: int
    """If each reply passes at once."""
    most_calls: int
    """If each is retried to the limit, and the judge is asked about every doubt."""

    def __str__(self) -> str:
        size = f"{counted(self.runs, 'interrogation')} and {self.turns:,} turns"
        if not self.most_calls:
            return f"{size}, with no call to a chat model."
        retried = f", or {self.most_calls:,} if every reply is retried" * (self.most_calls > self.calls)
        return f"{size}: about {self.calls:,} calls{retried}."


def estimate(recipe: BatchSpec, sides: Sequence[Side]) -> CallEstimate:
    each = [estimate_for(source, sides) for source, _ in recipe.pairings]
    return CallEstimate(*(recipe.repeats * sum(column) for column in zip(*each, strict=True)))


def estimate_for(source: QuestionSource, sides: Sequence[Side]) -> CallEstimate:
    """One job's."""
    steps = source.plan.get("steps", ())
    turns = len(source.questions) + len(steps) + source.turns
    if source.kind is SourceKind.SWEEP:
        turns = len(STAGES) * source.turns + (len(STAGES) - 1) * _USUAL_BETWEEN_STAGES
    pinned = sum("reply" in step for step in steps)
    calls = most = turns * (source.kind is SourceKind.DETECTIVE and sides[0].voice is not None)
    for side in sides:
        model_set, tries = side.model_set, 1 + side.content.skills.validator.retries
        acted = 0 if model_set.actor.authored else turns - pinned
        judged = model_set.judge is not None
        calls += acted + turns * judged
        most += (
            acted * tries
            + (turns + acted * (tries - 1)) * judged
            + 2 * turns * (model_set.contradiction_judge is not None)
        )
    return CallEstimate(len(sides), turns * len(sides), calls, most)
