"""How far a batch has got."""

from dataclasses import dataclass

from studio.schema.phrasing import counted
from studio.support.calls import CallBudget


@dataclass
class BatchProgress:
    total: int
    """Jobs, as are `done`, `resumed` and `failed`."""
    planned_turns: int
    budget: CallBudget
    done: int = 0
    resumed: int = 0
    failed: int = 0
    turns: int = 0
    """Those played since it was started or resumed."""
    position: int = 0
    """Out of `planned_turns`. A job that has ended counts with all those that were planned for it."""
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
