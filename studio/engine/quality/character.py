"""Estimate whether a reply sounds like its own archetype, or like another."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from studio.engine.quality.findings import Criterion, Findings, Pattern, PatternName, quoted, saturating, tick
from studio.engine.turn_context import TurnContext
from studio.language.text import Style, in_language, phrases_in
from studio.schema.archetypes import Manner
from studio.schema.content import Content
from studio.schema.terms import Language

# Anyone may use one word of another trade. Drift takes this many more than their own.
_DRIFT_LEAD = 2
# A reply with no telling word either way scores the first over the second.
_PRIOR_OWN, _PRIOR_ALL = 1.5, 2


class _Rival(NamedTuple):
    name: str
    phrases: Sequence[str]


def measure(style: Style, context: TurnContext) -> Findings:
    character, language = context.character, style.language
    vocabulary = in_language(context.composition.vocabulary, language)
    used = phrases_in(vocabulary, style.speech)
    # A scripted line outranks the vocabulary and a short one has no room for it, so they can only gain by it.
    has_vocabulary = bool(used or (vocabulary and not context.must_say and not context.has_short_answer))

    phrases = [phrase for manner in character.manners for phrase in _phrases(manner, language)]
    own = {*used, *phrases_in(phrases, style.speech)}
    rival = _closest_rival(style, context, [*vocabulary, *phrases])
    drift = _drift(style, context, len(own), rival)
    likeness = (len(own) + _PRIOR_OWN) / (len(own) + len(rival.phrases) + _PRIOR_ALL)
    has_manner = bool(phrases or drift)
    return Findings(
        {
            "vocabulary_match": saturating(len(used)) if has_vocabulary else None,
            "speech_pattern_match": (0 if style.out_of_role else likeness) if has_manner else None,
        },
        [
            tick(Criterion.VOCABULARY, bool(used) if has_vocabulary else None, "none of their words"),
            tick(Criterion.SPEECH_PATTERN, not drift if has_manner else None, "not their voice"),
        ],
        [drift],
    )


def _drift(style: Style, context: TurnContext, own: int, rival: _Rival) -> Pattern | None:
    character = context.character
    archetype = character.archetype
    if style.out_of_role:
        message = f"The model steps out of the role: {quoted(style.out_of_role)}."
        hint = "Say more firmly who they are."
        return Pattern(PatternName.DRIFT, message, hint, character.manner_source("definition", "personality"))
    if len(rival.phrases) - own < _DRIFT_LEAD or not character.has_archetypes_speech:
        return None
    message = f"It sounds more like the {rival.name}: {quoted(rival.phrases)}."
    hint = f"Give the {archetype.name or archetype.stem} more words of their own."
    return Pattern(PatternName.DRIFT, message, hint, archetype.source("vocabulary"))


def _closest_rival(style: Style, context: TurnContext, own: Sequence[str]) -> _Rival:
    """Find the other archetype that it sounds most like, ignoring words that the turn brought up."""
    content = context.character.content
    subject = [
        context.question.words,
        *(content.evidence(evidence).label for evidence in context.question.evidence),
        *context.must_say,
        *(answer.line for answer in context.answers),
    ]
    closest = _Rival("", ())
    rivals, of_any = _archetypes(content, style.language)
    said = set(phrases_in(of_any, style.speech))
    for rival in rivals if said else ():
        if len(heard := list(filter(said.__contains__, rival.phrases))) > len(closest.phrases):
            excused = {*own, *(phrase for text in subject for phrase in phrases_in(heard, text))}
            telling = [phrase for phrase in heard if phrase not in excused]
            closest = max(closest, _Rival(rival.name, telling), key=lambda found: len(found.phrases))
    return closest


@lru_cache(maxsize=2)
def _archetypes(content: Content, language: Language | None) -> tuple[list[_Rival], tuple[str, ...]]:
    """Return each archetype with its phrases, and the phrases of them all."""
    distinct = {archetype.file: archetype for archetype in content.skills.archetypes.values()}
    rivals = [_Rival(each.name or each.stem, _phrases(each, language)) for each in distinct.values()]
    return rivals, tuple(dict.fromkeys(phrase for rival in rivals for phrase in rival.phrases))


def _phrases(manner: Manner, language: Language | None) -> list[str]:
    written = (*manner.vocabulary.primary, *manner.vocabulary.secondary, *manner.characteristic_phrases)
    return in_language(dict.fromkeys(written), language)
