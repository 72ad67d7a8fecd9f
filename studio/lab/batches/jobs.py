"""Play one job of a batch, on each of its sides."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.game.playthrough import Playthrough
from studio.lab.batches.records import JobResult, Run, TurnRecorder
from studio.lab.batches.spec import Job, SourceKind
from studio.lab.batches.sweep import sweep
from studio.lab.detectives.interview import next_question, setting_for
from studio.playtest.plans.runner import Unplayable, play_plan
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.ports import Detective, ModelSet
from studio.schema.problems import StudioError
from studio.schema.text import encodable
from studio.support.calls import CallBudgetExceeded, collecting, seeded


@dataclass(frozen=True)
class Side:
    """A batch has one, and an A/B test two."""

    label: str
    content: Content
    model_set: ModelSet
    fingerprint: str
    """Of the texts that the content was read from."""
    voice: Detective | None = None
    """The chat model that plays the simulated detectives. With none, rules do."""


async def play_job(job: Job, sides: Sequence[Side], seed: int, on_turn: Callable[[], object]) -> JobResult:
    """A detective adapts to what is said, so a second side is asked what the first was."""
    runs, asked = [], list[Question]()
    chance = f"{seed}/{job.source.name}/{job.suspect}/{job.repeat}"
    for side in sides:
        runs.append(await _run(_turns(job, side, asked, random.Random(chance)), chance, on_turn))
    return JobResult(job.number, job.source.name, job.suspect, job.repeat, tuple(runs))


async def _run(turns: AsyncIterator[tuple[Turn, int]], chance: str, on_turn: Callable[[], object]) -> Run:
    notes, taker, fault, started = [], TurnRecorder(), "", time.perf_counter()
    with collecting() as calls:
        try:
            for number in count():
                # Each turn has its own seeds, so that a retry on one side does not shift all the later ones.
                with seeded(f"{chance}/{number}"):
                    played = await anext(turns, None)
                if played is None:
                    break
                notes.append(taker.note(*played))
                on_turn()
                await asyncio.sleep(0)  # The understudy may never wait for anything.
        except CallBudgetExceeded:
            raise
        except StudioError as error:
            fault = error.cause if isinstance(error, Unplayable) else str(error)
    return Run(
        tuple(notes),
        encodable(fault),
        round(time.perf_counter() - started, 4),
        len(calls),
        sum(call.prompt_tokens or 0 for call in calls),
        sum(call.reply_tokens or 0 for call in calls),
    )


async def _turns(
    job: Job, side: Side, asked: list[Question], chance: random.Random
) -> AsyncIterator[tuple[Turn, int]]:
    """Each turn with its stage in a sweep, or 0. A detective's new questions are added to `asked`."""
    source, content, model_set = job.source, side.content, side.model_set
    playthrough = Playthrough()
    match source.kind:
        case SourceKind.SWEEP:
            async for played in sweep(content, job.suspect, source.turns, model_set):
                yield played
        case SourceKind.PLAN:
            async for step in play_plan(content, Plan.model_validate(source.plan), model_set, job.suspect):
                yield step.turn, 0
        case SourceKind.LIST:
            for question in source.questions:
                yield await playthrough.ask(content, job.suspect, question, model_set), 0
        case SourceKind.DETECTIVE:
            playthrough.restart(job.suspect, setting_for(source.name, content))
            for number in range(source.turns):
                if number == len(asked):
                    new = await next_question(
                        source.name, content, playthrough, job.suspect, chance, side.voice
                    )
                    asked.append(new)
                question = _presentable(asked[number], content, playthrough)
                yield await playthrough.ask(content, job.suspect, question, model_set), 0


def _presentable(question: Question, content: Content, playthrough: Playthrough) -> Question:
    """The second side may not have yielded what the first did."""
    available = {item.id for item in playthrough.available(content)}
    evidence = tuple(name for name in question.evidence if name in available)
    return replace(question, words=question.words or "…" * (not evidence), evidence=evidence)
