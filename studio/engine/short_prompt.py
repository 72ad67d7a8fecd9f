"""The prompt for a small model, which follows the last instruction that it read and little else.

It is given one thing to say, after the question. It is told nothing that it must keep to itself, and sees no
earlier turn, because it would repeat its last reply in place of the new one.
"""

from collections.abc import Iterator, Sequence

from studio.engine import secrets
from studio.engine.layers import LayerKind
from studio.engine.prompt import Prompt, asked_lines
from studio.engine.prompt_lines import DETECTIVE, FRAME, SCRIPT, PromptLine, frame_line, worded_line
from studio.engine.quick_checks import Check, failed_check
from studio.engine.script import write_script
from studio.engine.turn_context import TurnContext
from studio.language.claims import clock_times
from studio.language.text import in_language, main_words, phrases_in
from studio.schema.phrasing import in_quotes
from studio.schema.ports import Exchange
from studio.schema.terms import QuestionType
from studio.schema.text import NOWHERE, Text
from studio.schema.validator import CheckMode, CheckName

_EXAMPLE_PARTS = ("question", "line", "word", "reply")


def write_short_prompt(context: TurnContext) -> Prompt:
    standing, direction, asked = (tuple(part(context)) for part in (_standing, _direction, _asked))
    return Prompt(standing, tuple(_examples(context)), (), asked, direction)


def _standing(context: TurnContext) -> Iterator[PromptLine]:
    """The role, and their first trait or else the archetype's definition. A small model recites any more."""
    suspect = context.character.suspect
    yield frame_line(context, "short_role", NAME=suspect.name)
    kind, key = (LayerKind.VOICE, "personality") if any(suspect.personality) else (LayerKind.ARCHETYPE, "")
    for layer in (layer for layer in context.composition.layers if layer.kind is kind):
        prose = (text for label, texts in layer.standing if label == key for text in texts)
        told = map(context.without_secrets, prose) if key else prose
        if line := next(filter(None, told), None):
            yield PromptLine(" ".join(line.split()), layer.name, line.source)


def _examples(context: TurnContext) -> Iterator[Exchange]:
    """Two worked examples, which show a small model what is wanted."""
    wording = context.character.content.skills.wording
    for number in (1, 2):
        asked, line, word, reply = (wording.line(f"rehearsal_{number}_{part}") for part in _EXAMPLE_PARTS)
        told = (wording.line("short_say", TEXT=line), wording.line("short_words", TEXT=f"“{word}”"))
        yield Exchange("\n".join((asked, *told)), str(reply))


def _asked(context: TurnContext) -> Iterator[PromptLine]:
    """The question, with a leading one replaced, since a small model accepts whatever it assumes."""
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
        yield worded_line(context.character, "short_say", SCRIPT, source, TEXT=" ".join(line.split()))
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


def line_to_say(context: TurnContext) -> str | None:
    if len(context.must_say) == 1:
        return context.must_say[0]
    if context.must_say:
        return " ".join(context.must_say)
    script = write_script(context)
    lines = script.answers or script.outbursts or script.excuses or script.stock_replies
    if script.answers and not script.repeated:
        return lines[0]
    line = lines[context.state.turn % len(lines)] if lines else None
    return f"{line} {script.offers[0]}" if line and script.offers else line


def with_times_checked(checks: Sequence[Check], reply: str, context: TurnContext) -> tuple[Check, ...]:
    """Fail a reply that names a time which its line does not."""
    # A small model rounds "a quarter past nine" to "nine": too near to contradict, but it spoils an alibi.
    mode = context.character.content.skills.validator.checks[CheckName.TESTIMONY].mode
    given = clock_times(line_to_say(context) or "")
    made_up = [wording for time, wording in clock_times(reply).items() if time not in given]
    if not made_up or mode is CheckMode.OFF:
        return tuple(checks)
    message = f"It names a time that its line does not: “{made_up[0]}”."
    changed = failed_check(CheckName.TESTIMONY, message, "retry_testimony", context)
    return (*(check for check in checks if check.name is not CheckName.TESTIMONY), changed)
