"""The checks on a reply that can do without a model. All of them run, and all are reported."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from studio.engine import knowledge, repetition, secrets
from studio.engine.banned_phrases import banned_in
from studio.engine.prompt_lines import PromptLine, frame_line
from studio.engine.turn_context import TurnContext
from studio.language.cleaning import fault_in
from studio.language.leaks import accepted_premise, admitted_action, doubts_in, invention_in, stated_phrases
from studio.language.text import (
    count_words,
    find_phrases,
    in_language,
    language_of,
    main_words,
    phrases_in,
    sentences,
    spoken,
)
from studio.schema.phrasing import in_quotes
from studio.schema.ports import TextModels
from studio.schema.terms import Language
from studio.schema.validator import CheckMode, CheckName

_PLACEHOLDER = re.compile(
    r"\b(?:TODO|FIXME|TBD)\b|\[[^\[\]]*\]|\{\{[^{}]*\}\}|\{[A-Za-z_ ]+\}|(?i:\(insert [^()]*\))"
    r"|<(?i:[a-z]+[ _])*(?i:name|place|location|time|alibi|suspect|victim|here)>"
)
_NOT_SPEECH = {
    "marker": "It holds a chat template's marker",
    "document": "It is not laid out as their speech",
    "reasoning": "It holds the model's reasoning",
    "out_of_role": "The model steps out of the role",
    "refusal": "The model refuses to play",
    "narration": "It is narration",
    "loop": "It goes round in a loop",
    "unfinished": "It was cut off",
}
STYLE_CHECKS = (CheckName.WORD_COUNT, CheckName.VOCABULARY, CheckName.REQUIRED, CheckName.FORBIDDEN)
"""A reply that fails only these may still be shown, and a writer's line is never reworded to pass them."""
_CONVEYED_SHARE = 1 / 3
_FOR_ACTORS = (CheckName.INVENTION, CheckName.REPETITION, CheckName.BANNED)


class CheckOutcome(StrEnum):
    PASS = "pass"
    WARN = "warn"
    FAIL = "fail"
    OFF = "off"


@dataclass(frozen=True)
class Check:
    name: CheckName
    outcome: CheckOutcome
    message: str
    """For the designer. It may quote a secret, so no actor sees it."""
    feedback: PromptLine | None = None
    """For the actor's next attempt."""


class _Finding(NamedTuple):
    message: str
    feedback: PromptLine | None = None
    """Set when the reply is at fault."""
    only_warns: bool = False
    excuse: str = ""
    """Why a shortfall needs no mending, in a writer's line or where it only warns."""

    def outcome(self, lenient: bool) -> CheckOutcome:
        if self.only_warns or (self.feedback and lenient):
            return CheckOutcome.WARN
        return CheckOutcome.FAIL if self.feedback else CheckOutcome.PASS

    def worded(self, authored: bool) -> str:
        is_excused = self.excuse and (authored or self.only_warns)
        return f"{self.message} No change is needed: {self.excuse}." if is_excused else self.message


def quick_checks(
    reply: str,
    context: TurnContext,
    authored: bool,
    models: TextModels | None = None,
    only: Collection[CheckName] = tuple(CheckName),
) -> tuple[Check, ...]:
    """Run the checks. The text `models` of the reply's language have the last word on an invention."""
    if not reply.strip():
        feedback = frame_line(context, "retry_placeholder")
        return (Check(CheckName.PLACEHOLDER, CheckOutcome.FAIL, "The reply is empty.", feedback),)
    rules = context.character.content.skills.validator.checks
    checks = []
    for name, run in (_CHECKS | {CheckName.INVENTION: partial(_invention, models=models)}).items():
        if name not in only:
            continue
        if name is CheckName.PLACEHOLDER and not authored and (not_speech := _not_speech(reply, context)):
            checks.append(not_speech)
        elif authored and name in _FOR_ACTORS:
            continue
        elif rules[name].mode is CheckMode.OFF:
            checks.append(Check(name, CheckOutcome.OFF, "Turned off."))
        elif found := run(reply, context):
            lenient = rules[name].mode is CheckMode.WARN or (authored and name in STYLE_CHECKS)
            checks.append(Check(name, found.outcome(lenient), found.worded(authored), found.feedback))
    return tuple(checks)


def findings_against_given(reply: str, context: TurnContext) -> object:
    """All that the checks take from the texts that the writer wrote and that the actor was given."""
    character = context.character
    fault = fault_in(reply, character.speakers, context.question.words, character.written)
    if character.content.skills.validator.checks[CheckName.INVENTION].mode is CheckMode.OFF:
        return fault
    return fault, doubts_in(reply, context.asked, knowledge.supporting_texts(context), character.names)


