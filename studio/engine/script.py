"""Gather the authored lines that bear on a turn, for the understudy to perform."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from studio.engine import secrets
from studio.engine.banned_phrases import allowed_lines, allowed_script
from studio.engine.character import Character
from studio.engine.layers import excuses, filled
from studio.engine.memories import ActiveMemory
from studio.engine.turn_context import TurnContext, pressure
from studio.language.questions import LineKind
from studio.language.text import spoken_line
from studio.schema.archetypes import Manner, Reactions
from studio.schema.layers import MemoryType
from studio.schema.ports import Script
from studio.schema.records import BLANK
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text

_HESITATIONS = Text("hesitation_markers")


def write_script(context: TurnContext) -> Script:
    character, state, answer = context.character, context.shown.state, context.answer
    emotion = character.emotion(state)
    manners = character.manners
    voices = [manner.speech_patterns[state] for manner in manners if state in manner.speech_patterns]
    own = [voice.reactions for voice in voices]
    situation = situation_of(context)
    labels = [option.label for option in context.reading.options]
    # Once they have confessed, nothing is left to evade.
    active = () if context.may_confess else context.active
    caught = [m for m in active if m.memory.kind is MemoryType.CONTRADICTION and context.just_caught]
    borrowed = answer and not answer.broken and answer.entry.says and state not in answer.entry.says
    script = Script(
        language=character.content.language,
        min_words=context.word_range.least if context.word_range else None,
        max_words=context.word_range.most if context.word_range else None,
        words_wanted=context.words_wanted,
        reveals=tuple(context.must_say) if context.revealed else (),
        answers=_answers(context),
        verbatim=bool(context.must_say),
        repeated=answer is not None and answer.noticed,
        outbursts=_flat(m.memory.examples for m in active if m.name == context.just_fired),
        excuses=_flat(filled(excuses(memory), memory.placeholders) for memory in caught),
        stock_replies=_naming(_repertoire(character, state, situation), labels),
        stock_in_voice=bool(allowed_lines(_stock(own, situation), character.content)),
        brief=context.is_brief or (situation == "unknown" and not answer),
        offers=_naming(_repertoire(character, state, "offer"), labels) if len(labels) == 1 else (),
        again_openers=_repertoire(character, state, "again"),
        hesitations=tuple(emotion.universal_patterns.get(_HESITATIONS, ())) if borrowed else (),
        memory_asides=_flat(_asides(memory) for memory in active if memory.turns_left is not None),
        own_asides=()
        if context.may_confess
        else _own_asides(context, manners, _flat(v.patterns for v in voices)),
        avoid=(
            *context.composition.forbidden,
            *_flat(s.tells for s in secrets.locked(context.state, character)),
        ),
        said=context.recent_replies,
        turn=context.state.turn,
    )
    return allowed_script(script, character.content)


@lru_cache(maxsize=256)
def stock_replies(character: Character, state: State, situation: str) -> tuple[str, ...]:
    """The suspect's own lines for a situation or, failing those, their archetype's or the neutral ones."""
    return next(filter(None, _stock_by_layer(character, state, situation)), ())


@lru_cache(maxsize=256)
def _repertoire(character: Character, state: State, situation: str) -> tuple[str, ...]:
    """Their own lines and then their archetype's or, with neither, the neutral ones."""
    *theirs, neutral = _stock_by_layer(character, state, situation)
    # An archetype has few openers, and a question may be repeated many times.
    is_topped_up = situation == "again" and character.has_archetypes_speech
    return tuple(dict.fromkeys(_flat((*theirs, neutral) if is_topped_up else theirs))) or neutral


def _stock_by_layer(character: Character, state: State, situation: str) -> list[tuple[str, ...]]:
    """The lines of their voice, of their archetype and of the emotion."""
    voices = (manner.speech_patterns.get(state) for manner in character.manners)
    theirs = [_stock([voice.reactions], situation) for voice in voices if voice]
    neutral = getattr(character.emotion(state).reactions, situation, ())
    return [*(allowed_lines(lines, character.content) for lines in theirs), _flat([neutral])]


def _answers(context: TurnContext) -> tuple[str, ...]:
    if context.must_say:
        return (" ".join(context.must_say),)
    answer = context.answer
    if context.is_resigned:
        return ()
    if not answer or answer.detail is not None:
        return _flat([[answer.detail or BLANK if answer else context.fact]])
    return () if answer.broken else _flat([(answer.line, *answer.entry.again)])


def situation_of(context: TurnContext) -> str:
    """Name the stock replies that suit the turn."""
    reading = context.reading
    if context.is_resigned:
        return "confessed"
    if context.type is QuestionType.ACCUSATION:
        return reading.manner or "accusation"
    if context.type.soothes:
        return "sympathy"
    if (context.question.evidence or reading.evidence) and not context.answer:
        return "evidence"
    if context.just_caught:
        return "challenge"
    if reading.kind is LineKind.UNCLEAR:
        return "ask_back"
    if context.type is QuestionType.SMALL_TALK:
        return reading.manner or "small_talk"
    if context.type is not QuestionType.NEUTRAL:
        return "challenge"
    return "no_more" if reading.kind is LineKind.FOLLOW_UP else "unknown"


def _naming(lines: Sequence[str], labels: Sequence[str]) -> tuple[str, ...]:
    """Fill in the topics that they ask between or offer."""
    values = dict(zip(("FIRST", "SECOND") if len(labels) > 1 else ("SUBJECT",), labels, strict=False))
    return tuple(spoken_line(line, values) if labels and isinstance(line, Text) else line for line in lines)


def _own_asides(context: TurnContext, manners: Sequence[Manner], patterns: Sequence[str]) -> tuple[str, ...]:
    """List their asides: those under pressure, then their usual phrases and always-on memories by turns."""
    tactic, pressed = context.character.tactic, pressure(context.character, context.state)
    under_pressure = filled(tactic.pressure.phrases, pressed) if tactic and pressed is not None else []
    usual = patterns or _flat(manner.characteristic_phrases for manner in manners)
    on_their_mind = _flat(_asides(memory) for memory in context.active if memory.turns_left is None)
    in_turn = (usual, on_their_mind) if context.state.turn % 2 else (on_their_mind, usual)
    return _flat((under_pressure, *in_turn))


def _asides(active: ActiveMemory) -> list[Text]:
    return filled(active.memory.phrases, active.placeholders)


def _stock(reactions: Sequence[Reactions], situation: str) -> tuple[str, ...]:
    return _flat(getattr(lines, situation) for lines in reactions)


def _flat(groups: Iterable[Sequence[str]]) -> tuple[str, ...]:
    return tuple(filter(None, chain.from_iterable(groups)))
