"""Write a turn's context out as chat messages, in which every line knows its layer, file and line."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate, takewhile
from operator import attrgetter

from studio.engine import statement_index
from studio.engine.character import Character, per_character
from studio.engine.direction import closing_lines
from studio.engine.knowledge import open_testimony, usual_line
from studio.engine.layers import MANNERS, PERSONAL, SAMPLES, Layer, LayerKind, Passage
from studio.engine.prompt_lines import (
    CASE,
    DETECTIVE,
    FRAME,
    SCRIPT,
    PromptLine,
    frame_line,
    joined,
    worded_line,
)
from studio.engine.turn_context import TurnContext
from studio.language.text import estimate_tokens
from studio.schema.phrasing import in_quotes
from studio.schema.ports import Exchange, Message
from studio.schema.text import NOWHERE, Source, Text
from studio.support.cache import ResultCache

_TURNS_DROPPED_AT_ONCE = 8
"""A server reads the whole history again whenever its start changes."""
_LATEST_SHARE = 1 / 8
"""The least of the context that is kept for this turn's message, so that the history's start holds still."""
_TESTIMONY_SHARE = 1 / 3

_STANDING_HEADINGS = {LayerKind.ARCHETYPE: "archetype", LayerKind.VOICE: "voice", LayerKind.TACTIC: "tactic"}
_PASSING_HEADINGS = {
    LayerKind.ARCHETYPE: "manner",
    LayerKind.VOICE: "manner",
    LayerKind.EMOTION: "emotion",
    LayerKind.TACTIC: "tactic_now",
}


_STANDING: ResultCache[tuple[tuple[PromptLine, ...], frozenset[tuple[str, str]]]] = ResultCache(most=64)
_LAYERED: ResultCache[tuple[tuple[PromptLine, ...], tuple[PromptLine, ...]]] = ResultCache(most=64)


@dataclass(frozen=True)
class Prompt:
    """What the preview draws and what the actor is sent."""

    standing: tuple[PromptLine, ...]
    history: tuple[Exchange, ...]
    direction: tuple[PromptLine, ...]
    """What the layers say of this reply."""
    question: tuple[PromptLine, ...]
    closing: tuple[PromptLine, ...]
    """What is to be said."""
    dropped_turns: int = 0
    """Old turns that did not fit, and gave way to their recorded statements."""

    @property
    def latest(self) -> tuple[PromptLine, ...]:
        """This turn's message."""
        return (*self.direction, *self.question, *self.closing)

    @property
    def messages(self) -> tuple[Message, ...]:
        said = [
            m for asked, reply in self.history for m in (Message("user", asked), Message("assistant", reply))
        ]
        last = Message("user", joined(self.latest))
        return (Message("system", joined(self.standing)), *said, last)

    def with_feedback(self, lines: Sequence[PromptLine]) -> "Prompt":
        return replace(self, closing=(*self.closing, *lines)) if lines else self


def write_prompt(context: TurnContext, max_tokens: int | None = None) -> Prompt:
    writer = _PromptBuilder(context, max_tokens)
    key = (context.composition, writer.is_fresh, context.state.unlocked, max_tokens)
    standing, layered = _LAYERED.now(key, lambda: (writer.standing(), tuple(writer.layered())))
    direction = (frame_line(context, "direction"), *layered)
    prompt = Prompt(
        standing, context.state.history, direction, tuple(writer.asked()), tuple(closing_lines(context))
    )
    return prompt if max_tokens is None else _fitted(prompt, context, max_tokens)


def detective_words(context: TurnContext) -> str:
    """The turn as the history keeps it: the evidence and the question, with no direction."""
    return "\n".join(line.text for line in asked_lines(context) if line.layer != FRAME)


def asked_lines(context: TurnContext) -> Iterator[PromptLine]:
    return _PromptBuilder(context).asked()


