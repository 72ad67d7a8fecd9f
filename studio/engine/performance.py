"""Get a reply for a moment: ask, validate, retry, and choose what the player hears."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from studio.engine import secrets
from studio.engine.drafts import checked_drafts
from studio.engine.moment import Moment
from studio.engine.prompt import FRAME, Line, Prompt, frame_line, write_prompt
from studio.engine.quick_checks import Outcome
from studio.engine.script import write_script
from studio.engine.short_prompt import write_short_prompt
from studio.engine.validation import Validation, bars_of, validate, validate_locally
from studio.language.cleaning import cleaned
from studio.language.phrases import find_phrases
from studio.language.sentences import count_words, sentences, whole_sentences
from studio.schema.ports import Actor, Brief, OnDraft, PromptTooLong, RawReply, Troupe, unseen
from studio.schema.text import NOWHERE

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


@dataclass(frozen=True)
class Performance:
    attempts: tuple[Attempt, ...]
    place: int
    """Which of them was chosen."""
    shown: Attempt
    """That one, as the player hears it. It may be cut to length."""
    substitute: str | None = None
    """In a replay, what a player sees in place of a model's reply that the checks now bar."""

    @property
    def model_failed(self) -> bool:
        return self.shown.origin is Origin.STAND_IN

    def with_judge_fault(self, fault: str) -> "Performance":
        """Report a fault of the judge's on the reply that is shown, unless it has one already."""
        if not fault or self.shown.validation.judge_fault:
            return self
        validation = replace(self.shown.validation, judge_fault=fault)
        return replace(self, shown=replace(self.shown, validation=validation))


class Take(NamedTuple):
    """The attempts of a turn that has been played before, which of them was shown, and in what words."""

    replies: tuple[tuple[str, Origin], ...]
    place: int
    shown: str


def prompt_for(moment: Moment, actor: Actor) -> Prompt:
    limit = actor.prompt_tokens
    return (
        write_short_prompt(moment)
        if actor.small
        else write_prompt(moment, limit and limit - _FEEDBACK_TOKENS)
    )


async def perform(moment: Moment, troupe: Troupe, on_draft: OnDraft, kept: Take | None = None) -> Performance:
    """A model's `kept` attempts are checked again in place of new ones. Authored lines are spoken afresh."""
    reply, authored = moment.question.reply, troupe.actor.authored
    if reply is None and not authored:
        return await (_retaken(kept, moment, troupe) if kept else _acted(moment, troupe, on_draft))
    origin = Origin.AUTHORED if reply is None else Origin.PINNED
    reply = await _authored_line(moment, troupe.actor) if reply is None else reply
    prompt = prompt_for(moment, troupe.actor)
    validation = await validate(reply, moment, prompt, origin is Origin.AUTHORED, troupe)
    only = Attempt(reply, origin, prompt, validation)
    return Performance((only,), 0, only)


async def _acted(moment: Moment, troupe: Troupe, on_draft: OnDraft) -> Performance:
    attempts: list[Attempt] = []
    for place in range(1 + moment.character.content.skills.validator.retries):
        prompt, raw = await _asked(moment, troupe, attempts, on_draft)
        attempts.append(await _attempt(raw, moment, prompt, troupe))
        if attempts[-1].validation.passed:
            return Performance(tuple(attempts), place, attempts[-1])
    for _, place in sorted(((one.validation.score, n) for n, one in enumerate(attempts)), reverse=True):
        shown = replace(attempts[place], reply=_cut_to_range(attempts[place].reply, moment))
        if not shown.validation.bars and not await bars_of(shown.reply, moment, troupe):
            return Performance(tuple(attempts), place, shown)
    stand_in = await _stand_in(attempts, moment, troupe)
    return Performance((*attempts, stand_in), len(attempts), stand_in)


async def _asked(
    moment: Moment, troupe: Troupe, earlier: Sequence[Attempt], on_draft: OnDraft
) -> tuple[Prompt, RawReply]:
    """Call the actor, and again with fewer old turns for as long as its server finds the prompt too long."""
    prompt, script = _next_prompt(moment, troupe.actor, earlier), write_script(moment)
    while True:
        try:
            async with checked_drafts(moment, troupe, on_draft) as on_raw:
                return prompt, await troupe.actor.reply(Brief(prompt.messages, script), on_raw)
        except PromptTooLong:
            if (shorter := _next_prompt(moment, troupe.actor, earlier)) == prompt:
                raise
            prompt = shorter


def _next_prompt(moment: Moment, actor: Actor, earlier: Sequence[Attempt]) -> Prompt:
    feedback = _feedback(earlier[-1].validation, moment, actor.small) if earlier else ()
    return prompt_for(moment, actor).with_direction(feedback)


async def _attempt(raw: RawReply, moment: Moment, prompt: Prompt, troupe: Troupe) -> Attempt:
    reply = cleaned(raw.text, moment.character.speakers, raw.cut_off)
    return Attempt(reply, Origin.MODEL, prompt, await validate(reply, moment, prompt, False, troupe))


def _cut_to_range(reply: str, moment: Moment) -> str:
    """Whole sentences within the word range, and the first even if it is longer."""
    if moment.word_range is None or count_words(reply) <= moment.word_range.most:
        return reply
    return whole_sentences(reply, moment.word_range.most) or sentences(reply)[0]


async def _retaken(kept: Take, moment: Moment, troupe: Troupe) -> Performance:
    attempts: list[Attempt] = []
    for reply, origin in kept.replies:
        if origin is Origin.STAND_IN:
            attempts.append(await _stand_in(attempts, moment, troupe))
        else:
            prompt = _next_prompt(moment, troupe.actor, attempts)
            attempts.append(await _attempt(RawReply(reply), moment, prompt, troupe))
    shown, substitute = attempts[kept.place], None
    if shown.origin is Origin.MODEL:
        shown = replace(shown, reply=kept.shown) if shown.reply.startswith(kept.shown) else shown
        substitute = await _authored_line(moment, troupe.understudy) if shown.validation.bars else None
    return Performance(tuple(attempts), kept.place, shown, substitute)


async def _authored_line(moment: Moment, understudy: Actor) -> str:
    return (await understudy.reply(Brief((), write_script(moment)), unseen)).text


async def _stand_in(failed: Sequence[Attempt], moment: Moment, troupe: Troupe) -> Attempt:
    """The understudy's line. The turn fails all the same, with the best score that the model got."""
    line = await _authored_line(moment, troupe.understudy)
    # The player may read this, so it names the checks and quotes nothing.
    checks = ", ".join(dict.fromkeys(name for attempt in failed for name in attempt.validation.bars))
    cause = f"The model failed: no attempt could be shown{f' ({checks})' * bool(checks)}."
    score = max(attempt.validation.score for attempt in failed)
    validation = replace(validate_locally(line, moment, True), passed=False, score=score, shortfalls=(cause,))
    return Attempt(line, Origin.STAND_IN, prompt_for(moment, troupe.actor), validation)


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
