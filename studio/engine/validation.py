"""Score a reply: the quick checks first, then the judge if there is one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from studio.engine.character import Character, per_character
from studio.engine.cross_check import models_for
from studio.engine.guard import check_with_models
from studio.engine.knowledge import supporting_texts
from studio.engine.prompt import Prompt, detective_words
from studio.engine.prompt_lines import joined
from studio.engine.quality import estimate
from studio.engine.quality.findings import ChecklistEntry, Pattern
from studio.engine.quick_checks import (
    STYLE_CHECKS,
    Check,
    CheckOutcome,
    failed_check,
    findings_against_given,
    invention_feedback,
    quick_checks,
    unsupported,
)
from studio.engine.short_prompt import line_to_say, with_times_checked
from studio.engine.turn_context import TurnContext
from studio.language.text import is_quick_to_read, language_of
from studio.schema.ports import Assessment, JudgeRequest, ModelError, ModelSet, inferring
from studio.schema.terms import Language
from studio.schema.text import Text
from studio.schema.validator import CheckName, Dimension, Validator
from studio.support.cache import StoredCache
from studio.support.fingerprints import fingerprint, key_part


class ScoreBasis(StrEnum):
    ESTIMATED = "estimated"
    JUDGED = "judged"
    NOT_JUDGED = "not judged"


class Grade(NamedTuple):
    dimensions: Mapping[Dimension, float]
    overall: float | None
    band: str
    checklist: tuple[ChecklistEntry, ...]
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Validation:
    checks: tuple[Check, ...]
    passed: bool
    score: float
    basis: ScoreBasis
    grade: Callable[[], Grade] = field(compare=False)
    """Estimates decide nothing, so they are worked out only for a reply that someone looks at."""
    shortfalls: tuple[str, ...] = ()
    """The minimums that a judged reply missed, or why an authored line had to stand in."""
    reasons: Mapping[Dimension, str] = field(default_factory=dict)
    judge_fault: str = ""

    @cached_property
    def quality(self) -> Grade:
        return self.grade()

    def failed(self, name: CheckName) -> bool:
        return any(check.name is name and check.outcome is CheckOutcome.FAIL for check in self.checks)

    @property
    def bars(self) -> list[CheckName]:
        """The failed checks that keep a model's reply from the player: all but those of style."""
        failed = {check.name for check in self.checks if check.outcome is CheckOutcome.FAIL}
        return [name for name in CheckName if name in failed and name not in STYLE_CHECKS] if failed else []

    def messages(self, outcome: CheckOutcome) -> list[str]:
        return [check.message for check in self.checks if check.outcome is outcome]

    @property
    def failures(self) -> list[str]:
        return [*self.messages(CheckOutcome.FAIL), *self.shortfalls]


_CHECKED: StoredCache[tuple[Check, ...]] = StoredCache("checks", tuple[Check, ...])
_AGAINST_GIVEN: StoredCache[str] = StoredCache("against given", str)


def validate_locally(reply: str, context: TurnContext, authored: bool) -> Validation:
    """By the quick checks alone."""
    return _scored(quick_checks(reply, context, authored), reply, context)


async def bars_of(reply: str, context: TurnContext, model_set: ModelSet) -> list[CheckName]:
    """The checks that keep these words of a model's from the player. No judge is asked."""
    return _scored(await _checked(reply, context, False, model_set), reply, context).bars


async def failed_as_invention(
    reply: str, sentence: str, context: TurnContext, model_set: ModelSet
) -> Validation:
    failed = failed_check(CheckName.INVENTION, unsupported(sentence), invention_feedback(context), context)
    checks = await _checked(reply, context, False, model_set)
    return _scored(tuple(failed if one.name is failed.name else one for one in checks), reply, context)


async def _checked(
    reply: str, context: TurnContext, authored: bool, model_set: ModelSet
) -> tuple[Check, ...]:
    reworded = model_set.actor.small and context.question.reply is None
    language = language_of(reply)
    step, warmed = ("checks", language), _warmed(context.character)

    def check() -> tuple[Check, ...]:
        if authored:
            checks = quick_checks(reply, context, authored)
        else:
            models = inferring(model_set.models)
            checks = quick_checks(reply, context, authored, models(language))
            checks = check_with_models(checks, reply, context, models, reworded)
            if reply.strip():
                warmed.add(step)
        return with_times_checked(checks, reply, context) if reworded else checks

    line = (line_to_say(context),) if reworded else None
    words = context.asked + reply
    readers = () if authored else models_for(words, model_set.models)
    key = (reply, authored or await _given(reply, context), line, _earlier(context), readers)
    is_by_ready_rules = authored or (step in warmed and not any(readers))
    return await _CHECKED.in_thread(key, check, is_by_ready_rules and is_quick_to_read(words))


@per_character
def _warmed(character: Character) -> set[tuple[str, Language]]:
    """The steps that have read an actor's reply, by language. The first is slow, as it compiles patterns."""
    return set()


