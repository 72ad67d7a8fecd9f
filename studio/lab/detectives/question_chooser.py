"""Choose a simulated detective's next question by rule."""

import random
from collections.abc import Callable, Iterable, Sequence

from studio.engine.interrogation import Question
from studio.game.player_view import HeldEvidence
from studio.lab.detectives.notes import Lead, Notes, StockLine, playable
from studio.lab.detectives.styles import DetectiveStyle, QuestionKind
from studio.schema.question_sets import PLACEHOLDERS, Occasion
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text

# Writers put the obvious questions first, so each is this much less likely than the one before.
_FALLOFF = 0.6
_ECHO_PULL = 3
_MOST_ECHOES = 3
_NAMED_PULL = 4
_AFTER_STORY_PULL = 2
# Doing the same thing twice running is what gives a machine away.
_REPEAT_DAMPING = 0.3
_TURNS_BEFORE_RETURNING = 4


class QuestionChooser:
    """One turn's thinking. Each move gives None when it has nothing new to say."""

    def __init__(self, style: DetectiveStyle, notes: Notes, chance: random.Random) -> None:
        self._style = style
        self._notes = notes
        self._chance = chance
        self._has_story = bool(notes.heard) or len(notes.turns) >= _TURNS_BEFORE_RETURNING
        is_time = style.accuses_from is not None and len(notes.turns) + 1 >= style.accuses_from
        self._may_accuse = is_time or notes.ever_changed_story

    def question(self) -> Question:
        moves: dict[QuestionKind, Callable[[], Question | None]] = {
            QuestionKind.TOPIC: self._topic,
            QuestionKind.EVIDENCE: self._evidence,
            QuestionKind.STOCK: self._stock,
            QuestionKind.FOLLOW_UP: lambda: self._fresh(self._reactions(Occasion.STORY)),
            QuestionKind.POUNCE: lambda: self._fresh(self._reactions(Occasion.CAUGHT)),
            QuestionKind.REACT: lambda: self._fresh(self._reactions(Occasion.UPSET)),
            QuestionKind.GOSSIP: self._gossip,
            QuestionKind.RECHECK: self._recheck,
        }
        if self._style.leads_with_evidence and not self._notes.turns and (opening := self._evidence()):
            return opening
        weights = {move: weight for move, weight in self._urges().items() if weight}
        while weights:
            [move] = self._chance.choices(list(weights), list(weights.values()))
            if question := moves[move]():
                return question
            del weights[move]
        return self._stalest()

    def leads(self) -> list[Lead]:
        """The topics still to ask about, without those that this detective would not raise yet."""
        return [lead for lead in self._notes.open_leads if self._may_accuse or not lead.accuses]

    def _urges(self) -> dict[QuestionKind, float]:
        notes, has_story = self._notes, self._has_story
        just_showed = bool(notes.turns and notes.questions[-1].evidence)
        just_reacted = bool(notes.turns) and notes.questions[-1].words in self._reactions(Occasion.UPSET)
        context = {
            QuestionKind.EVIDENCE: (has_story or self._style.leads_with_evidence)
            * (_REPEAT_DAMPING if just_showed else _AFTER_STORY_PULL if notes.just_told_a_story else 1),
            QuestionKind.FOLLOW_UP: notes.just_told_a_story,
            QuestionKind.POUNCE: notes.just_changed_story,
            QuestionKind.REACT: (notes.state.rank >= State.DEFENSIVE.rank)
            * (_REPEAT_DAMPING if just_reacted else 1),
            QuestionKind.GOSSIP: has_story,
            QuestionKind.RECHECK: len(notes.turns) >= _TURNS_BEFORE_RETURNING,
        }
        return {move: habit * context.get(move, 1) for move, habit in self._style.habits.items()}

    def _topic(self) -> Question | None:
        """What was just mentioned draws them, and so does the accusation once they are ready for it."""
        leads = self.leads()
        if not leads:
            return None
        weights = [
            (_FALLOFF if lead.accuses else _FALLOFF**place) + _ECHO_PULL * bool(self._notes.echoes(lead.cues))
            for place, lead in enumerate(leads)
        ]
        return self._fresh(self._chance.choices(leads, weights)[0].asked)

    def _evidence(self) -> Question | None:
        notes = self._notes
        unshown = [item for item in notes.evidence if item.id not in notes.shown]
        if not unshown:
            return None
        [item] = self._chance.choices(unshown, [self._relevance(item) for item in unshown])
        lines = self._reactions(Occasion.EVIDENCE)
        wordings = [line.filled({PLACEHOLDERS[Occasion.EVIDENCE]: item.name}) for line in lines]
        words = self._chance.choice(playable(wordings) or [""])
        return Question(words, (str(item.id),))

    def _relevance(self, item: HeldEvidence) -> float:
        notes = self._notes
        text = f"{item.name} {item.description}"
        names_them = any(part in text for part in notes.preparation.name.split())
        echoes = min(notes.echoes(notes.preparation.evidence_cues[item.id]), _MOST_ECHOES)
        return 1 + _NAMED_PULL * names_them + _ECHO_PULL * echoes

    def _stock(self) -> Question | None:
        """A set builds up, so they go through it roughly in order."""
        sets = [[line.words for line in each if self._fits(line)] for each in self._notes.preparation.stock]
        if not any(sets):
            return None
        lines = self._chance.choice([lines for lines in sets if lines])
        return Question(self._chance.choices(lines, [_FALLOFF**place for place in range(len(lines))])[0])

    def _fits(self, line: StockLine) -> bool:
        notes = self._notes
        if line.words in notes.last_said:
            return False
        if line.type is QuestionType.NEUTRAL:
            return line.topic not in notes.heard
        if line.type is QuestionType.ACCUSATION:
            return self._may_accuse
        return line.type.soothes or self._has_story

    def _gossip(self) -> Question | None:
        lines, others = self._reactions(Occasion.OTHER), self._notes.preparation.others
        if not others:
            return None
        mentioned = [name for name in others if self._notes.echoes(name.casefold().split())]
        name = self._chance.choice(mentioned or others)
        return self._fresh(line.filled({PLACEHOLDERS[Occasion.OTHER]: name}) for line in lines)

    def _recheck(self) -> Question | None:
        notes = self._notes
        recent = {turn.topic for turn in notes.turns[-_TURNS_BEFORE_RETURNING:]}
        old = (lead for lead in notes.preparation.leads if lead.id in notes.heard and lead.id not in recent)
        return self._fresh(line for lead in old for line in lead.asked)

    def _stalest(self) -> Question:
        """Everything has been said, so they go back to something from long ago."""
        notes = self._notes
        lines = playable(
            (
                *(line.words for each in notes.preparation.stock for line in each),
                *(line for lead in notes.preparation.leads if lead.id in notes.heard for line in lead.asked),
            )
        )
        lines.sort(key=lambda line: notes.last_said.get(line, 0))
        return Question(self._chance.choice(lines[: len(lines) // 3 + 1]))

    def _reactions(self, occasion: Occasion) -> Sequence[Text]:
        return self._notes.preparation.reactions.get(occasion, ())

    def _fresh(self, lines: Iterable[str]) -> Question | None:
        unsaid = [line for line in playable(lines) if line not in self._notes.last_said]
        return Question(self._chance.choice(unsaid)) if unsaid else None
