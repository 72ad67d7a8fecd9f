"""Play every plan of a case, and say which hold."""

import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from studio.playtest.plans.runner import Unplayable, play_plan
from studio.project.kinds import FileKind
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import ModelSet
from studio.schema.records import file_stem
from studio.schema.text import Source
from studio.support.time_slicer import TimeSlicer


@dataclass(frozen=True)
class Failure:
    message: str
    source: Source | None = None
    played: int = 0
    """How many of the plan's steps had been played."""

    def __str__(self) -> str:
        return f"{self.source}: {self.message}" if self.source else self.message


@dataclass(frozen=True)
class PlanResult:
    case: str
    file: str
    failures: tuple[Failure, ...]
    plan: Plan | None = None
    """None if the plan cannot be played at all."""
    not_judged: tuple[str, ...] = ()
    seconds: float = field(default=0, compare=False)

    @property
    def name(self) -> str:
        return file_stem(self.file)


async def plan_results(project: Project, case_id: str, model_set: ModelSet) -> AsyncIterator[PlanResult]:
    """Play each of a case's plans and yield its result. One that cannot be played fails."""
    content, slicer = project.find_content(case_id), TimeSlicer()
    for plan in project.partial_content(case_id).plans.values():
        if content:
            yield await _result(content, plan, model_set, slicer)
        else:
            failure = Failure(f"cases/{case_id}/case.yaml is missing or has errors.")
            yield PlanResult(case_id, plan.file, (failure,))
    for file in project.broken_files(FileKind.PLAN, case_id):
        yield PlanResult(case_id, file, (Failure("The plan has errors."),))


async def _result(content: Content, plan: Plan, model_set: ModelSet, slicer: TimeSlicer) -> PlanResult:
    failures: list[Failure] = []
    not_judged, played, started = [], 0, time.perf_counter()
    try:
        async for step in play_plan(content, plan, model_set):
            played += 1
            if error := step.turn.reply_result.shown.validation.judge_fault:
                not_judged.append(f"turn {step.turn.number} was not judged. {error}")
            failures += (Failure(failure.message, failure.source, played) for failure in step.failures)
            await slicer.yield_if_due()
    except Unplayable as error:
        failures.append(Failure(error.cause, error.source, played))
    seconds = time.perf_counter() - started
    return PlanResult(content.id, plan.file, tuple(failures), plan, tuple(not_judged), seconds)
