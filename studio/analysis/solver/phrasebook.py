"""Find words that a suspect really hears as a wanted type and topic. Each line is heard once."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple

from studio.analysis.solver.simulator import TurnSimulator, Utterance
from studio.analysis.solver.suspicion_bounds import touched
from studio.engine.character import Character
from studio.engine.interrogation import MAX_QUESTION_LENGTH
from studio.engine.question_reading import QuestionReading
from studio.language.text import in_language
from studio.schema.terms import QuestionType

_STOCK_LINES = 12
_REMARKS = 4
_QUESTIONS_TO_JOIN = 2
_LEAST_WORDS = 3
# A Korean word's first two syllables stand for it, whatever its ending.
_WORD = re.compile(r"\b(?:[가-힣]{1,2}|[\w']+)")


class Wish(NamedTuple):
    """What a move wants of its words. None stands for any type, for no topic, and for any keywords."""

    type: QuestionType | None
    topic: str | None
    keyword: str | None = None

    @property
    def line(self) -> Utterance:
        """As if such words were known, so that a search can try them before anything is heard."""
        return Utterance(self.keyword or "", self.type or QuestionType.NEUTRAL, self.topic)


class Phrasebook:
    def __init__(self, stage: TurnSimulator, hear: Callable[[Character, str], QuestionReading]) -> None:
        self._stage = stage
        self._hear = hear
        self._heard: dict[tuple[str, str], Utterance] = {}
        self._granted: dict[tuple[str, Wish], Utterance | None] = {}
        self._avoided: set[tuple[str, str]] = set()

    def line_for(self, suspect: str, wish: Wish) -> Utterance | None:
        if (suspect, wish) not in self._granted:
            fitting = (
                line
                for line in self._lines(suspect, wish)
                if line.topic == wish.topic and wish.type in (None, line.type)
            )
            self._granted[suspect, wish] = next(fitting, None)
        return self._granted[suspect, wish]

    def near_misses(self, suspect: str, wish: Wish) -> list[Utterance]:
        """The topic's own questions or the type's stock lines, one for each effect that they have."""
        lines = self._lines(suspect, Wish(None, wish.topic) if wish.topic else Wish(wish.type, None))
        effects = {(*line[1:], self._touched(suspect, line.words)): line for line in reversed(list(lines))}
        return list(reversed(effects.values()))

    def plainer(self, suspect: str, line: Utterance) -> Iterator[Utterance]:
        """Lines that ask for less than this one, plainest first."""
        wishes = (Wish(None, line.topic), Wish(line.type, None), Wish(line.type, line.topic))
        if line.topic is None and self.is_example(line):
            return
        for wish in wishes:
            if (plain := self.line_for(suspect, wish)) == line:
                return
            if plain:
                yield plain

    def avoid(self, suspect: str, line: Utterance) -> None:
        self._avoided.add((suspect, line.words))
        self._granted.clear()

    def is_example(self, line: Utterance) -> bool:
        """Such a line has its type with or without the text models."""
        return line.words in self._stock[line.type]

    def _lines(self, suspect: str, wish: Wish) -> Iterator[Utterance]:
        wanted = None if wish.keyword is None else self._touched(suspect, wish.keyword)
        for words in self._wordings(suspect, wish):
            if wish.keyword and self._touched(suspect, words) != wanted:
                words = f"{words} {wish.keyword[0].upper()}{wish.keyword[1:]}?"
            is_usable = len(words) <= MAX_QUESTION_LENGTH and (suspect, words) not in self._avoided
            if is_usable and wanted in (None, self._touched(suspect, words)):
                if (suspect, words) not in self._heard:
                    reading = self._hear(self._stage.seats[suspect].character, words)
                    self._heard[suspect, words] = Utterance(words, reading.type, reading.topic)
                yield self._heard[suspect, words]

    def _wordings(self, suspect: str, wish: Wish) -> list[str]:
        entry = self._stage.seats[suspect].character.suspect.topic(wish.topic)
        stock = self._stock[wish.type or QuestionType.NEUTRAL]
        if entry is None:
            return stock
        asked = [str(line).strip() for line in entry.asked if line.strip()]
        if wish.type is None:
            return asked
        first, remarks = asked[:_QUESTIONS_TO_JOIN], stock[:_REMARKS]
        joined = [f"{remark} {line}" for line, remark in product(first, remarks)]
        # A question that is typical of another type takes more to outweigh.
        pressed = [f"{one} {other} {line}" for line, (one, other) in product(first, pairwise(remarks))]
        return [*first, *joined, *pressed, *asked[_QUESTIONS_TO_JOIN:]]

    def _touched(self, suspect: str, words: str) -> frozenset[str]:
        seat = self._stage.seats[suspect]
        return touched(words, seat.opening.state, seat.character)

    @cached_property
    def _stock(self) -> dict[QuestionType, list[str]]:
        content = self._stage.content
        examples = {kind: content.skills.questions().get(kind, ()) for kind in QuestionType}
        return {
            kind: _typical(in_language(map(str, lines), content.language)) for kind, lines in examples.items()
        }


def _typical(lines: list[str]) -> list[str]:
    """Those with the commonest words. They seldom name a weapon or a person, so they suit any case."""
    words = {line: set(_WORD.findall(line.casefold())) for line in lines}
    uses = Counter(word for each in words.values() for word in each)

    def oddness(line: str) -> tuple[bool, float]:
        return not _is_sentence(line), fmean([1 / uses[word] for word in words[line]] or [1])

    return sorted(words, key=oddness)[:_STOCK_LINES]


def _is_sentence(line: str) -> bool:
    """The examples include hasty typing, which would look odd in a plan."""
    return len(line.split()) >= _LEAST_WORDS and not line[0].islower() and line[-1] in ".?!"
