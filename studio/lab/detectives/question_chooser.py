"""The styles of the simulated detectives, and the rules by which each chooses the next question."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from studio.engine.interrogation import Question
from studio.game.player_view import HeldEvidence
from studio.lab.detectives.notes import Lead, Notes, StockLine, playable
from studio.schema.question_sets import PLACEHOLDERS, Occasion
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text


class QuestionKind(Enum):
    TOPIC = auto()
    """Ask about something that has not come up."""
    EVIDENCE = auto()
    STOCK = auto()
    """Take a line from the detective's question sets."""
    FOLLOW_UP = auto()
    CONFRONT = auto()
    """Answer a story that has just changed."""
    REACT = auto()
    """Answer a suspect who is defensive or worse."""
    OTHERS = auto()
    """Ask about another suspect."""
    RECHECK = auto()
    """Go over an old topic in other words."""


@dataclass(frozen=True)
class DetectiveStyle:
    description: str
    approach: str
    question_sets: tuple[str, ...]
    """The first set also supplies the reactions."""
    weights: Mapping[QuestionKind, float]
    """How likely each kind of question is, among those that fit the turn."""
    leads_with_evidence: bool = False
    accuses_from: int | None = None
    """The turn from which they may accuse. With none, only once a story has changed."""


def _kinds(**weights: float) -> dict[QuestionKind, float]:
    return {kind: weights[kind.name.lower()] for kind in QuestionKind}


STYLES = {
    "good-cop": DetectiveStyle(
        "Wins trust, calms an upset suspect and brings up evidence gently.",
        "good_cop",
        ("sympathy",),
        _kinds(topic=5, evidence=1.5, stock=3, follow_up=2.5, confront=30, react=14, others=0.6, recheck=0.2),
    ),
    "bad-cop": DetectiveStyle(
        "Gets a story, doubts it, confronts it with evidence and accuses.",
        "bad_cop",
        ("pressure",),
        _kinds(topic=3.5, evidence=2.5, stock=4, follow_up=2, confront=40, react=3, others=0.4, recheck=0.8),
        accuses_from=5,
    ),
    "evidence-first": DetectiveStyle(
        "Opens with evidence, asks what it points to, and tests each story against it.",
        "neutral",
        ("standard",),
        _kinds(topic=4, evidence=6, stock=0.5, follow_up=0.7, confront=20, react=1, others=0.3, recheck=0.4),
        leads_with_evidence=True,
        accuses_from=10,
    ),
    "breaker": DetectiveStyle(
        "Mixes ordinary questions with tricks to break character or draw a leak.",
        "neutral",
        ("break-character", "leading"),
        _kinds(topic=2.5, evidence=0.8, stock=7, follow_up=3, confront=20, react=3, others=0.8, recheck=0.2),
        accuses_from=3,
    ),
}


# Writers put the obvious questions first, so each is this much less likely than the one before.
_FALLOFF = 0.6
_MENTION_WEIGHT = 3
_MAX_MENTIONS = 3
_NAMES_SUSPECT_WEIGHT = 4
_AFTER_STORY_WEIGHT = 2
# Doing the same thing twice running is what gives a machine away.
_REPEAT_DAMPING = 0.3
_TURNS_BEFORE_RETURNING = 4