def _fitted(prompt: Prompt, context: TurnContext, max_tokens: int) -> Prompt:
    """Fit a prompt to a size: replace the oldest turns by their statements, then drop the oldest of those."""
    latest = estimate_tokens(joined(prompt.latest))
    standing, taken = _cut_testimony(prompt.standing, context, max_tokens - latest)
    room = max_tokens - taken - max(latest, int(_LATEST_SHARE * max_tokens))
    # From the newest back, so that the work is bounded by the context and not by the history.
    sizes = map(_exchange_tokens, reversed(prompt.history))
    newest = list(takewhile(lambda size: size <= room, accumulate(sizes, initial=0)))
    if len(newest) > len(prompt.history):
        return replace(prompt, standing=standing)
    heading = frame_line(context, "earlier")
    room -= _tokens(heading)
    firm = statement_index.firm(context.state.statements)
    lines = [_recalled(statement.text) for statement in firm]
    totals = list(accumulate(map(_tokens, lines), initial=0))
    for kept in reversed(range(max(len(newest), 1))):
        dropped = len(prompt.history) - kept
        if kept and dropped % _TURNS_DROPPED_AT_ONCE and len(newest) > 2 * _TURNS_DROPPED_AT_ONCE:
            continue
        end = bisect_right(firm, dropped, key=attrgetter("turn"))
        if kept and newest[kept] + totals[end] <= room:
            break
    recalled = lines[0 if kept else bisect_left(totals, totals[end] - room) : end]
    history, direction = prompt.history[dropped:], prompt.direction
    if recalled and history:
        # At the history's start they are cached with it.
        question, reply = history[0]
        history = (Exchange(f"{joined((heading, *recalled))}\n\n{question}", reply), *history[1:])
    elif recalled:
        direction = (heading, *recalled, *direction)
    return Prompt(standing, history, direction, prompt.question, prompt.closing, dropped)


def _cut_testimony(
    standing: tuple[PromptLine, ...], context: TurnContext, room: int
) -> tuple[tuple[PromptLine, ...], int]:
    """Drop testimony from the end of a system message until it fits alone. Return it with its size."""
    heading = frame_line(context, "testimony")
    while (tokens := estimate_tokens(joined(standing))) > room and heading in standing:
        standing = standing[: -2 if standing[-2] == heading else -1]
    return standing, tokens


@lru_cache(maxsize=1024)
def _recalled(statement: str) -> PromptLine:
    return PromptLine(f"- {statement}", SCRIPT, NOWHERE)


@lru_cache(maxsize=1024)
def _exchange_tokens(exchange: Exchange) -> int:
    return sum(map(estimate_tokens, exchange))


def _tokens(line: PromptLine) -> int:
    return estimate_tokens(line.text) + 1  # Its line break.


@per_character
def _others(character: Character) -> list[Text]:
    return [
        Text.at(f"{other.name}: {other.bio}" if other.bio else other.name, other.source("bio"))
        for other in character.others
    ]


@per_character
def _tellable(character: Character) -> list[PromptLine]:
    return [
        worded_line(
            character,
            "can_tell" if entry.asked else "can_add",
            SCRIPT,
            line.source,
            QUESTION="".join(entry.asked[:1]),
            TEXT=line,
        )
        for entry in open_testimony(character)
        for line in [usual_line(entry)]
    ]