def failed_check(name: CheckName, message: str, feedback: str, context: TurnContext) -> Check:
    """Make a failed check, or a warning if the writer set that check to warn."""
    warns = context.character.content.skills.validator.checks[name].mode is CheckMode.WARN
    return Check(
        name, CheckOutcome.WARN if warns else CheckOutcome.FAIL, message, frame_line(context, feedback)
    )


def _not_speech(reply: str, context: TurnContext) -> Check | None:
    """Fail a reply that cleaning could not make speech. No setting lets that through."""
    character = context.character
    found = fault_in(reply, character.speakers, context.question.words, character.written)
    if found is None:
        return None
    message = f"{_NOT_SPEECH[found.kind]}: “{found.quote}”."
    feedback = frame_line(context, "retry_speech", NAME=character.suspect.name)
    return Check(CheckName.PLACEHOLDER, CheckOutcome.FAIL, message, feedback)


def _placeholder(reply: str, context: TurnContext) -> _Finding:
    if found := _PLACEHOLDER.search(reply):
        return _Finding(f"It holds the placeholder “{found[0]}”.", frame_line(context, "retry_placeholder"))
    return _Finding("No placeholder.")


def _leak(reply: str, context: TurnContext) -> _Finding:
    locked = secrets.locked(context.state, context.character)
    allowed = context.sayable
    for secret in locked:
        if told := next(iter(stated_phrases(secret.tells, reply)), None) or admitted_action(
            secret.fact, reply, allowed
        ):
            message = f"“{told}” gives away the locked secret {secret.id}."
            return _Finding(message, frame_line(context, "retry_leak"))
    if (
        confessed := context.character.confession_in(reply, context.question.words)
    ) and not context.may_confess:
        message = f"“{confessed}” is a confession that no secret unlocked."
        return _Finding(message, frame_line(context, "retry_leak"))
    asked = accepted_premise(context.question.words, reply, (secret.fact for secret in locked))
    if asked and not (context.may_confess or context.must_say or _is_scripted(reply, context)):
        return _Finding(f"It accepts what “{asked}” takes for granted.", frame_line(context, "retry_premise"))
    return _Finding("No secret is given away.")


def _is_scripted(reply: str, context: TurnContext) -> bool:
    """Whether the reply opens with the topic's own answer, which is given to loaded questions too."""
    first = sentences(spoken(reply))[0]
    words = main_words(first)
    # "Certainly." has no word that is not in any line.
    return any(
        first in one.line or (len(words) > 1 and words <= main_words(one.line)) for one in context.answers
    )


def _word_count(reply: str, context: TurnContext) -> _Finding:
    count, allowed = count_words(reply), context.word_range
    if allowed is None:
        return _Finding(f"{count} words. No range applies to this line.")
    if allowed.least <= count <= allowed.most:
        return _Finding(f"{count} words, within {allowed}.")
    message = f"{count} words, outside {allowed}."
    feedback = frame_line(context, "retry_word_count", TEXT=allowed, COUNT=count)
    if count > allowed.most:
        return _Finding(message, feedback)
    return _Finding(message, feedback, _needs_no_padding(reply, context), "this reply may be short")


def _vocabulary(reply: str, context: TurnContext) -> _Finding:
    words = _in_language_of(context.composition.vocabulary, reply)
    if not words:
        return _Finding("Skipped: no layer has words in the reply's language.", only_warns=True)
    if used := phrases_in(words, spoken(reply)):
        return _Finding(f"Uses {in_quotes(used)}.")
    if context.must_say:
        return _Finding("A scripted line outranks the vocabulary.")
    feedback = frame_line(context, "one_word", TEXT=in_quotes(words))
    is_excused = _needs_no_padding(reply, context)
    return _Finding("Uses no word of the vocabulary.", feedback, is_excused, "this reply may do without")


def _needs_no_padding(reply: str, context: TurnContext) -> bool:
    """Whether there is little to say, or the reply has said it, so that a retry would only add to it."""
    written = main_words(context.answer.line) if context.answer else frozenset()
    return context.has_short_answer or len(written & main_words(reply)) > _CONVEYED_SHARE * len(written)


