"""Get a turn's reply: ask, validate, retry, and choose what the player hears."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from studio.engine import secrets
from studio.engine.character import character_of
from studio.engine.direction import fallback_line
from studio.engine.drafts import checked_drafts
from studio.engine.interrogation import Interrogation, Question
from studio.engine.prompt import Prompt, write_prompt
from studio.engine.prompt_lines import FRAME, PromptLine, frame_line
from studio.engine.quick_checks import CheckOutcome
from studio.engine.script import write_script
from studio.engine.short_prompt import write_short_prompt
from studio.engine.trimming import Trimmed, trimmed, trimming_models
from studio.engine.turn_context import TurnContext, context_of
from studio.engine.validation import Validation, bars_of, failed_as_invention, validate, validate_locally
from studio.language.cleaning import cleaned
from studio.language.questions import LineKind
from studio.language.text import count_words, find_phrases, sentences, whole_sentences
from studio.schema.content import Content
from studio.schema.ports import (
    Actor,
    Message,
    ModelSet,
    OnDraft,
    PromptTooLong,
    RawReply,
    ReplyRequest,
    ignore_draft,
)
from studio.schema.text import NOWHERE, encodable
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
    left_out: tuple[str, ...] = ()
    """The model's sentences that were trimmed from the reply."""

    @property
    def is_authored(self) -> bool:
        return self.origin in (Origin.AUTHORED, Origin.STAND_IN)


@dataclass(frozen=True)
class ReplyResult:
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

    def with_judge_fault(self, fault: str) -> "ReplyResult":
        """Report a fault of the judge's on the reply that is shown, unless it has one already."""
        if not fault or self.shown.validation.judge_fault:
            return self
        validation = replace(self.shown.validation, judge_fault=fault)
        return replace(self, shown=replace(self.shown, validation=validation))


class RecordedReplies(NamedTuple):
    """The attempts of a turn that has been played before, which of them was shown, and in what words."""

    replies: tuple[tuple[str, Origin, tuple[str, ...]], ...]
    """Each with the sentences that were left out of it."""
    place: int
    shown: str


def prompt_for(context: TurnContext, actor: Actor) -> Prompt:
    limit = actor.prompt_tokens
    return (
        write_short_prompt(context)
        if actor.small
        else write_prompt(context, limit and limit - _FEEDBACK_TOKENS)
    )


def opening_messages(content: Content, state: Interrogation, actor: Actor) -> tuple[Message, ...]:
    """What the next turn's messages start with, unless its question moves the mood or fires a memory."""
    character = character_of(content, state.suspect, state.guilty)
    waiting = replace(
        state, turn=state.turn + 1, mood=replace(state.mood, questions=state.mood.questions + 1)
    )
    context = context_of(character, waiting, Question(""))
    return replace(
        prompt_for(context, actor), question=(frame_line(context, "question"),), closing=()
    ).messages


async def generate_reply(
    context: TurnContext, model_set: ModelSet, on_draft: OnDraft, recorded: RecordedReplies | None = None
) -> ReplyResult:
    """Get a validated reply. A model's `recorded` attempts are checked again in place of new ones."""
    reply, authored = context.question.reply, model_set.actor.authored
    if reply is None and not authored:
        return await (
            _rechecked(recorded, context, model_set) if recorded else _ask_model(context, model_set, on_draft)
        )
    origin = Origin.AUTHORED if reply is None else Origin.PINNED
    reply = await _authored_line(context, model_set.actor) if reply is None else reply
    prompt = prompt_for(context, model_set.actor)
    validation = await validate(reply, context, prompt, origin is Origin.AUTHORED, model_set)
    only = Attempt(reply, origin, prompt, validation)
    return ReplyResult((only,), 0, only)


async def _ask_model(context: TurnContext, model_set: ModelSet, on_draft: OnDraft) -> ReplyResult:
    attempts: list[Attempt] = []
    for place in range(1 + context.character.content.skills.validator.retries):
        prompt, raw = await _asked(context, model_set, attempts, on_draft)
        attempts.append(await _attempt(raw, context, prompt, model_set))
        if attempts[-1].validation.passed:
            return ReplyResult(tuple(attempts), place, attempts[-1])
    for _, place in sorted(((one.validation.score, n) for n, one in enumerate(attempts)), reverse=True):
        shown = replace(attempts[place], reply=_cut_to_range(attempts[place].reply, context))
        if not shown.validation.bars and not await bars_of(shown.reply, context, model_set):
            return ReplyResult(tuple(attempts), place, shown)
    stand_in = await _stand_in(attempts, context, model_set)
    return ReplyResult((*attempts, stand_in), len(attempts), stand_in)


async def _asked(
    context: TurnContext, model_set: ModelSet, earlier: Sequence[Attempt], on_draft: OnDraft
) -> tuple[Prompt, RawReply]:
    """Call the actor, and again with fewer old turns for as long as its server finds the prompt too long."""
    prompt, script = _next_prompt(context, model_set.actor, earlier), write_script(context)
    while True:
        try:
            async with checked_drafts(context, model_set, on_draft) as on_raw:
                return prompt, await model_set.actor.reply(ReplyRequest(prompt.messages, script), on_raw)
        except PromptTooLong:
            if (shorter := _next_prompt(context, model_set.actor, earlier)) == prompt:
                raise
            prompt = shorter


