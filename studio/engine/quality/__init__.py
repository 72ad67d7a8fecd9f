"""Estimate by rules the quality criteria that need no judge. Estimates decide nothing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from studio.engine.quality import character, emotion, information, naturalness
from studio.engine.quality.findings import ChecklistEntry, Pattern
from studio.engine.quick_checks import Check
from studio.engine.turn_context import TurnContext
from studio.language.text import style_of
from studio.schema.validator import Dimension

ESTIMATOR_VERSION = 2
"""Raised when a release scores the same reply differently, so that batches are not compared across it."""


class QualityEstimate(NamedTuple):
    scores: Mapping[Dimension, Mapping[str, float]]
    checklist: tuple[ChecklistEntry, ...]
    patterns: tuple[Pattern, ...]
    answers: bool | None = None


def estimate(reply: str, context: TurnContext, checks: Sequence[Check]) -> QualityEstimate:
    if not reply.strip():
        return QualityEstimate({}, (), ())
    style = style_of(reply)
    answers = information.answers(style, context)
    found = {
        Dimension.CHARACTER: character.measure(style, context),
        Dimension.EMOTIONAL: emotion.measure(style, context),
        Dimension.INFORMATION: information.measure(style, context, checks, answers),
        Dimension.NATURAL: naturalness.measure(style, context),
    }
    scores = {
        dimension: {name: 100 * share for name, share in findings.shares.items() if share is not None}
        for dimension, findings in found.items()
    }
    ticks = [tick for findings in found.values() for tick in findings.ticks if tick]
    patterns = [pattern for findings in found.values() for pattern in findings.patterns if pattern]
    traced = tuple(_traced(pattern, reply, context) for pattern in patterns)
    return QualityEstimate(scores, tuple(ticks), traced, answers)


def _traced(pattern: Pattern, reply: str, context: TurnContext) -> Pattern:
    """Point a pattern at the scripted line if the reply is mostly that line, since no direction mends it."""
    said = " ".join(reply.split())
    for line in (*context.must_say, *(answer.line for answer in context.answers)):
        # A model that pads a good line is at fault itself, so the line must be most of the reply.
        if 2 * len(line) > len(said) and " ".join(line.split()) in said:
            return pattern._replace(hint="Reword the scripted line.", source=line.source)
    return pattern
