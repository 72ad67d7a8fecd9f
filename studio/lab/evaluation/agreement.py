"""How far the validator agrees with a writer's marks, with judged and unjudged verdicts kept apart."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from studio.lab.evaluation.rows import ReplyRow
from studio.lab.evaluation.scores import score

FEW_MARKS = 20
"""Below this, one mark moves the figure by more than five points."""


class RowVerdict(NamedTuple):
    number: int
    """The row's place in its file, from 1."""
    row: ReplyRow
    passed: bool
    judged: bool


class Agreement(NamedTuple):
    judged: bool
    rows: int
    right: float
    kappa: float | None
    target: float
    disagreements: Sequence[RowVerdict]

    @property
    def basis(self) -> str:
        return "judged" if self.judged else "checked"

    @property
    def met(self) -> bool:
        return self.right >= self.target

    @property
    def title(self) -> str:
        return "Judged" if self.judged else "Only checked"

    @property
    def figures(self) -> str:
        kappa = "no kappa yet" if self.kappa is None else f"kappa {self.kappa:.2f}"
        return f"{self.right:.1%} agreement ({self.rows - len(self.disagreements)} of {self.rows}), {kappa}."

    @property
    def target_text(self) -> str:
        few = ", on few marks" * (self.rows < FEW_MARKS)
        return f"The target of {100 * self.target:g}% is {'met' if self.met else 'not met'}{few}."


def when_marked(rows: Iterable[ReplyRow]) -> list[RowVerdict]:
    """Return what the validator said at the time of marking, for the rows that kept it."""
    return [
        RowVerdict(number, row, row.passed, row.judged)
        for number, row in enumerate(rows, 1)
        if row.passed is not None
    ]


def agreements(verdicts: Sequence[RowVerdict], target: float) -> list[Agreement]:
    """Score the judged verdicts and the others apart, leaving out a group that has no marks."""
    found = []
    for judged in (True, False):
        if marked := [one for one in verdicts if one.judged is judged and one.row.good is not None]:
            scored = score([(one.row.good, one.passed) for one in marked])
            wrong = [one for one in marked if one.row.good is not one.passed]
            found.append(Agreement(judged, scored.rows, scored.right, scored.kappa, target, wrong))
    return found