def _next_prompt(context: TurnContext, actor: Actor, earlier: Sequence[Attempt]) -> Prompt:
    return prompt_for(context, actor).with_feedback(_feedback(earlier, context, actor.small))


async def _attempt(raw: RawReply, context: TurnContext, prompt: Prompt, model_set: ModelSet) -> Attempt:
    reply = cleaned(encodable(raw.text), context.character.speakers, raw.cut_off)
    trim = Trimmed(reply, ())
    if trimming_models(reply, context, model_set) and not await bars_of(reply, context, model_set):
        trim = await asyncio.to_thread(trimmed, reply, context, model_set)
    return await _validated(trim.reply or reply, trim.left_out, context, prompt, model_set)


async def _validated(
    reply: str, left_out: tuple[str, ...], context: TurnContext, prompt: Prompt, model_set: ModelSet
) -> Attempt:
    """Validate a reply. One that still holds the sentences to leave out had nothing else in it."""
    if unsupported := next((sentence for sentence in left_out if sentence in reply), None):
        validation = await failed_as_invention(reply, unsupported, context, model_set)
    else:
        validation = await validate(reply, context, prompt, False, model_set)
    return Attempt(reply, Origin.MODEL, prompt, validation, left_out)


def _cut_to_range(reply: str, context: TurnContext) -> str:
    """Cut a reply to the whole sentences within the word range, keeping at least the first."""
    if context.word_range is None or count_words(reply) <= context.word_range.most:
        return reply
    return whole_sentences(reply, context.word_range.most) or sentences(reply)[0]


async def _rechecked(recorded: RecordedReplies, context: TurnContext, model_set: ModelSet) -> ReplyResult:
    attempts: list[Attempt] = []
    first_prompt = prompt_for(context, model_set.actor)
    for reply, origin, left_out in recorded.replies:
        if origin is Origin.STAND_IN:
            attempts.append(await _stand_in(attempts, context, model_set))
        else:
            prompt = first_prompt.with_feedback(_feedback(attempts, context, model_set.actor.small))
            attempts.append(await _validated(reply, left_out, context, prompt, model_set))
    shown, substitute = attempts[recorded.place], None
    if shown.origin is Origin.MODEL:
        if shown.reply != recorded.shown and shown.reply.startswith(recorded.shown):
            shown = replace(shown, reply=recorded.shown)
        substitute = await _authored_line(context, model_set.understudy) if shown.validation.bars else None
    return ReplyResult(tuple(attempts), recorded.place, shown, substitute)


async def _authored_line(context: TurnContext, understudy: Actor) -> str:
    return (await understudy.reply(ReplyRequest((), write_script(context)), ignore_draft)).text


async def _stand_in(failed: Sequence[Attempt], context: TurnContext, model_set: ModelSet) -> Attempt:
    """Make the understudy's attempt. The turn still fails, with the best score that the model got."""
    line = await _authored_line(context, model_set.understudy)
    # The player may read this, so it names the checks and quotes nothing.
    checks = ", ".join(dict.fromkeys(name for attempt in failed for name in attempt.validation.bars))
    cause = f"The model failed: no attempt could be shown{f' ({checks})' * bool(checks)}."
    score = max(attempt.validation.score for attempt in failed)
    validation = replace(
        validate_locally(line, context, True), passed=False, score=score, shortfalls=(cause,)
    )
    return Attempt(line, Origin.STAND_IN, prompt_for(context, model_set.actor), validation)


def _feedback(earlier: Sequence[Attempt], context: TurnContext, is_short: bool) -> list[PromptLine]:
    """Tell the actor why the last attempt failed, without quoting it or any remark on a locked secret."""
    if not earlier:
        return []
    validation, locked = earlier[-1].validation, secrets.locked(context.state, context.character)
    hidden = [text for secret in locked for text in (secret.fact, *secret.tells)]
    lines = [
        check.feedback for check in validation.checks if check.feedback and check.outcome is CheckOutcome.FAIL
    ]
    remarks = [" ".join(reason.split()) for reason in validation.reasons.values()]
    lines += [
        PromptLine(remark, FRAME, NOWHERE)
        for remark in remarks
        if remark and not find_phrases(hidden, remark)
    ]
    has_strayed = validation.failed(CheckName.INVENTION) or (
        validation.failed(CheckName.REPETITION) and not (context.answer and context.answer.detail is None)
    )
    if has_strayed and not (is_short or context.must_say or context.reading.kind is LineKind.UNCLEAR):
        lines.append(fallback_line(context))
    if is_short:
        return lines  # A small model would say the heading aloud.
    return [frame_line(context, "retry"), *(line._replace(text=f"- {line.text}") for line in lines)]
