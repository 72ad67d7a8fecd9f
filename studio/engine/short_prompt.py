"""The prompt for a small model, which follows the last instruction that it read and little else.

It is given one thing to say, after the question. It is told nothing that it must keep to itself, and sees no
earlier turn, because it would repeat its last reply in place of the new one.
"""

from collections.abc import Iterator

from studio.engine import secrets
from studio.engine.layers import LayerKind
from studio.engine.prompt import (
    DETECTIVE,
    FRAME,
    SCRIPT,
    Prompt,
    PromptLine,
    asked_lines,
    frame_line,
    worded_line,
)
from studio.engine.rewording import line_to_say
from studio.engine.turn_context import TurnContext
from studio.language.claims import clock_times
from studio.language.text import in_language, main_words, phrases_in
from studio.schema.phrasing import in_quotes
from studio.schema.ports import Exchange
from studio.schema.terms import QuestionType
from studio.schema.text import NOWHERE, Text

_REHEARSED = ("question", "line", "word", "reply")


def write_short_prompt(context: TurnContext) -> Prompt:
    standing, direction, asked = (tuple(part(context)) for part in (_standing, _direction, _asked))
    return Prompt(standing, tuple(_rehearsal(context)), direction, asked, direction_last=True)


def _standing(context: TurnContext) -> Iterator[PromptLine]:
    """Whatever else it is told here, it sooner or later recites."""
    yield frame_line(context, "short_role", NAME=context.character.suspect.name)
    for layer in context.composition.layers:
        prose = (text for label, texts in layer.standing if not label for text in texts)
        if layer.kind is LayerKind.ARCHETYPE and (definition := next(filter(None, prose), None)):
            yield PromptLine(" ".join(definition.split()), layer.name, definition.source)


def _rehearsal(context: TurnContext) -> Iterator[Exchange]:
    """It learns what is wanted from seeing it done."""
    wording = context.character.content.skills.wording
    for number in (1, 2):
        asked, line, word, reply = (wording.line(f"rehearsal_{number}_{part}") for part in _REHEARSED)
        told = (wording.line("short_say", TEXT=line), wording.line("short_words", TEXT=f"“{word}”"))
        yield Exchange("\n".join((asked, *told)), str(reply))


def _asked(context: TurnContext) -> Iterator[PromptLine]:
    """It goes along with whatever a question takes for granted, so it never reads one that leads."""
    for line in asked_lines(context):
        if line.layer == DETECTIVE and _leads(context):
            ways = context.answer.entry.asked if context.answer else ()
            is_plain = ways and context.type is not QuestionType.ACCUSATION
            yield (
                PromptLine(str(ways[0]), SCRIPT, ways[0].source)
                if is_plain
                else frame_line(context, "short_pressed")
            )
        elif line.layer != FRAME:
            yield line


def _leads(context: TurnContext) -> bool:
    hidden = " ".join(secret.fact for secret in secrets.locked(context.state, context.character))
    return context.type is QuestionType.ACCUSATION or bool(
        main_words(context.question.words) & main_words(hidden)
    )


def _direction(context: TurnContext) -> Iterator[PromptLine]:
    line = line_to_say(context)
    if line is None:
        yield frame_line(context, "no_topic")
    else:
        source = line.source if isinstance(line, Text) else NOWHERE
        yield worded_line(context, "short_say", SCRIPT, source, TEXT=" ".join(line.split()))
    # Unless it is told to say them, it rounds these to the hour.
    times = [wording for minutes, wording in clock_times(line or "").items() if minutes % 60]
    if words := [*context.keeps, *times, *([] if context.must_say else _words_to_use(context, line or ""))]:
        yield frame_line(context, "short_words", TEXT=in_quotes(words))


def _words_to_use(context: TurnContext, line: str) -> list[str]:
    """One word from each list that a check looks at: the one that the line has, or else the next in turn."""
    chosen: list[str] = []
    for listed in (context.composition.required, context.composition.vocabulary):
        words = in_language(listed, context.character.content.language)
        if words and not phrases_in(words, " ".join(chosen)):
            chosen.append(next(iter(phrases_in(words, line)), words[context.state.turn % len(words)]))
    return chosen
