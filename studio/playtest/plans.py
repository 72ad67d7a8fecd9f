"""Play a plan, and compare each turn with what it expects."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.language.phrases import find_phrases
from studio.playtest.playthrough import Playthrough
from studio.schema.content import Content
from studio.schema.plans import Expectation, Plan, Step
from studio.schema.ports import Troupe
from studio.schema.problems import Problem, StudioError, error


@dataclass(frozen=True)
class PlayedStep:
    turn: Turn
    failures: tuple[Problem, ...]


async def play_plan(
    content: Content, plan: Plan, troupe: Troupe, suspect: str = ""
) -> AsyncIterator[PlayedStep]:
    """`suspect` replaces the plan's first. A step that cannot be played raises StudioError."""
    playthrough = Playthrough()
    first = str(plan.suspect or (plan.steps[0].suspect if plan.steps else ""))
    suspect = suspect or first
    if not suspect:
        raise StudioError(f"{plan.source()}: The plan does not say which suspect is questioned.")
    for name in content.suspects:
        playthrough.restart(name, plan.setting, plan.start if name == suspect else None)
    for number, step in enumerate(plan.steps):
        if step.suspect and (number or step.suspect != first):
            suspect = str(step.suspect)
        try:
            turn = await playthrough.ask(content, suspect, _question(step), troupe)
        except StudioError as fault:
            raise StudioError(f"{step.source()}: {fault}") from None
        yield PlayedStep(turn, tuple(_failures(step.expect, turn)))


def _question(step: Step) -> Question:
    topic, reply = (None if text is None else str(text) for text in (step.topic, step.reply))
    return Question(str(step.ask), tuple(map(str, step.present)), step.after, step.type, topic, reply)


def _failures(expect: Expectation, turn: Turn) -> Iterator[Problem]:
    def failure(key: str, wanted: object, found: object) -> Problem:
        place = f"Turn {turn.number} with {turn.after.suspect}"
        message = f"{place}: expected {key} {_shown(wanted)}, got {_shown(found)}."
        return error("failed-expectation", expect.source(key), message)

    suspicion = turn.after.meter.value
    if expect.suspicion and not expect.suspicion.min <= suspicion <= expect.suspicion.max:
        yield failure("suspicion", expect.suspicion, f"{suspicion:.10g}")
    facts: dict[str, object] = {
        "state": turn.moment.shown.state,
        "mood": turn.after.mood.state,
        "type": turn.moment.type,
        "topic": turn.topic,
        "layers": tuple(layer.name for layer in turn.moment.composition.layers),
        "contradiction": bool(turn.contradictions),
        "passed": turn.performance.shown.validation.passed,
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
