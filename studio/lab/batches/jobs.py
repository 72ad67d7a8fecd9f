"""Play one job of a batch on each of its sides, a sweep among them, and estimate the calls of jobs."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import NamedTuple

from studio.engine import memories
from studio.engine.character import Character, character_of
from studio.engine.interrogation import Interrogation, Question
from studio.engine.start import begin
from studio.engine.turn import Turn, play_turn
from studio.game.playthrough import Playthrough
from studio.lab.batches.records import JobResult, Run, TurnRecorder
from studio.lab.batches.spec import DEFAULT_SET, BatchSpec, Job, QuestionSource, SourceKind
from studio.lab.detectives.interview import next_question, setting_for
from studio.language.text import in_language
from studio.playtest.plans.runner import Unplayable, play_plan
from studio.schema.content import Content
from studio.schema.phrasing import counted
from studio.schema.plans import Plan, Start
from studio.schema.ports import Detective, ModelSet
from studio.schema.problems import StudioError
from studio.schema.terms import STATES, QuestionType, State
from studio.schema.text import encodable
from studio.support.calls import CallBudgetExceeded, collecting, seeded


@dataclass(frozen=True)
class Side:
    """A case with the models that play it. A batch has one side, and an A/B test two."""

    label: str
    content: Content
    model_set: ModelSet
    fingerprint: str
    """A hash of the texts that the content was read from."""
    detective: Detective | None = None
    """The chat model that plays the simulated detectives. With none, rules do."""


async def play_job(job: Job, sides: Sequence[Side], seed: int, on_turn: Callable[[], object]) -> JobResult:
    # A detective adapts to what is said, so a second side is asked what the first was.
    runs, asked = [], list[Question]()
    job_seed = f"{seed}/{job.source.name}/{job.suspect}/{job.repeat}"
    for side in sides:
        runs.append(await _run(_turns(job, side, asked, random.Random(job_seed)), job_seed, on_turn))
    return JobResult(job.number, job.source.name, job.suspect, job.repeat, tuple(runs))


async def _run(turns: AsyncIterator[tuple[Turn, int]], job_seed: str, on_turn: Callable[[], object]) -> Run:
    records, recorder, failure, started = [], TurnRecorder(), "", time.perf_counter()
    with collecting() as calls:
        try:
            for number in count():
                # Each turn has its own seeds, so that a retry on one side does not shift all the later ones.
                with seeded(f"{job_seed}/{number}"):
                    step = await anext(turns, None)
                if step is None:
                    break
                records.append(recorder.record(*step))
                on_turn()
                await asyncio.sleep(0)  # The understudy may never wait for anything.
        except CallBudgetExceeded:
            raise
        except StudioError as error:
            failure = error.cause if isinstance(error, Unplayable) else str(error)
    return Run(
        tuple(records),
        encodable(failure),
        round(time.perf_counter() - started, 4),
        len(calls),
        sum(call.prompt_tokens or 0 for call in calls),
        sum(call.reply_tokens or 0 for call in calls),
    )


async def _turns(
    job: Job, side: Side, asked: list[Question], rng: random.Random
) -> AsyncIterator[tuple[Turn, int]]:
    """Yield each turn with its stage in a sweep, or 0. A detective's new questions are added to `asked`."""
    source, content, model_set = job.source, side.content, side.model_set
    playthrough = Playthrough()
    match source.kind:
        case SourceKind.SWEEP:
            async for turn, stage in sweep(content, job.suspect, source.turns, model_set):
                yield turn, stage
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
                    new = next_question(source.name, content, playthrough, job.suspect, rng, side.detective)
                    asked.append(await new)
                question = _presentable(asked[number], content, playthrough)
                yield await playthrough.ask(content, job.suspect, question, model_set), 0


def _presentable(question: Question, content: Content, playthrough: Playthrough) -> Question:
    """Drop any evidence that the first side gave the detective and this side has not."""
    available = {item.id for item in playthrough.available(content)}
    evidence = tuple(name for name in question.evidence if name in available)
    return replace(question, words=question.words or "…" * (not evidence), evidence=evidence)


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
        read = turns * (model_set.reader is not None)
        calls += acted + turns * judged + read
        worst_case += acted * tries + (turns + acted * (tries - 1)) * judged + read
        worst_case += 2 * turns * (model_set.contradiction_judge is not None)
    return CallEstimate(len(sides), turns * len(sides), calls, worst_case)


STAGES = (*STATES, *STATES[-2::-1])
# Twice what the shipped tuning takes to bring the calmest innocent down by one state.
_MAX_TURNS_BETWEEN_STAGES = 20


async def sweep(
    content: Content, suspect: str, per_state: int, model_set: ModelSet
) -> AsyncIterator[tuple[Turn, int]]:
    """Press a suspect up through the four states and back. Yield each turn with its stage, or 0 between.

    A stage's questions are all asked from the point at which its state was reached, so that none is a
    repeat, and none moves the mood on. The sweep ends early at a state that cannot be reached.
    """
    character = character_of(content, suspect)
    state = begin(content, suspect, start=Start(suspicion=0, mood=State.COOPERATIVE))
    questions, numbers = _stage_questions(character, state)[:per_state], count()
    for stage, wanted in enumerate(STAGES, 1):
        for _ in range(_MAX_TURNS_BETWEEN_STAGES):
            if state.mood.state is wanted and not state.fired:
                break
            question = _mood_question(character, state, wanted, next(numbers))
            turn = await play_turn(content, state, question, (), model_set)
            state = turn.after
            yield turn, 0
        if state.mood.state is not wanted:
            return
        frozen = replace(state, mood=replace(state.mood, questions=0, seconds=0))
        for question in questions:
            yield await play_turn(content, frozen, question, (), model_set), stage


def _stage_questions(character: Character, state: Interrogation) -> list[Question]:
    """Return the questions to ask in each state, with the suspect's own topics first."""
    # A question that fires a memory could force another state.
    sets = character.content.skills.question_sets
    own = (line for entry in character.suspect.testimony for line in entry.asked[:1])
    lines = dict.fromkeys(chain(own, sets[DEFAULT_SET].questions if DEFAULT_SET in sets else ()))
    questions = (Question(str(line), seconds=0, type=QuestionType.NEUTRAL) for line in lines if line)
    return [question for question in questions if not memories.candidates(question, state, character)]


def _mood_question(character: Character, state: Interrogation, wanted: State, number: int) -> Question:
    """Return a question that moves suspicion into the wanted band, or holds it until the mood follows."""
    band = character.content.skills.band(state.meter.value)
    if band.rank < wanted.rank:
        kind = QuestionType.ALIBI_CHALLENGE if wanted is State.NERVOUS else QuestionType.ACCUSATION
    elif band.rank > wanted.rank:
        kind = QuestionType.SYMPATHETIC
    else:
        kind = QuestionType.SUPPORTIVE if state.mood.state.rank > wanted.rank else QuestionType.NEUTRAL
    examples = in_language(character.content.skills.questions()[kind], character.content.language)
    questions = (Question(line, type=kind, topic="") for line in examples)
    harmless = [question for question in questions if not memories.candidates(question, state, character)]
    return harmless[number % len(harmless)] if harmless else Question("…", type=kind, topic="")