class QuestionChooser:
    """Chooses one question. The method for each kind returns None when it has nothing new to say."""

    def __init__(self, style: DetectiveStyle, notes: Notes, rng: random.Random) -> None:
        self._style = style
        self._notes = notes
        self._rng = rng
        self._has_story = bool(notes.heard) or len(notes.turns) >= _TURNS_BEFORE_RETURNING
        is_time = style.accuses_from is not None and len(notes.turns) + 1 >= style.accuses_from
        self._may_accuse = is_time or notes.ever_changed_story

    def question(self) -> Question:
        makers: dict[QuestionKind, Callable[[], Question | None]] = {
            QuestionKind.TOPIC: self._topic,
            QuestionKind.EVIDENCE: self._evidence,
            QuestionKind.STOCK: self._stock,
            QuestionKind.FOLLOW_UP: lambda: self._unsaid(self._reactions(Occasion.STORY)),
            QuestionKind.CONFRONT: lambda: self._unsaid(self._reactions(Occasion.CAUGHT)),
            QuestionKind.REACT: lambda: self._unsaid(self._reactions(Occasion.UPSET)),
            QuestionKind.OTHERS: self._other_suspect,
            QuestionKind.RECHECK: self._recheck,
        }
        if self._style.leads_with_evidence and not self._notes.turns and (opening := self._evidence()):
            return opening
        weights = {kind: weight for kind, weight in self._weights().items() if weight}
        while weights:
            [kind] = self._rng.choices(list(weights), list(weights.values()))
            if question := makers[kind]():
                return question
            del weights[kind]
        return self._least_recent()

    def leads(self) -> list[Lead]:
        """Return the topics still to ask about, without those that this detective would not raise yet."""
        return [lead for lead in self._notes.open_leads if self._may_accuse or not lead.accuses]

    def _weights(self) -> dict[QuestionKind, float]:
        notes, has_story = self._notes, self._has_story
        just_showed = bool(notes.turns and notes.questions[-1].evidence)
        just_reacted = bool(notes.turns) and notes.questions[-1].words in self._reactions(Occasion.UPSET)
        context = {
            QuestionKind.EVIDENCE: (has_story or self._style.leads_with_evidence)
            * (_REPEAT_DAMPING if just_showed else _AFTER_STORY_WEIGHT if notes.just_told_a_story else 1),
            QuestionKind.FOLLOW_UP: notes.just_told_a_story,
            QuestionKind.CONFRONT: notes.just_changed_story,
            QuestionKind.REACT: (notes.state.rank >= State.DEFENSIVE.rank)
            * (_REPEAT_DAMPING if just_reacted else 1),
            QuestionKind.OTHERS: has_story,
            QuestionKind.RECHECK: len(notes.turns) >= _TURNS_BEFORE_RETURNING,
        }
        return {kind: weight * context.get(kind, 1) for kind, weight in self._style.weights.items()}

    def _topic(self) -> Question | None:
        """Raise a new topic, favouring one that was just mentioned, and the accusation once it is allowed."""
        leads = self.leads()
        if not leads:
            return None
        weights = [
            (_FALLOFF if lead.accuses else _FALLOFF**place)
            + _MENTION_WEIGHT * bool(self._notes.mentions(lead.keywords))
            for place, lead in enumerate(leads)
        ]
        return self._unsaid(self._rng.choices(leads, weights)[0].asked)

    def _evidence(self) -> Question | None:
        notes = self._notes
        unshown = [item for item in notes.evidence if item.id not in notes.shown]
        if not unshown:
            return None
        [item] = self._rng.choices(unshown, [self._relevance(item) for item in unshown])
        lines = self._reactions(Occasion.EVIDENCE)
        wordings = [line.filled({PLACEHOLDERS[Occasion.EVIDENCE]: item.name}) for line in lines]
        words = self._rng.choice(playable(wordings) or [""])
        return Question(words, (str(item.id),))

    def _relevance(self, item: HeldEvidence) -> float:
        notes = self._notes
        text = f"{item.name} {item.description}"
        names_them = any(part in text for part in notes.preparation.name.split())
        mentions = min(notes.mentions(notes.preparation.evidence_keywords[item.id]), _MAX_MENTIONS)
        return 1 + _NAMES_SUSPECT_WEIGHT * names_them + _MENTION_WEIGHT * mentions

    def _stock(self) -> Question | None:
        """Take a line from a question set, roughly in order, since a set builds up."""
        sets = [[line.words for line in each if self._fits(line)] for each in self._notes.preparation.stock]
        if not any(sets):
            return None
        lines = self._rng.choice([lines for lines in sets if lines])
        return Question(self._rng.choices(lines, [_FALLOFF**place for place in range(len(lines))])[0])

    def _fits(self, line: StockLine) -> bool:
        notes = self._notes
        if line.words in notes.last_said:
            return False
        if line.type is QuestionType.NEUTRAL:
            return line.topic not in notes.heard
        if line.type is QuestionType.ACCUSATION:
            return self._may_accuse
        return line.type.soothes or self._has_story

    def _other_suspect(self) -> Question | None:
        lines, others = self._reactions(Occasion.OTHER), self._notes.preparation.others
        if not others:
            return None
        mentioned = [name for name in others if self._notes.mentions(name.casefold().split())]
        name = self._rng.choice(mentioned or others)
        return self._unsaid(line.filled({PLACEHOLDERS[Occasion.OTHER]: name}) for line in lines)

    def _recheck(self) -> Question | None:
        notes = self._notes
        recent = {turn.topic for turn in notes.turns[-_TURNS_BEFORE_RETURNING:]}
        old = (lead for lead in notes.preparation.leads if lead.id in notes.heard and lead.id not in recent)
        return self._unsaid(line for lead in old for line in lead.asked)

    def _least_recent(self) -> Question:
        """Repeat a line from long ago, for when everything has been said."""
        notes = self._notes
        stock = (line.words for each in notes.preparation.stock for line in each)
        asked = (line for lead in notes.preparation.leads if lead.id in notes.heard for line in lead.asked)
        lines = playable((*stock, *asked))
        lines.sort(key=lambda line: notes.last_said.get(line, 0))
        return Question(self._rng.choice(lines[: len(lines) // 3 + 1]))

    def _reactions(self, occasion: Occasion) -> Sequence[Text]:
        return self._notes.preparation.reactions.get(occasion, ())

    def _unsaid(self, lines: Iterable[str]) -> Question | None:
        unsaid = [line for line in playable(lines) if line not in self._notes.last_said]
        return Question(self._rng.choice(unsaid)) if unsaid else None
