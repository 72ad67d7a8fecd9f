"""The prompt for a small model, which follows the last instruction that it read and little else.

It is given one thing to say, after the question. It is told nothing that it must keep to itself.
"""

from collections.abc import Iterator

from studio.engine.layers import Layer, LayerKind
from studio.engine.moment import Moment
from studio.engine.prompt import (
    CASE,
    DETECTIVE,
    FRAME,
    SCRIPT,
    Line,
    Prompt,
    asked_lines,
    fitted,
    frame_line,
    worded_line,
)
from studio.engine.script import write_script
from studio.language.phrases import phrases_in
from studio.language.sentences import language_of, sentences
from studio.schema.terms import QuestionType
from studio.schema.text import NOWHERE, Text

_TURNS_KEPT = 4
_TURNS_DROPPED_AT_ONCE = 4
"""Each drop makes the model read what is left again, so drops are few and large."""


def write_short_prompt(moment: Moment, max_tokens: int | None = None) -> Prompt:
    history = moment.state.history
    forgotten = max(len(history) - _TURNS_KEPT // 2, 0) // _TURNS_DROPPED_AT_ONCE * _TURNS_DROPPED_AT_ONCE
    prompt = Prompt(
        tuple(_standing(moment)),
        history[forgotten:],
        tuple(_direction(moment)),
        tuple(_asked(moment)),
        direction_last=True,
    )
    return prompt if max_tokens is None else fitted(prompt, moment, max_tokens)


def _standing(moment: Moment) -> Iterator[Line]:
    suspect, victim = moment.character.suspect, moment.character.content.case.victim.name
    yield frame_line(moment, "short_role", NAME=suspect.name)
    if victim:
        yield worded_line(moment, "victim", CASE, victim.source, NAME=victim, TEXT="")
    if suspect.bio:
        yield worded_line(moment, "short_bio", CASE, suspect.bio.source, NAME=suspect.name, TEXT=suspect.bio)
    for layer in reversed(moment.composition.layers):
        if layer.kind is not LayerKind.TACTIC:
            yield from _opening(layer)


def _direction(moment: Moment) -> Iterator[Line]:
    line = _line_to_say(moment)
    if tones := moment.composition.settings.get("tone"):
        yield worded_line(moment, "tone", tones[0].layer.name, tones[0].bid.source, TEXT=tones[0].bid.value)
    if line is None:
        yield frame_line(moment, "no_topic")
    else:
        source = line.source if isinstance(line, Text) else NOWHERE
        name = moment.character.suspect.name
        yield worded_line(moment, "short_say", SCRIPT, source, NAME=name, TEXT=" ".join(line.split()))
    if not moment.must_say and (words := _words_to_use(moment, line or "")):
        yield frame_line(moment, "short_words", TEXT=", ".join(f"“{word}”" for word in words))


def _opening(layer: Layer) -> Iterator[Line]:
    prose = (text for label, texts in layer.standing if not label for text in texts)
    if first := next(filter(None, prose), None):
        yield Line(" ".join(sentences(first)[:2]), layer.name, first.source)


def _asked(moment: Moment) -> Iterator[Line]:
    """It goes along with whatever a question takes for granted, so it never reads a charge."""
    for line in asked_lines(moment):
        if line.layer == DETECTIVE and moment.type is QuestionType.ACCUSATION and not moment.must_say:
            yield frame_line(moment, "short_accused")
        elif line.layer != FRAME:
            yield line


def _line_to_say(moment: Moment) -> str | None:
    if len(moment.must_say) == 1:
        return moment.must_say[0]
    script = write_script(moment)
    lines = script.answers or script.outbursts or script.excuses or script.stock_replies
    if script.answers and not script.repeated:
        return lines[0]
    return lines[moment.state.turn % len(lines)] if lines else None


def _words_to_use(moment: Moment, line: str) -> list[str]:
    """One word from each list that a check looks at: the one that the line has, or else the next in turn."""
    chosen: list[str] = []
    for listed in (moment.composition.required, moment.composition.vocabulary):
        words = [word for word in listed if language_of(word) is moment.character.content.language]
        if words and not phrases_in(words, " ".join(chosen)):
            chosen.append(next(iter(phrases_in(words, line)), words[moment.state.turn % len(words)]))
    return chosen
