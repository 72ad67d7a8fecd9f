"""Estimate whether a reply shows the state that the suspect is in."""

from studio.engine.quality.findings import Criterion, Findings, Pattern, PatternName, quoted, saturating, tick
from studio.engine.turn_context import TurnContext
from studio.language.text import Style, in_language, markers_in

# How far a reply may lie from the emotion's hostility or cooperation, on their scale of 0 to 1.
_TOLERANCE = 0.5
# An emotion's setting is high from here up, and low from as far below 1.
_HIGH = 0.7
_STAMMERING = 4


def measure(style: Style, context: TurnContext) -> Findings:
    # A scripted line outranks the emotion: a climbdown is meek in any state.
    if context.must_say or style.language is None:
        return Findings({}, [], [])
    listed = (marker for layer in context.composition.layers for marker in layer.markers)
    markers = in_language(listed, style.language)
    marked = markers_in(markers, style.speech)
    hostility, cooperation = map(context.composition.share, ("hostility", "cooperation_level"))
    heat = None if hostility is None else _hostility(style, hostility) - hostility
    help_given = None if cooperation is None else _cooperation(style, cooperation) - cooperation
    tone, stance = _wrong_tone(style, context, heat), _wrong_stance(style, help_given)
    # A stray sign of the right state does not redeem a reply that shows another.
    signs = 0 if tone or stance else len(marked) + _signs(style, context)
    return Findings(
        {
            "tone_match": None if heat is None else 1 - abs(heat),
            "cooperation_level": None if help_given is None else 1 - abs(help_given),
            "emotional_markers": saturating(signs) if markers or signs else None,
        },
        [
            tick(Criterion.STATE, None if heat is None and not tone else not (tone or stance), "wrong mood"),
            tick(
                Criterion.COOPERATION,
                None if help_given is None else not stance,
                "too helpful" if help_given and help_given > 0 else "too unhelpful",
            ),
        ],
        [_mismatch(tone or stance, context)],
    )


def _hostility(style: Style, expected: float) -> float:
    """Measure hostility. Threats and insults count for more than refusals, shouts and counter-questions."""
    sharpness = 0.5 * len(style.refusing) + 0.5 * min(style.exclamations, 2) + 0.25 * min(style.questions, 2)
    softness = 0.5 * (len(style.willing) + len(style.courteous) + len(style.hesitant))
    # A reply with no cue may be cold fury as well as calm, so it gets half the benefit of the doubt.
    return _leaning(expected / 2, len(style.hostile) + sharpness - softness)


def _cooperation(style: Style, expected: float) -> float:
    """Measure cooperation. A plain answer lies halfway from the middle of the scale to what was expected."""
    lean = len(style.willing) + 0.5 * len(style.courteous) - len(style.refusing) - len(style.hostile)
    return _leaning((0.5 + expected) / 2, lean)


def _leaning(plain: float, cues: float) -> float:
    """Move a score from `plain` toward 1 by the cues for a quality, and toward 0 by those against it."""
    end = 1 if cues > 0 else 0
    return plain + (end - plain) * saturating(abs(cues), first=0.5)


def _signs(style: Style, context: TurnContext) -> int:
    """Collect the emotion's own markers, and the cues that suit its settings."""
    hostility, cooperation, directness = (
        context.composition.share(name) for name in ("hostility", "cooperation_level", "directness")
    )
    signs = 0
    if hostility is not None and hostility >= _HIGH:
        signs += len(style.hostile) + style.exclamations
    if cooperation is not None and cooperation >= _HIGH:
        signs += len(style.willing) + len(style.courteous) + bool(style.particulars)
    if cooperation is not None and 1 - cooperation >= _HIGH:
        signs += len(style.refusing) + style.questions
    if directness is not None and directness < 0.5:
        signs += len(style.hesitant) + style.pauses
    return signs


def _wrong_tone(style: Style, context: TurnContext, heat: float | None) -> str:
    """Describe a wrong tone, if there is a word to quote for it."""
    if heat is not None and heat >= _TOLERANCE and style.hostile:
        return f"too hostile: {quoted(style.hostile)}"
    is_blunt = (context.composition.share("directness") or 0) >= _HIGH
    may_falter = context.composition.value("allow_fragmented_sentences")
    if is_blunt and not may_falter and style.hesitant and len(style.hesitant) + style.pauses >= _STAMMERING:
        return f"too hesitant: {quoted(style.hesitant)}"
    return ""


def _wrong_stance(style: Style, help_given: float | None) -> str:
    if help_given is None or abs(help_given) < _TOLERANCE:
        return ""
    if help_given > 0:
        return f"too helpful: {quoted((*style.willing, *style.courteous))}"
    return f"too unhelpful: {quoted((*style.refusing, *style.hostile))}"


def _mismatch(fault: str, context: TurnContext) -> Pattern | None:
    if not fault:
        return None
    state = context.shown.state
    source = context.character.emotion(state).source("guidelines")
    hint = f"Sharpen the guidelines of {state}."
    return Pattern(PatternName.MISMATCH, f"For {state} it is {fault}.", hint, source)
