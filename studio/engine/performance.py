"""Get a reply for a moment: ask, validate, retry, and choose what the player hears."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from studio.engine import secrets
from studio.engine.moment import Moment
from studio.engine.prompt import FRAME, Line, Prompt, frame_line, write_prompt
from studio.engine.quick_checks import Outcome
from studio.engine.script import write_script
from studio.engine.short_prompt import write_short_prompt
from studio.engine.validation import Validation, validate, validate_locally
from studio.language.phrases import find_phrases
from studio.schema.ports import Actor, Brief, OnDraft, Troupe, unseen
from studio.schema.text import NOWHERE
from studio.schema.validator import CheckName

# Room in the context for the feedback that a retry adds.
_FEEDBACK_TOKENS = 150


class Origin(StrEnum):
    MODEL = "model"
    AUTHORED = "authored"
    PINNED = "pinned"
    STAND_IN = "stand-in"
    """An authored line, because no attempt could be shown."""


@dataclass(frozen=True)
class Attempt:
    reply: str
    origin: Origin
    prompt: Prompt
    validation: Validation

    @property
    def is_authored(self) -> bool:
        return self.origin in (Origin.AUTHORED, Origin.STAND_IN)

    @property
    def can_be_shown(self) -> bool:
        failed = self.validation.failed
        return bool(self.reply.strip()) and not failed(CheckName.LEAK) and not failed(CheckName.DELIVERY)


@dataclass(frozen=True)
class Performance:
    attempts: tuple[Attempt, ...]
    shown: Attempt


class Take(NamedTuple):
    """The attempts of a turn that has been played before, and which of them was shown."""

    replies: tuple[tuple[str, Origin], ...]
    shown: int


def prompt_for(moment: Moment, actor: Actor) -> Prompt:
    limit = actor.prompt_tokens
    return (
        write_short_prompt(moment)
        if actor.small
        else write_prompt(moment, limit and limit - _FEEDBACK_TOKENS)
    )


async def perform(moment: Moment, troupe: Troupe, on_draft: OnDraft, kept: Take | None = None) -> Performance:
    """A model's `kept` attempts are checked again in place of new ones. Authored lines are spoken afresh."""
    first = prompt_for(moment, troupe.actor)
    if (pinned := moment.question.reply) is not None:
        only = Attempt(pinned, Origin.PINNED, first, await validate(pinned, moment, first, False, troupe))
        return Performance((only,), only)
    authored = troupe.actor.authored
    if kept and not authored:
        return await _retaken(kept, moment, first, troupe)
    script, name = write_script(moment), moment.character.suspect.name
    attempts: list[Attempt] = []
    prompt = first
    for _ in range(1 + moment.character.content.skills.validator.retries):
        reply = await troupe.actor.reply(Brief(() if authored else prompt.messages, script, name), on_draft)
        validation = await validate(reply, moment, prompt, authored, troupe)
        attempts.append(Attempt(reply, Origin.AUTHORED if authored else Origin.MODEL, prompt, validation))
        if validation.passed or authored:
            return Performance(tuple(attempts), attempts[-1])
        prompt = first.with_direction(_feedback(validation, moment, troupe.actor.small))
    showable = [attempt for attempt in reversed(attempts) if attempt.can_be_shown]
    if showable:
        return Performance(tuple(attempts), max(showable, key=lambda attempt: attempt.validation.score))
    stand_in = await _stand_in(moment, first, troupe, on_draft)
    return Performance((*attempts, stand_in), stand_in)


async def _retaken(kept: Take, moment: Moment, first: Prompt, troupe: Troupe) -> Performance:
    attempts: list[Attempt] = []
    for reply, origin in kept.replies:
        if origin is Origin.STAND_IN:
            attempts.append(await _stand_in(moment, first, troupe, unseen))
            continue
        feedback = _feedback(attempts[-1].validation, moment, troupe.actor.small) if attempts else ()
        prompt = first.with_direction(feedback)
        attempts.append(Attempt(reply, origin, prompt, await validate(reply, moment, prompt, False, troupe)))
    return Performance(tuple(attempts), attempts[kept.shown])


async def _stand_in(moment: Moment, prompt: Prompt, troupe: Troupe, on_draft: OnDraft) -> Attempt:
    brief = Brief((), write_script(moment), moment.character.suspect.name)
    line = await troupe.understudy.reply(brief, on_draft)
    return Attempt(line, Origin.STAND_IN, prompt, validate_locally(line, moment, authored=True))


def _feedback(validation: Validation, moment: Moment, is_short: bool) -> list[Line]:
    """Never the failed reply itself, nor a judge's remark that touches a locked secret."""
    locked = secrets.locked(moment.state, moment.character)
    hidden = [text for secret in locked for text in (secret.fact, *secret.tells)]
    lines = [
        check.feedback for check in validation.checks if check.feedback and check.outcome is Outcome.FAIL
    ]
    remarks = [" ".join(reason.split()) for reason in validation.reasons.values()]
    lines += [
        Line(remark, FRAME, NOWHERE) for remark in remarks if remark and not find_phrases(hidden, remark)
    ]
    if is_short:
        return lines  # A small model would say the heading aloud.
    return [frame_line(moment, "retry"), *(line._replace(text=f"- {line.text}") for line in lines)]
