"""Estimate whether a reply tells as much as its state and its script call for."""

from collections.abc import Sequence

from studio.engine.layers import WordRange
from studio.engine.quality.findings import Criterion, Findings, Pattern, PatternName, quoted, tick, within
from studio.engine.quick_checks import Check, CheckOutcome
from studio.engine.script import write_script
from studio.engine.turn_context import TurnContext
from studio.language.text import (
    Style,
    count_words,
    language_of,
    main_words,
    particulars,
    phrases_in,
    style_of,
)
from studio.schema.phrasing import plural
from studio.schema.validator import CheckName

# The word count check reports any miss. A pattern takes a wide one.
_FAR_OVER, _FAR_UNDER = 1.25, 0.5
# Keeping this share of a line's main words is a full answer, and a fifth of that is no answer.
_FULL_ANSWER, _OFF_TOPIC = 0.5, 0.2
# So many times, amounts and steps make a full account.
_FULL_ACCOUNT = 4
_GUARDED = 0.3


def answers(style: Style, context: TurnContext) -> bool | None:
    """Whether a reply answers its question. None if nothing was asked for, or rules cannot tell."""
    if script := _script(context):
        if _holds(style, script):
            return True
        relevance = _relevance(style, context)
        if style.unknowing and not style_of(script).unknowing and (relevance or 0) < 1:
            return False
        return None if relevance is None else relevance >= _OFF_TOPIC
    if context.answers:
        return None  # They have told all that they know of it.
    is_stock = any(_holds(style, line) for line in write_script(context).stock_replies)
    is_brush_off = is_stock or (style.unknowing and not style.particulars)
    return False if is_brush_off and context.question.words and context.type.seeks_an_answer else None


def measure(style: Style, context: TurnContext, checks: Sequence[Check], on_topic: bool | None) -> Findings:
    count, allowed = count_words(style.speech), _allowed(context)
    relevance, leaks = 0 if on_topic is False else _relevance(style, context), _leaks(checks)
    fit = within(count, *allowed) if allowed else None
    volunteered = _volunteered(style, context)
    return Findings(
        {
            "relevance": relevance,
            # A reply that gives a secret away tells too much at any length.
            "appropriate_detail": 0 if leaks else fit,
            # Rules can see that a reply betrays its part, but not that it is true.
            "truthfulness": 0 if leaks else None,
            "investigative_value": _value(style, context, volunteered),
        },
        [
            tick(
                Criterion.LENGTH,
                None if fit is None else fit == 1,
                "too long" if allowed and count > allowed.most else "too short",
            ),
            tick(Criterion.RELEVANCE, on_topic, "no answer"),
            tick(Criterion.GUILT, None if leaks is None else not leaks, "gives too much away"),
        ],
        [
            _unanswered(context)
            if on_topic is False
            else _wrong_length(count, context) or _too_forthcoming(volunteered, context)
        ],
    )


def _allowed(context: TurnContext) -> WordRange | None:
    """The word range, with no lower end if the topic's written line is under it."""
    allowed = context.word_range
    return allowed._replace(least=1) if allowed and context.has_short_answer else allowed


def _holds(style: Style, line: str) -> bool:
    return " ".join(style_of(line).speech.split()) in " ".join(style.speech.split())


def _script(context: TurnContext) -> str:
    """The written words that the reply is to give. A follow-up is to give only its detail."""
    answers = () if context.is_resigned else context.answers
    lines = [answer.line if answer.detail is None else answer.detail for answer in answers]
    return " ".join(context.must_say or lines or [context.fact])


def _relevance(style: Style, context: TurnContext) -> float | None:
    """Score how much of the scripted answer a reply keeps. None if there is no such answer."""
    script = _script(context)
    wanted = main_words(script) if language_of(script) is style.language else None
    if not wanted:
        return None
    # A brush-off may repeat the question's words, and a short answer may pick out the one that matters.
    asked = main_words(context.question.words)
    wanted, told = wanted - asked or wanted, main_words(style.speech) - (asked if wanted - asked else set())
    share = len(wanted & told) / len(wanted) / _FULL_ANSWER
    is_to_the_point = len(wanted & told) > _FULL_ANSWER * len(told) or any(
        phrases_in(names, script) and phrases_in(names, style.speech)
        for names in ((place.id, *place.names) for place in context.character.content.case.places)
    )
    return min(max(share, _OFF_TOPIC * is_to_the_point), 1)


def _leaks(checks: Sequence[Check]) -> bool | None:
    outcomes = {check.outcome for check in checks if check.name is CheckName.LEAK} - {CheckOutcome.OFF}
    return outcomes != {CheckOutcome.PASS} if outcomes else None


def _volunteered(style: Style, context: TurnContext) -> list[str]:
    """The particulars that neither the script nor the detective brought up."""
    known = {
        cue.casefold() for text in (_script(context), context.question.words) for cue in particulars(text)
    }
    return [cue for cue in style.particulars if cue.casefold() not in known]


def _readiness(context: TurnContext) -> float | None:
    return None if context.must_say else context.composition.share("new_info_probability")


def _value(style: Style, context: TurnContext, volunteered: Sequence[str]) -> float | None:
    """Score a reply's particulars, if any, which help up to the state's readiness to give them."""
    readiness = _readiness(context)
    if readiness is None or not style.particulars:
        return None
    excess = min(len(volunteered) / _FULL_ACCOUNT, 1) - readiness
    return 1 - max(excess, 0) * (1 - readiness)


def _wrong_length(count: int, context: TurnContext) -> Pattern | None:
    allowed = _allowed(context)
    if allowed is None or allowed.least * _FAR_UNDER <= count <= allowed.most * _FAR_OVER:
        return None
    name = PatternName.OVERLOAD if count > allowed.most else PatternName.DROUGHT
    layer, given = context.composition.settings["word_count"][0]
    message = f"{count} {plural(count, 'word')}, far from {context.word_range}."
    return Pattern(name, message, f"Review the reply length of {layer.name}.", given.source)


def _too_forthcoming(volunteered: Sequence[str], context: TurnContext) -> Pattern | None:
    readiness = _readiness(context)
    if readiness is None or readiness > _GUARDED or len(volunteered) < _FULL_ACCOUNT:
        return None
    state = context.shown.state
    message = f"For {state} it volunteers too much: {quoted(volunteered)}."
    source = context.character.emotion(state).source("guidelines")
    return Pattern(PatternName.OVERLOAD, message, f"Tell {state} to hold more back.", source)


def _unanswered(context: TurnContext) -> Pattern:
    if not _script(context):
        source = context.character.suspect.source("testimony")
        return Pattern(
            PatternName.DROUGHT, "The question has no written answer.", "Add a topic for it.", source
        )
    line = (context.must_say or [answer.line for answer in context.answers if answer.line] or [context.fact])[
        0
    ]
    message = "It gives next to nothing of the scripted answer."
    return Pattern(PatternName.DROUGHT, message, "Make the scripted line plainer.", line.source)