def _earlier(context: TurnContext) -> Hashable:
    """The cache key for a context. A check that reads more of one must add it here."""
    words, state = context.composition, context.state
    return (
        context.character.fingerprint,
        (context.asked, context.question.words, context.shown.state, state.unlocked, state.broken),
        (tuple(context.must_say), context.keeps),
        tuple((answer.entry.id, answer.line) for answer in context.answers),
        (context.has_short_answer, context.is_unanswered),
        key_part((words.vocabulary, words.required, words.forbidden, context.word_range)),
    )


async def _given(reply: str, context: TurnContext) -> Hashable:
    """The rest of the key, for the checks that only an actor's reply faces.

    Most edits change some text that the actor was given, and few change what is found against those texts.
    So the key holds the findings.
    """
    character, step = context.character, ("given", language_of(reply))
    warmed = _warmed(character)

    def find() -> str:
        found = fingerprint(findings_against_given(reply, context))
        if reply.strip():
            warmed.add(step)
        return found

    texts = tuple(map(key_part, (character.written, *supporting_texts(context))))
    key = (reply, context.asked, context.question.words, character.fingerprint, texts)
    found = await _AGAINST_GIVEN.in_thread(
        key, find, step in warmed and is_quick_to_read(context.asked + reply)
    )
    is_retold = context.answer and context.answer.noticed
    return (found, key_part(context.composition.samples), context.fact, context.recent_replies, is_retold)


def _scored(checks: tuple[Check, ...], reply: str, context: TurnContext) -> Validation:
    rules = context.character.content.skills.validator
    penalties = [rules.checks[check.name].score for check in checks if check.outcome is CheckOutcome.FAIL]
    score = min(penalties, default=rules.pass_score)

    def grade() -> Grade:
        estimated = estimate(reply, context, checks)
        dimensions = _dimensions(estimated.scores, rules)
        overall = _overall(dimensions, rules)
        # However well it is put, a reply that gives no answer stays under every one that does.
        if overall is not None and estimated.answers is not None:
            line = rules.answer_score
            overall = max(overall, line) if estimated.answers else round(overall * line / 100, 6)
        return Grade(dimensions, overall, _band(overall, rules), estimated.checklist, estimated.patterns)

    return Validation(checks, not penalties, score, ScoreBasis.ESTIMATED, grade)


async def validate(
    reply: str, context: TurnContext, prompt: Prompt, authored: bool, model_set: ModelSet
) -> Validation:
    local = _scored(await _checked(reply, context, authored, model_set), reply, context)
    if model_set.judge is None or not local.passed:
        return local
    try:
        assessment = await model_set.judge.assess(judge_request(reply, context, prompt))
    except ModelError as fault:
        return replace(local, basis=ScoreBasis.NOT_JUDGED, judge_fault=str(fault))
    return judged(local, assessment, context.character.content.skills.validator)


def judge_request(reply: str, context: TurnContext, prompt: Prompt) -> JudgeRequest:
    skills = context.character.content.skills
    return JudgeRequest(
        instructions=skills.judge_prompt,
        criteria={dimension: tuple(rule.criteria) for dimension, rule in skills.validator.dimensions.items()},
        direction=joined((*prompt.standing, *prompt.direction, *prompt.closing)),
        state=context.shown.state,
        history=prompt.history,
        question=detective_words(context),
        reply=reply,
    )


def judged(local: Validation, assessment: Assessment, rules: Validator) -> Validation:
    """Apply the weights and the minimums to the judge's scores."""
    dimensions = _dimensions(assessment.scores, rules)
    overall = _overall(dimensions, rules) or 0
    final = round(rules.quick_weight * local.score + (1 - rules.quick_weight) * overall, 6)
    bars = [
        *((name.capitalize(), score, rules.dimensions[name].minimum) for name, score in dimensions.items()),
        ("Overall", overall, rules.minimum_overall),
        ("Final score", final, rules.minimum_final),
    ]
    shortfalls = tuple(
        f"{name} {score:g} is below {least:g}." for name, score, least in bars if score < least
    )

    def grade() -> Grade:
        return local.quality._replace(dimensions=dimensions, overall=overall, band=_band(overall, rules))

    return Validation(
        local.checks, not shortfalls, final, ScoreBasis.JUDGED, grade, shortfalls, assessment.reasons
    )


def _dimensions(scores: Mapping[Dimension, Mapping[str, float]], rules: Validator) -> dict[Dimension, float]:
    """Average each dimension's criteria by weight, leaving out those with no score."""
    means = {
        name: _mean([(score, rule.criteria.get(Text(key), 0)) for key, score in scores.get(name, {}).items()])
        for name, rule in rules.dimensions.items()
    }
    return {name: mean for name in Dimension if (mean := means[name]) is not None}


def _overall(dimensions: Mapping[Dimension, float], rules: Validator) -> float | None:
    return _mean([(score, rules.dimensions[name].weight) for name, score in dimensions.items()])


def _mean(weighted: list[tuple[float, float]]) -> float | None:
    total = sum(weight for _, weight in weighted)
    return round(sum(score * weight for score, weight in weighted) / total, 6) if total else None


def _band(overall: float | None, rules: Validator) -> str:
    reached = [name for name, least in rules.bands.items() if overall is not None and overall >= least]
    return str(max(reached, key=rules.bands.__getitem__, default=""))
