"""Play a plan, and compare each turn with what it expects."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Protocol

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.game.playthrough import Playthrough
from studio.language.text import find_phrases
from studio.schema.content import Content
from studio.schema.plans import Expectation, Plan, Setting, Start, Step
from studio.schema.ports import ModelSet
from studio.schema.problems import Problem, StudioError, error
from studio.schema.text import Source
from studio.support.calls import CallBudgetExceeded


@dataclass(frozen=True)
class PlayedStep:
    turn: Turn
    failures: tuple[Problem, ...]


class Unplayable(StudioError):
    def __init__(self, source: Source, cause: object) -> None:
        super().__init__(f"{source}: {cause}")
        self.source, self.cause = source, str(cause)


class PlanTarget(Protocol):
    """Where a plan is played: a playthrough, or a playtest."""

    def restart(self, suspect: str, setting: Setting | None, start: Start | None) -> None: ...

    async def ask(self, content: Content, suspect: str, question: Question, model_set: ModelSet) -> Turn: ...


async def play_plan(
    content: Content, plan: Plan, model_set: ModelSet, suspect: str = "", target: PlanTarget | None = None
) -> AsyncIterator[PlayedStep]:
    """Yield each step as it is played, or raise Unplayable. `suspect` replaces the plan's first."""
    target = target or Playthrough()
    first = str(plan.suspect or (plan.steps[0].suspect if plan.steps else ""))
    suspect = suspect or first
    if not suspect:
        raise Unplayable(plan.source(), "The plan does not say which suspect is questioned.")
    target.restart(suspect, plan.setting, plan.start)
    met = {suspect}
    for number, step in enumerate(plan.steps):
        if step.suspect and (number or step.suspect != first):
            suspect = str(step.suspect)
        if step.setting or step.start or suspect not in met:
            target.restart(suspect, step.setting or plan.setting, step.start)
            met.add(suspect)
        try:
            turn = await target.ask(content, suspect, _question(step), model_set)
        except CallBudgetExceeded:
            raise
        except StudioError as cause:
            raise Unplayable(step.source(), cause) from None
        yield PlayedStep(turn, tuple(_failures(step.expect, turn)))


def _question(step: Step) -> Question:
    topic, reply = (None if text is None else str(text) for text in (step.topic, step.reply))
    evidence, dismissed = (tuple(map(str, texts)) for texts in (step.present, step.dismiss))
    return Question(str(step.ask), evidence, step.after, step.type, topic, reply, dismissed)


def _failures(expect: Expectation, turn: Turn) -> Iterator[Problem]:
    def failure(key: str, wanted: object, found: object) -> Problem:
        place = f"Turn {turn.number} with {turn.after.suspect}"
        message = f"{place}: expected {key} {_shown(wanted)}, got {_shown(found)}."
        return error("failed-expectation", expect.source(key), message)

    suspicion = turn.after.meter.value
    if expect.suspicion and not expect.suspicion.min <= suspicion <= expect.suspicion.max:
        yield failure("suspicion", expect.suspicion, f"{suspicion:.10g}")
    facts: dict[str, object] = {
        "state": turn.context.shown.state,
        "mood": turn.after.mood.state,
        "type": turn.context.type,
        "topic": turn.topic,
        "layers": tuple(layer.name for layer in turn.context.composition.layers),
        "contradiction": bool(turn.contradictions),
        "passed": turn.reply_result.shown.validation.passed,
    }
    for key, found in facts.items():
        if getattr(expect, key) not in (None, found):
            yield failure(key, getattr(expect, key), found)
    for key, names in (("memories", turn.memories), ("unlocked", turn.unlocked)):
        if (wanted := getattr(expect, key)) is not None and set(wanted) != set(names):
            yield failure(key, wanted, names)
    for phrase in expect.says:
        if not find_phrases([phrase], turn.reply):
            yield failure("says", f"“{phrase}”", f"“{turn.reply}”")


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(value)}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
