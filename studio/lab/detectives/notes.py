"""What a simulated detective knows: only what a player could, of the case and of the interview so far."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from studio.engine.character import character_of
from studio.engine.interrogation import MAX_QUESTION_LENGTH, Question
from studio.engine.repertoire import repertoire_of
from studio.game.player_view import HeldEvidence, PlayerTurn
from studio.language.questions import Conversation, question_type, read_line
from studio.language.text import has_hangul, main_words
from studio.schema.content import Content
from studio.schema.ports import no_models
from studio.schema.question_sets import Occasion
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text
from studio.support.cache import ResultCache

# Shorter ones turn up inside other words.
_MIN_KEYWORD_LENGTH, _MIN_KOREAN_KEYWORD_LENGTH = 4, 2


@dataclass(frozen=True)
class Lead:
    """A topic to ask about, known only by the ways of asking about it."""

    id: str
    asked: tuple[str, ...]
    accuses: bool
    keywords: tuple[str, ...]
    """Words that point to this topic and to no other."""


@dataclass(frozen=True)
class StockLine:
    words: str
    type: QuestionType
    topic: str | None


@dataclass(frozen=True)
class InterviewPreparation:
    """What can be worked out before the interview."""

    leads: tuple[Lead, ...]
    stock: tuple[tuple[StockLine, ...], ...]
    """The questions of each set."""
    reactions: Mapping[Occasion, Sequence[Text]]
    evidence_keywords: Mapping[str, tuple[str, ...]]
    others: tuple[str, ...]
    name: str


@dataclass(frozen=True)
class Notes:
    """What the detective knows before one question."""

    preparation: InterviewPreparation
    evidence: Sequence[HeldEvidence]
    turns: Sequence[PlayerTurn]

    @cached_property
    def questions(self) -> list[Question]:
        return [turn.question for turn in self.turns]

    @cached_property
    def last_said(self) -> dict[str, int]:
        """The latest turn on which each line was said."""
        return {question.words: number for number, question in enumerate(self.questions, 1)}

    @cached_property
    def shown(self) -> frozenset[str]:
        return frozenset(key for question in self.questions for key in question.evidence)

    @cached_property
    def heard(self) -> frozenset[str]:
        """The topics that they have spoken on."""
        return self.turns[-1].heard if self.turns else frozenset()

    @cached_property
    def open_leads(self) -> list[Lead]:
        return [
            lead
            for lead in self.preparation.leads
            if lead.id not in self.heard and self.last_said.keys().isdisjoint(lead.asked)
        ]

    @cached_property
    def last_exchange(self) -> str:
        return f"{self.questions[-1].words} {self.turns[-1].reply}".casefold() if self.turns else ""

    @property
    def state(self) -> State:
        return self.turns[-1].state if self.turns else State.COOPERATIVE

    @property
    def just_told_a_story(self) -> bool:
        return len(self.heard) > len(self.turns[-2].heard if len(self.turns) > 1 else ())

    @property
    def just_changed_story(self) -> bool:
        return bool(self.turns and self.turns[-1].contradictions)

    @property
    def ever_changed_story(self) -> bool:
        return any(turn.contradictions for turn in self.turns)

    def mentions(self, keywords: Iterable[str]) -> int:
        """Count how many of these words were in the last question and its answer."""
        return sum(keyword in self.last_exchange for keyword in keywords)


# Few, because each key holds on to a whole snapshot of the case.
_PREPARED: ResultCache[InterviewPreparation] = ResultCache(most=128)


async def prepare_interview(content: Content, suspect: str, sets: tuple[str, ...]) -> InterviewPreparation:
    return await _PREPARED.in_thread((content, suspect, sets), lambda: _prepare(content, suspect, sets))


def playable(lines: Iterable[str]) -> list[str]:
    return [line[:MAX_QUESTION_LENGTH] for line in lines if line]


def _prepare(content: Content, suspect_id: str, set_names: Sequence[str]) -> InterviewPreparation:
    # Lines are read by their words alone, so a seed asks the same with the text models as without.
    suspect = content.suspect(suspect_id)
    asked = {str(entry.id): lines for entry in suspect.testimony if (lines := tuple(playable(entry.asked)))}
    keywords = _unique_keywords({topic: " ".join(lines) for topic, lines in asked.items()})
    examples, repertoire = content.skills.questions, repertoire_of(character_of(content, suspect_id))
    sets = [content.skills.question_sets[name] for name in set_names]

    def stock_line(words: str) -> StockLine:
        reading = read_line(words, repertoire, Conversation(), examples, no_models)
        return StockLine(words, reading.type, reading.topic)

    def accuses(lines: Sequence[str]) -> bool:
        kinds = [question_type(line, examples, no_models) for line in lines]
        return 2 * kinds.count(QuestionType.ACCUSATION) >= len(kinds)

    return InterviewPreparation(
        tuple(Lead(topic, lines, accuses(lines), keywords[topic]) for topic, lines in asked.items()),
        tuple(tuple(map(stock_line, playable(each.questions))) for each in sets),
        sets[0].reactions,
        {str(item.id): _keywords(f"{item.label} {item.description}") for item in content.case.evidence},
        tuple(str(other.name) for key, other in content.suspects.items() if key != suspect_id),
        str(suspect.name),
    )


def _unique_keywords(texts: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    keywords = {key: _keywords(text) for key, text in texts.items()}
    users = Counter(word for words in keywords.values() for word in words)
    return {key: tuple(word for word in words if users[word] == 1) for key, words in keywords.items()}


def _keywords(text: str) -> tuple[str, ...]:
    return tuple(
        word.casefold()
        for word in main_words(text)
        if len(word) >= (_MIN_KOREAN_KEYWORD_LENGTH if has_hangul(word) else _MIN_KEYWORD_LENGTH)
    )
