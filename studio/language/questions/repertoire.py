"""What the reader is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from studio.language.questions.people import Person
from studio.language.text.data_files import data_file
from studio.language.text.words import split_words
from studio.schema.terms import Language, QuestionType

Examples = Callable[[], Mapping[QuestionType, Sequence[str]]]

NEARLY_SURE = 0.99


class Topic(NamedTuple):
    id: str
    asked: tuple[str, ...]
    answer: str = ""
    evidence: tuple[str, ...] = ()
    """The ids of the evidence that raises or breaks it."""
    is_fact: bool = False
    """It is no testimony, but something known that can be spoken: `knows`, the bio or the summary."""
    threshold: float = 0.5
    """The chance that it needs, until it has been given."""
    is_guarded: bool = False
    """It is a lie, or leads to a clue or a secret, so the suspect would not bring it up."""


class Clue(NamedTuple):
    id: str
    name: str


class Repertoire(NamedTuple):
    """All that one suspect can speak of. It is hashable, for the cache."""

    language: Language
    speaker: str
    topics: tuple[Topic, ...]
    people: tuple[Person, ...] = ()
    evidence: tuple[Clue, ...] = ()
    threshold: float = 0.5
    """The chance that a topic needs once it has been given."""


class Thread(NamedTuple):
    """Where a conversation stands. It is all that the next line is read against, however long the talk."""

    chances: tuple[tuple[str, float], ...] = ()
    """The topics that the last question came nearest to, with the one that answered it at 1."""
    earlier: str | None = None
    """The topic that was given before that."""
    person: str | None = None
    """Who was last spoken of."""
    options: tuple[str, ...] = ()
    """The topics that the suspect has just asked about or offered."""
    misses: int = 0
    """The questions in a row that had no answer."""

    @property
    def topic(self) -> str | None:
        """The topic that answered the last question."""
        return next((topic for topic, chance in self.chances if chance == 1), None)

    def after(self, topic: str | None, chances: Iterable[tuple[str, float]], person: str | None) -> "Thread":
        """Move on past a question, which `topic` answered or nothing did."""
        near = {key: min(chance, NEARLY_SURE) for key, chance in chances} | ({topic: 1} if topic else {})
        earlier = self.topic if self.topic not in (topic, None) else self.earlier
        return Thread(tuple(near.items()), earlier, person, (), 0 if topic else self.misses + 1)


class Conversation(NamedTuple):
    thread: Thread = Thread()
    given: tuple[str, ...] = ()
    held: frozenset[str] = frozenset()
    """The ids of the evidence that the player holds."""
    asked_before: bool = False
    """The detective has lately used these very words."""
    previous: str = ""
    """The detective's last line."""


class LineKind(StrEnum):
    NEW = "new question"
    FOLLOW_UP = "follow-up"
    REPEAT = "repeat"
    UNCLEAR = "unclear"
    """Two topics fit about as well, so the suspect asks which is meant."""
    UNANSWERED = "nothing fits"
    REMARK = "remark"
    """Small talk, a kind word or an accusation that asks for no testimony."""


class Candidate(NamedTuple):
    topic: str
    chance: float
    reasons: tuple[str, ...] = ()

    @property
    def is_certain(self) -> bool:
        return self.chance == 1


class Option(NamedTuple):
    topic: str
    label: str
    """What the suspect calls it, in words that give nothing away."""


class Reading(NamedTuple):
    type: QuestionType
    topic: str | None = None
    kind: LineKind = LineKind.NEW
    fact: str | None = None
    """The id of the fact that answers, where no testimony does."""
    candidates: tuple[Candidate, ...] = ()
    """The likeliest topics, best first."""
    options: tuple[Option, ...] = ()
    """The two that the suspect asks between, or the one that they offer."""
    evidence: tuple[str, ...] = ()
    """The held evidence that the line names."""
    person: str | None = None
    manner: str = ""
    """A remark's stock reply, if one suits it: greeting, thanks, apology, farewell or insult."""


def usual_questions(fact: str, language: Language) -> tuple[str, ...]:
    return tuple(data_file("manner")["usual_questions"].get(fact, {}).get(language, ()))


def written_topics(topics: Sequence[Topic]) -> dict[tuple[str, ...], str]:
    """Return the topic of each `asked` line, by its words. If two share one, the first has it."""
    asked = ((line, topic.id) for topic in reversed(topics) if not topic.is_fact for line in topic.asked)
    return {
        words: topic for line, topic in asked if (words := tuple(word.text for word in split_words(line)))
    }
