"""Score a reply: the quick checks first, then the judge if there is one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from studio.engine.guard import guarded
from studio.engine.moment import Moment
from studio.engine.prompt import Prompt, detective_words, joined
from studio.engine.quality import estimate
from studio.engine.quality.findings import Pattern, Tick
from studio.engine.quick_checks import STYLE_CHECKS, Check, Outcome, quick_checks
from studio.engine.recall import Recall, reader_of
from studio.engine.rewording import line_to_say, with_times_checked
from studio.schema.ports import Assessment, ModelError, Submission, Troupe
from studio.schema.text import Text
from studio.schema.validator import CheckName, Dimension, Validator


class Basis(StrEnum):
    ESTIMATED = "estimated"
    JUDGED = "judged"
    NOT_JUDGED = "not judged"


class Grade(NamedTuple):
    dimensions: Mapping[Dimension, float]
    overall: float | None
    band: str
    checklist: tuple[Tick, ...]
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Validation:
    checks: tuple[Check, ...]
    passed: bool
    score: float
    basis: Basis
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
        return any(check.name is name and check.outcome is Outcome.FAIL for check in self.checks)

    @property
    def bars(self) -> list[CheckName]:
        """The failed checks that keep a model's reply from the player: all but those of style."""
        return [name for name in CheckName if name not in STYLE_CHECKS and self.failed(name)]

    def messages(self, outcome: Outcome) -> list[str]:
        return [check.message for check in self.checks if check.outcome is outcome]

    @property
    def failures(self) -> list[str]:
        return [*self.messages(Outcome.FAIL), *self.shortfalls]


_CHECKED: Recall[tuple[Check, ...]] = Recall()


def validate_locally(reply: str, moment: Moment, authored: bool) -> Validation:
    """By the quick checks alone."""
    return _scored(quick_checks(reply, moment, authored), reply, moment)


async def bars_of(reply: str, moment: Moment, troupe: Troupe) -> list[CheckName]:
    """The checks that keep these words of a model's from the player. No judge is asked."""
    return _scored(await _checked(reply, moment, False, troupe), reply, moment).bars


async def _checked(reply: str, moment: Moment, authored: bool, troupe: Troupe) -> tuple[Check, ...]:
    reworded = troupe.actor.small and moment.question.reply is None

    def check() -> tuple[Check, ...]:
        checks = quick_checks(reply, moment, authored)
        if not authored:
            checks = guarded(checks, reply, moment, troupe.models, reworded)
        return with_times_checked(checks, reply, moment) if reworded else checks

    line = (line_to_say(moment),) if reworded else None
    return await _CHECKED.in_thread(
        (reply, authored, line, _held_to(moment), reader_of(reply, troupe.models)), check
    )


def _held_to(moment: Moment) -> Hashable:
    """All that a check may read of a moment. One that reads more must add it here."""
    words, state = moment.composition, moment.state
    return (
        moment.character.fingerprint,
        (moment.asked, moment.shown.state, state.unlocked, state.broken),
        (tuple(moment.must_say), moment.keeps),
        tuple((answer.entry.id, answer.line) for answer in moment.answers),
        (words.vocabulary, words.required, words.forbidden, moment.word_range),
    )


def _scored(checks: tuple[Check, ...], reply: str, moment: Moment) -> Validation:
    rules = moment.character.content.skills.validator
    penalties = [rules.checks[check.name].score for check in checks if check.outcome is Outcome.FAIL]
    score = min(penalties, default=rules.pass_score)

    def grade() -> Grade:
        estimated = estimate(reply, moment, checks)
        dimensions = _dimensions(estimated.scores, rules)
        overall = _overall(dimensions, rules)
        # However well it is put, a reply that gives no answer stays under every one that does.
        if overall is not None and estimated.answers is not None:
            line = rules.answer_score
            overall = max(overall, line) if estimated.answers else round(overall * line / 100, 6)
        return Grade(dimensions, overall, _band(overall, rules), estimated.checklist, estimated.patterns)

    return Validation(checks, not penalties, score, Basis.ESTIMATED, grade)


async def validate(reply: str, moment: Moment, prompt: Prompt, authored: bool, troupe: Troupe) -> Validation:
    local = _scored(await _checked(reply, moment, authored, troupe), reply, moment)
    if troupe.judge is None or not local.passed:
        return local
    skills = moment.character.content.skills
    submission = Submission(
        instructions=skills.judge_prompt,
        criteria={dimension: tuple(rule.criteria) for dimension, rule in skills.validator.dimensions.items()},
        direction=joined((*prompt.standing, *prompt.direction)),
        state=moment.shown.state,
        history=prompt.history,
        question=detective_words(moment),
        reply=reply,
    )
    try:
        return judged(local, await troupe.judge.assess(submission), skills.validator)
    except ModelError as fault:
        return replace(local, basis=Basis.NOT_JUDGED, judge_fault=str(fault))


def judged(local: Validation, assessment: Assessment, rules: Validator) -> Validation:
    """The judge scores the criteria; the weights and the minimums are applied here."""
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
        local.checks, not shortfalls, final, Basis.JUDGED, grade, shortfalls, assessment.reasons
    )


def _dimensions(scores: Mapping[Dimension, Mapping[str, float]], rules: Validator) -> dict[Dimension, float]:
    """Criteria with no score are left out of the weights."""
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