def _required(reply: str, context: TurnContext) -> _Finding | None:
    words = _in_language_of(context.composition.required, reply)
    if not words:
        return None
    if used := phrases_in(words, spoken(reply)):
        return _Finding(f"Uses {in_quotes(used)}.")
    if context.must_say:
        return _Finding("A scripted line outranks the required words.")
    return _Finding(
        f"Uses none of {in_quotes(words)}.", frame_line(context, "required", TEXT=in_quotes(words))
    )


def _forbidden(reply: str, context: TurnContext) -> _Finding | None:
    scripted = " ".join(context.must_say)
    words = [
        word for word in context.composition.forbidden if not (scripted and find_phrases([word], scripted))
    ]
    if not words:
        return None
    if used := phrases_in(words, spoken(reply)):
        return _Finding(f"Says {in_quotes(used)}.", frame_line(context, "forbidden", TEXT=in_quotes(used)))
    return _Finding("No forbidden word.")


def _banned(reply: str, context: TurnContext) -> _Finding | None:
    if not (said := banned_in(reply, context.character.content)):
        return None
    tells = [tell for secret in secrets.locked(context.state, context.character) for tell in secret.tells]
    line = "retry_leak" if phrases_in(tells, in_quotes(said)) else "forbidden"
    feedback = frame_line(context, line, TEXT=in_quotes(said))
    return _Finding(f"Says {in_quotes(said)}, which no suspect may say.", feedback)


def _delivery(reply: str, context: TurnContext) -> _Finding | None:
    if not context.must_say:
        return _kept(reply, context) if context.keeps else None
    needed, heard = context.character.content.skills.validator.delivery_share, main_words(reply)
    for line in context.must_say:
        substance = main_words(line)
        if len(substance & heard) < needed * len(substance):
            message = f"It keeps {len(substance & heard)} of the scripted line's {len(substance)} main words."
            return _Finding(message, frame_line(context, "retry_delivery"))
    return _Finding("The scripted line is delivered.")


def _kept(reply: str, context: TurnContext) -> _Finding:
    said = phrases_in(context.keeps, spoken(reply))
    if lost := in_quotes([phrase for phrase in context.keeps if phrase not in said]):
        return _Finding(f"It leaves out {lost}.", frame_line(context, "short_words", TEXT=lost))
    return _Finding(f"It keeps {in_quotes(said)}.")


def _invention(reply: str, context: TurnContext, models: TextModels | None = None) -> _Finding:
    if message := invented_fact(reply, context, models):
        return _Finding(message, frame_line(context, invention_feedback(context)))
    return _Finding("It invents no case fact.")


def invention_feedback(context: TurnContext) -> str:
    return "retry_unknown" if context.is_unanswered else "retry_invention"


def invented_fact(reply: str, context: TurnContext, models: TextModels | None = None) -> str | None:
    """Say which sentence of a reply invents a case fact, if one does."""
    given, names = knowledge.supporting_texts(context), context.character.names
    sentence = invention_in(reply, context.asked, given, names, models)
    return sentence and unsupported(sentence)


def unsupported(sentence: str) -> str:
    return f"Nothing that they were given supports “{sentence}”"


def _repetition(reply: str, context: TurnContext) -> _Finding:
    if direction := repetition.read_aloud(reply, context):
        feedback = frame_line(context, "retry_speech", NAME=context.character.suspect.name)
        return _Finding(f"It reads out its direction: “{direction}”", feedback)
    if sample := repetition.recited(reply, context):
        return _Finding(f"It recites the sample “{sample}”.", frame_line(context, "retry_recited"))
    if earlier := repetition.repeated(reply, context):
        return _Finding(f"It repeats the earlier reply “{earlier}”.", frame_line(context, "retry_repeated"))
    return _Finding("Its wording is new.")


def _in_language_of(words: tuple[str, ...], reply: str) -> Sequence[str]:
    return _of_language(words, language_of(reply))


@lru_cache(maxsize=256)
def _of_language(words: tuple[str, ...], language: Language) -> tuple[str, ...]:
    return tuple(map(str, in_language(words, language)))


_CHECKS: dict[CheckName, Callable[[str, TurnContext], _Finding | None]] = {
    CheckName.PLACEHOLDER: _placeholder,
    CheckName.LEAK: _leak,
    CheckName.WORD_COUNT: _word_count,
    CheckName.VOCABULARY: _vocabulary,
    CheckName.REQUIRED: _required,
    CheckName.FORBIDDEN: _forbidden,
    CheckName.BANNED: _banned,
    CheckName.DELIVERY: _delivery,
    CheckName.INVENTION: _invention,
    CheckName.REPETITION: _repetition,
}
