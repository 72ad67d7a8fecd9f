"""`sleuth-studio evaluate`: run a detector on JSON Lines rows, and score it where they carry labels."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from studio.backends.factory import ModelFactory
from studio.cli.arguments import add_judge
from studio.cli.models import chosen_model_set, open_factory
from studio.cli.output import complain, say, say_json
from studio.cli.projects import open_project
from studio.cli.talks import evaluate_talks
from studio.engine.turn_context import TurnContext
from studio.engine.validation import ScoreBasis
from studio.game.warm_up import warm_up
from studio.lab.evaluation.agreement import Agreement, RowVerdict, agreements, when_marked
from studio.lab.evaluation.detectors import DETECTORS, Detector
from studio.lab.evaluation.replies import stand_in_context, suspect_context, validate_row
from studio.lab.evaluation.rows import LabelledRow, ReplyRow, read_rows
from studio.lab.evaluation.scores import Score, p95, score
from studio.lab.feedback.renames import follow_mark
from studio.language.text import load_dictionary
from studio.project.loading.current_ids import NO_RENAMES, CurrentIds
from studio.project.loading.project import Project
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError
from studio.schema.terms import Language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("detector", choices=[*DETECTORS, "talks"])
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--project", type=Path, help="use this project's skills and cases, not the shipped skills"
    )
    parser.set_defaults(actor=None)
    add_judge(parser)


def run(arguments: Namespace) -> int:
    with open_factory(arguments) as factory:
        return (evaluate_talks if arguments.detector == "talks" else _evaluate)(arguments, factory)


def _evaluate(arguments: Namespace, factory: ModelFactory) -> int:
    detector = DETECTORS[arguments.detector]
    rows = read_rows(arguments.file, detector.row_type)
    project, has_errors = open_project(arguments.project) if arguments.project else (Project(()), False)
    languages = sorted({row.language for row in rows})
    needs_models = arguments.detector != "triggers"
    model_set = chosen_model_set(factory, arguments, languages * needs_models)
    for language in languages:
        if needs_models:
            warm_up(
                language, project.skills(language), model_set.models, sorts=arguments.detector == "questions"
            )
        else:
            load_dictionary(language)
    replies = None
    predictions: list[Any]
    if arguments.detector == "replies":
        replies = _ReplyReport(project, model_set)
        ids = CurrentIds.read(arguments.project, project) if arguments.project else NO_RENAMES
        marks = [follow_mark(row, ids) for row in rows if isinstance(row, ReplyRow)]
        predictions, times = asyncio.run(replies.predict(marks))
        has_errors |= replies.judge_failed
    else:
        predictions, times = asyncio.run(_predict(detector, rows, project, model_set))
    labelled = [(row, found) for row, found in zip(rows, predictions, strict=True) if row.label is not None]
    scores = {
        name: score(pairs)
        for name in ("all", *languages)
        if (pairs := [(row.label, found) for row, found in labelled if name in ("all", row.language)])
    }
    with_models = [language for language in languages if needs_models and model_set.models(language)]
    if arguments.json:
        scored = {name: result._asdict() for name, result in scores.items()}
        report = {"predictions": predictions, "p95_ms": p95(times), "scores": scored, "models": with_models}
        say_json({**report, **(replies.as_json() if replies else {})})
        return int(has_errors)
    for number, (row, found) in enumerate(zip(rows, predictions, strict=True), 1):
        if row.label != found:
            label = "" if row.label is None else f", labelled {str(row.label).lower()}"
            say(f"Row {number}: {str(found).lower()}{label}: {getattr(row, row.text_key)}")
    for name, result in () if replies and replies.is_mixed else scores.items():
        say(f"{name}: {_described(result)}")
    if replies:
        replies.show()
    method = f"with the text models for {', '.join(with_models)}" if with_models else "by the rules alone"
    say(f"{len(rows)} rows, read {method}; 95% took at most {p95(times):g} ms.")
    return int(has_errors)


async def _predict(
    detector: Detector, rows: Sequence[LabelledRow], project: Project, model_set: ModelSet
) -> tuple[list[Any], list[float]]:
    predictions, times = [], []
    for number, row in enumerate(rows, 1):
        try:
            predict = detector.prepare(row, project, model_set)
        except StudioError as error:
            raise StudioError(f"Row {number}: {error}") from None
        started = time.perf_counter()
        predictions.append(await predict())
        times.append(round(1000 * (time.perf_counter() - started), 2))
    return predictions, times


def _described(result: Score) -> str:
    shares = (("right", result.right), ("caught", result.caught), ("false alarms", result.false_alarms))
    parts = [f"{share:.1%} {name}" for name, share in shares if share is not None]
    kappa = "" if result.kappa is None else f", kappa {result.kappa:.2f}"
    return f"{', '.join(parts)} of {result.rows} rows{kappa}"


class _ReplyReport:
    """The part of `evaluate replies` that sets the validator against a writer's marks."""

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
        """Return whether each row passes, and the milliseconds that it took."""
        times = []
        for number, row in enumerate(rows, 1):
            context = await self._context(number, row)
            started = time.perf_counter()
            validation = await validate_row(row, context, self._model_set)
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
                say(f"{one.title}, {when.replace('_', ' ')}: {one.figures} {one.target_text}{listed}")

    def _agreements(self) -> dict[str, list[Agreement]]:
        then = when_marked(verdict.row for verdict in self._verdicts)
        return {
            "now": agreements(self._verdicts, self._target),
            "when_marked": agreements(then, self._target),
        }

    async def _context(self, number: int, row: ReplyRow) -> TurnContext:
        if row.suspect and self._project.case_ids:
            try:
                return await suspect_context(row, self._project, self._model_set)
            except StudioError as error:
                complain(f"Row {number} is evaluated with a stand-in for its suspect. {error}")
        self._stand_ins += [number] if row.suspect else []
        try:
            return stand_in_context(row, self._project)
        except StudioError as error:
            raise StudioError(f"Row {number}: {error}") from None
