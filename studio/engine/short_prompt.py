"""The prompt for a small model, which follows the last instruction that it read and little else.

It is given one thing to say, after the question. It is told nothing that it must keep to itself, and sees no
earlier turn, because it would repeat its last reply in place of the new one.
"""

from collections.abc import Iterator

from studio.engine import secrets
from studio.engine.layers import LayerKind
from studio.engine.moment import Moment
from studio.engine.prompt import DETECTIVE, FRAME, SCRIPT, Line, Prompt, asked_lines, frame_line, worded_line
from studio.engine.rewording import line_to_say
from studio.language.claims.times import clock_times
from studio.language.phrases import phrases_in
from studio.language.sentences import in_language
from studio.language.words import main_words
from studio.schema.phrasing import in_quotes
from studio.schema.ports import Exchange
from studio.schema.terms import QuestionType
from studio.schema.text import NOWHERE, Text

_REHEARSED = ("question", "line", "word", "reply")


def write_short_prompt(moment: Moment) -> Prompt:
    standing, direction, asked = (tuple(part(moment)) for part in (_standing, _direction, _asked))
    return Prompt(standing, tuple(_rehearsal(moment)), direction, asked, direction_last=True)


def _standing(moment: Moment) -> Iterator[Line]:
    """Whatever else it is told here, it sooner or later recites."""
    yield frame_line(moment, "short_role", NAME=moment.character.suspect.name)
    for layer in moment.composition.layers:
        prose = (text for label, texts in layer.standing if not label for text in texts)
        if layer.kind is LayerKind.ARCHETYPE and (definition := next(filter(None, prose), None)):
            yield Line(" ".join(definition.split()), layer.name, definition.source)


def _rehearsal(moment: Moment) -> Iterator[Exchange]:
    """It learns what is wanted from seeing it done."""
    wording = moment.character.content.skills.wording
    for number in (1, 2):
        asked, line, word, reply = (wording.line(f"rehearsal_{number}_{part}") for part in _REHEARSED)
        told = (wording.line("short_say", TEXT=line), wording.line("short_words", TEXT=f"“{word}”"))
        yield Exchange("\n".join((asked, *told)), str(reply))


def _asked(moment: Moment) -> Iterator[Line]:
    """It goes along with whatever a question takes for granted, so it never reads one that leads."""
    for line in asked_lines(moment):
        if line.layer == DETECTIVE and _leads(moment):
            ways = moment.answer.entry.asked if moment.answer else ()
            is_plain = ways and moment.type is not QuestionType.ACCUSATION
            yield (
                Line(str(ways[0]), SCRIPT, ways[0].source)
                if is_plain
                else frame_line(moment, "short_pressed")
            )
        elif line.layer != FRAME:
            yield line


def _leads(moment: Moment) -> bool:
    hidden = " ".join(secret.fact for secret in secrets.locked(moment.state, moment.character))
    return moment.type is QuestionType.ACCUSATION or bool(
        main_words(moment.question.words) & main_words(hidden)
    )


def _direction(moment: Moment) -> Iterator[Line]:
    line = line_to_say(moment)
    if line is None:
        yield frame_line(moment, "no_topic")
    else:
        source = line.source if isinstance(line, Text) else NOWHERE
        yield worded_line(moment, "short_say", SCRIPT, source, TEXT=" ".join(line.split()))
    # Unless it is told to say them, it rounds these to the hour.
    times = [wording for minutes, wording in clock_times(line or "").items() if minutes % 60]
    if words := [*moment.keeps, *times, *([] if moment.must_say else _words_to_use(moment, line or ""))]:
        yield frame_line(moment, "short_words", TEXT=in_quotes(words))


def _words_to_use(moment: Moment, line: str) -> list[str]:
    """One word from each list that a check looks at: the one that the line has, or else the next in turn."""
    chosen: list[str] = []
    for listed in (moment.composition.required, moment.composition.vocabulary):
        words = in_language(listed, moment.character.content.language)
        if words and not phrases_in(words, " ".join(chosen)):
            chosen.append(next(iter(phrases_in(words, line)), words[moment.state.turn % len(words)]))
    return chosen
