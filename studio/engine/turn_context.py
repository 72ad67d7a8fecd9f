"""Everything that is settled about a turn before its reply is written."""

from dataclasses import dataclass
from functools import cached_property

from studio.engine import cascade, memories, mood, secrets
from studio.engine.cascade import Composition
from studio.engine.character import Character
from studio.engine.interrogation import Interrogation, Question
from studio.engine.layers import WordRange
from studio.engine.memories import ActiveMemory
from studio.engine.mood import ShownState
from studio.engine.testimony import Answer
from studio.engine.withholding import withheld
from studio.language.claims import in_context
from studio.language.text import count_words
from studio.schema.cases import Role, Secret
from studio.schema.terms import QuestionType
from studio.schema.text import Text
from studio.support.cache import ResultCache

# Few, because each holds on to a whole snapshot of the case.
_COMPOSED: ResultCache[Composition] = ResultCache(most=64)


@dataclass(frozen=True)
class TurnContext:
    character: Character
    state: Interrogation
    active: tuple[ActiveMemory, ...]
    shown: ShownState
    composition: Composition
    question: Question
    type: QuestionType = QuestionType.NEUTRAL
    answers: tuple[Answer, ...] = ()
    """The topic's answer, then any other testimony that this turn's evidence broke."""
    revealed: tuple[Secret, ...] = ()
    just_fired: str | None = None
    just_caught: bool = False

    @property
    def answer(self) -> Answer | None:
        return self.answers[0] if self.answers else None

    @property
    def asked(self) -> str:
        """The question, after any earlier ones that it follows up."""
        return in_context(
            self.question.words, (exchange.question for exchange in reversed(self.state.history))
        )

    @cached_property
    def must_say(self) -> list[Text]:
        """The lines that outrank every layer: the player has to hear these."""
        binding = (a for a in self.answers if not a.skipped and (a.broken or a.retold or self.revealed))
        lines = (line for answer in binding for line in (answer.story, answer.line))
        return list(filter(None, (*lines, *(secret.line for secret in self.revealed))))

    @property
    def stands_by(self) -> list[Text]:
        """`must_say`, without a story that is told only to be taken back."""
        return [line for line in self.must_say if all(line is not answer.story for answer in self.answers)]

    @property
    def keeps(self) -> tuple[Text, ...]:
        """The phrases of the topic's line that have to be said word for word."""
        answer = self.answer
        return answer.entry.keeps if answer and not (answer.broken or self.must_say) else ()

    @cached_property
    def sayable(self) -> list[str]:
        """The writer's texts that are no secret now."""
        suspect, state = self.character.suspect, self.state
        broken = (entry for entry in suspect.testimony if entry.id in state.broken)
        return [
            *(secret.fact if secret.id in state.unlocked else secret.cover for secret in suspect.secrets),
            *(line for entry in suspect.testimony for line in (*entry.says.values(), *entry.again)),
            *(line for entry in broken for line in entry.when_broken.values()),
            *map(self.without_secrets, (*suspect.knows, suspect.background)),
            suspect.bio,
            *self.must_say,
        ]

    def without_secrets(self, text: Text, tells_only: bool = False) -> Text:
        return withheld(text, self.character, self.state.unlocked, tells_only)

    @cached_property
    def may_confess(self) -> bool:
        return secrets.may_confess(self.state.unlocked, self.character)

    @property
    def has_short_answer(self) -> bool:
        """Whether the topic's written line is itself under the word range, so that nobody is to pad it."""
        answer, allowed = self.answer, self.word_range
        return bool(answer and allowed and 0 < count_words(answer.line) < allowed.least)

    @property
    def word_range(self) -> WordRange | None:
        return None if self.must_say else self.composition.word_range


def context_of(character: Character, state: Interrogation, question: Question) -> TurnContext:
    """Compose the layers for a state, with no answer chosen yet."""
    active = memories.active(state, character)
    shown = mood.shown(state.mood.state, active)
    pressed = pressure(character, state)
    told = tuple((m.name, m.turns_left is None, m.lying, *m.placeholders.values()) for m in active)
    composition = _COMPOSED.now(
        (character, shown.state, told, pressed is None),
        lambda: cascade.compose(shown.state, cascade.stack(character, shown.state, active, pressed)),
    )
    return TurnContext(character, state, tuple(active), shown, composition, question)


def pressure(character: Character, state: Interrogation) -> dict[str, object] | None:
    """The placeholders of the tactic's pressure behaviours, or None while suspicion is too low for them."""
    if state.meter.value <= character.tuning.suspicion.pressure_above:
        return None
    others = [other.name for other in character.others if other.role is Role.SUSPECT]
    return {"OTHER_SUSPECT": others[0]} if others else {}
