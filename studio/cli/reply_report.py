"""The part of `evaluate replies` that sets the validator against a writer's marks."""

import time
from collections.abc import Sequence

from studio.cli.output import complain, say
from studio.engine.turn_context import TurnContext
from studio.engine.validation import ScoreBasis
from studio.lab.evaluation.agreement import Agreement, RowVerdict, agreements, when_marked
from studio.lab.evaluation.replies import own_moment, stand_in_moment, validated
from studio.lab.evaluation.rows import ReplyRow
from studio.project.loader import Project
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError
from studio.schema.terms import Language


class ReplyReport:
    def __init__(self, project: Project, model_set: ModelSet) -> None:
        self._project = project
        self._model_set = model_set
        self._target = project.skills(Language.ENGLISH).validator.targets.agreement
        self._verdicts: list[RowVerdict] = []
        self._stand_ins: list[int] = []
        """The rows that name a suspect, but could not be evaluated as theirs."""
        self.judge_failed = False

    @property
    def is_mixed(self) -> bool:
        return len({verdict.judged for verdict in self._verdicts}) > 1

    async def predict(self, rows: Sequence[ReplyRow]) -> tuple[list[bool], list[float]]:
        """Whether each passes, and the milliseconds that it took."""
        times = []
        for number, row in enumerate(rows, 1):
            context = await self._context(number, row)
            started = time.perf_counter()
            validation = await validated(row, context, self._model_set)
            times.append(round(1000 * (time.perf_counter() - started), 2))
            self._verdicts.append(
                RowVerdict(number, row, validation.passed, validation.basis is ScoreBasis.JUDGED)
            )
            if validation.judge_fault:
                self.judge_failed = True
                complain(f"Row {number} is only checked, because the judge failed. {validation.judge_fault}")
        if self._stand_ins and not self._project.case_ids:
            complain("Rows name their suspects. Add --project to evaluate each reply as theirs.")
        return [verdict.passed for verdict in self._verdicts], times

    def as_json(self) -> dict[str, object]:
        agreement = {
            when: {
                one.basis: {
                    "rows": one.rows,
                    "right": one.right,
                    "kappa": one.kappa,
                    "met": one.met,
                    "disagreements": [verdict.number for verdict in one.disagreements],
                }
                for one in found
            }
            for when, found in self._agreements().items()
        }
        return {
            "judged": [verdict.judged for verdict in self._verdicts],
            "stand_ins": self._stand_ins,
            "agreement": {"target": self._target, **agreement},
        }

    def show(self) -> None:
        for when, found in self._agreements().items():
            for one in found:
                numbers = ", ".join(str(verdict.number) for verdict in one.disagreements)
                listed = f" Rows in dispute: {numbers}." * bool(numbers)
                say(f"{one.title}, {when.replace('_', ' ')}: {one.figures} {one.standing}{listed}")

    def _agreements(self) -> dict[str, list[Agreement]]:
        then = when_marked(verdict.row for verdict in self._verdicts)
        return {
            "now": agreements(self._verdicts, self._target),
            "when_marked": agreements(then, self._target),
        }

    async def _context(self, number: int, row: ReplyRow) -> TurnContext:
        if row.suspect and self._project.case_ids:
            try:
                return await own_moment(row, self._project, self._model_set)
            except StudioError as fault:
                complain(f"Row {number} is evaluated with a stand-in for its suspect. {fault}")
        self._stand_ins += [number] if row.suspect else []
        try:
            return stand_in_moment(row, self._project)
        except StudioError as fault:
            raise StudioError(f"Row {number}: {fault}") from None
