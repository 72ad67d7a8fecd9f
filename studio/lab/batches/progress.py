"""How far a batch has got."""

from dataclasses import dataclass

from studio.schema.phrasing import counted
from studio.support.calls import CallBudget


@dataclass
class BatchProgress:
    total: int
    """The number of jobs. `done`, `resumed` and `failed` count jobs too."""
    planned_turns: int
    budget: CallBudget
    done: int = 0
    resumed: int = 0
    failed: int = 0
    turns: int = 0
    """The turns played since the batch was started or resumed."""
    position: int = 0
    """The turns done out of `planned_turns`. A job that has ended counts all its planned turns."""
    stopped_by: str = ""

    def __str__(self) -> str:
        calls, failed = self.budget.made, self.failed
        parts = (
            f"{self.done:,} of {self.total:,} played",
            counted(self.turns, "turn") * bool(self.turns),
            f"{failed:,} failed" * bool(failed),
            f"{calls:,} calls" * bool(calls),
        )
        return ", ".join(filter(None, parts))