class _PromptBuilder:
    def __init__(self, context: TurnContext, max_tokens: int | None = None) -> None:
        self._context = context
        self._max_tokens = max_tokens
        self.is_fresh = context.is_fresh
        self._character = context.character
        self._wording = context.character.content.skills.wording
        self._listed: set[tuple[str, str]] = set()

    def standing(self) -> tuple[PromptLine, ...]:
        """The system message. Nothing in it depends on the turn, so that a server can cache it."""
        layers = tuple((one.kind, one.name) for one in self._context.composition.layers if one.standing)
        key = (self._character, layers, self._context.state.unlocked, self._max_tokens)
        lines, listed = _STANDING.now(key, lambda: (tuple(self._standing()), frozenset(self._listed)))
        self._listed |= listed
        return lines

    def _standing(self) -> Iterator[PromptLine]:
        for key in ("role", "form", "precedence"):
            yield frame_line(self._context, key, NAME=self._character.suspect.name)
        lowest_first = self._context.composition.layers[::-1]
        manners = [layer for layer in lowest_first if layer.kind in MANNERS]
        for layer in manners:
            yield from self._standing_layer(layer)
        yield from self._case()
        for layer in lowest_first:
            if layer.standing and layer.kind not in MANNERS:
                yield from self._standing_layer(layer)
        yield from self._testimony()

    def layered(self) -> Iterator[PromptLine]:
        """What each layer says of this reply."""
        layers = self._context.composition.layers
        # A model recites samples that stand near the question. After one reply, that is its sample.
        samples = [
            line
            for layer in (layers if self.is_fresh else ())
            for line in self._told([one for one in layer.per_turn if one.label in SAMPLES], layer)
        ]
        if samples:
            yield from (frame_line(self._context, "samples"), *samples)
        for layer in layers:
            passages = [one for one in layer.per_turn if one.label not in SAMPLES]
            lines = [*self._told(passages, layer), *self._decided(layer)]
            if not layer.standing and self.is_fresh:
                lines += self._words(layer)
            yield from self._headed(_PASSING_HEADINGS.get(layer.kind, "memory"), layer, lines)

    def asked(self) -> Iterator[PromptLine]:
        question = self._context.question
        if question.words or question.evidence:
            yield frame_line(self._context, "question")
        for item in map(self._character.content.evidence, question.evidence):
            yield self._line(
                "shows", CASE, item.source("description"), NAME=item.label, TEXT=item.description
            )
        if question.words:
            yield PromptLine(question.words, DETECTIVE, NOWHERE)

    def _standing_layer(self, layer: Layer) -> list[PromptLine]:
        lines = [*self._told(layer.standing, layer), *self._words(layer)]
        return self._headed(_STANDING_HEADINGS.get(layer.kind, "always_on"), layer, lines)

    def _case(self) -> Iterator[PromptLine]:
        """The public facts and the suspect's own background, with no solution, notes or secrets."""
        case, suspect = self._character.content.case, self._character.suspect
        yield self._line("case", CASE, case.source("title"))
        yield from self._passages([Passage("", [case.summary])], CASE)
        if victim := case.victim.name:
            yield self._line("victim", CASE, case.source("victim"), NAME=victim, TEXT=case.victim.background)
        yield from self._passages([Passage("others", _others(self._character))], CASE)
        yield self._line("suspect", CASE, suspect.source("name"), NAME=suspect.name)
        background, *knows = map(self._context.without_secrets, (suspect.background, *suspect.knows))
        yield from self._passages([Passage("", [suspect.bio, background]), Passage("knows", knows)], CASE)

    def _testimony(self) -> Iterator[PromptLine]:
        """All that they can tell, or as much as leaves room for the conversation."""
        lines = _tellable(self._character)
        room = _TESTIMONY_SHARE * (self._max_tokens or math.inf)
        if kept := lines[: bisect_right(list(accumulate(map(_tokens, lines))), room)]:
            yield from (frame_line(self._context, "testimony"), *kept)

    def _decided(self, layer: Layer) -> Iterator[PromptLine]:
        """The settings and word rules that this layer won. The length comes last of all."""
        composition = self._context.composition
        for setting, given in layer.settings.items():
            is_won = composition.settings[setting][0].layer is layer
            if is_won and given.value is not False and setting != "word_count":
                shown = f"{given.value:.0%}" if isinstance(given.value, float) else given.value
                yield self._line(setting, layer.name, given.source, TEXT=shown)
        for label, own, standing in (
            ("required", layer.required, composition.required),
            ("forbidden", layer.forbidden, composition.forbidden),
        ):
            sources = {word.source for word in own}
            yield from self._word_list(label, [word for word in standing if word.source in sources], layer)
        if layer.hides_archetype_words:
            yield self._line("lost_vocabulary", layer.name, layer.hides_archetype_words)

    def _words(self, layer: Layer) -> Iterator[PromptLine]:
        yield from self._word_list("vocabulary", layer.vocabulary, layer)
        yield from self._word_list("more_vocabulary", layer.more_vocabulary, layer)
        yield from self._word_list("markers", layer.markers, layer)

    def _word_list(self, label: str, words: Sequence[Text], layer: Layer) -> Iterator[PromptLine]:
        if new := self._unlisted(label, words):
            file, line, path = new[0].source
            whole_list = Source(file, line, path[:-1] if path and isinstance(path[-1], int) else path)
            yield self._line(label, layer.name, whole_list, TEXT=in_quotes(new))

    def _told(self, passages: Sequence[Passage], layer: Layer) -> Iterator[PromptLine]:
        if layer.kind in PERSONAL:
            # A memory is how a writer tells the actor what a clue means to the killer.
            safe = partial(self._context.without_secrets, tells_only=layer.kind is not LayerKind.VOICE)
            passages = [Passage(label, list(map(safe, texts))) for label, texts in passages]
        return self._passages(passages, layer.name)

    def _passages(self, passages: Sequence[Passage], layer: str) -> Iterator[PromptLine]:
        for label, texts in passages:
            if not label:
                yield from (
                    PromptLine(str(line), layer, line.source) for text in texts for line in text.lines()
                )
            elif new := self._unlisted(label, texts):
                yield self._line(label, layer, self._wording.line(label).source)
                yield from (PromptLine(f"- {text}".replace("\n", " "), layer, text.source) for text in new)

    def _unlisted(self, label: str, texts: Sequence[Text]) -> list[Text]:
        """The texts that no earlier layer has listed under this label."""
        new = [text for text in dict.fromkeys(texts) if text and (label, text) not in self._listed]
        self._listed.update((label, text) for text in new)
        return new

    def _headed(self, heading: str, layer: Layer, lines: list[PromptLine]) -> list[PromptLine]:
        return [self._line(heading, layer.name, layer.source, NAME=layer.title), *lines] if lines else []

    def _line(self, key: str, layer: str, source: Source, **values: object) -> PromptLine:
        return worded_line(self._character, key, layer, source, **values)
