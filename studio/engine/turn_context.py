"""Everything that is settled about a turn before its reply is written."""

from dataclasses import dataclass
from functools import cached_property

from studio.engine import cascade, memories, mood, secrets
from studio.engine.cascade import Composition
from studio.engine.character import Character
from studio.engine.interrogation import ContradictionKind, Interrogation, Question
from studio.engine.layers import WordRange
from studio.engine.memories import ActiveMemory
from studio.engine.mood import ShownState
from studio.engine.repertoire import BIO, SUMMARY, facts_of
from studio.engine.testimony import Answer
from studio.engine.withholding import withheld
from studio.language.claims import in_context
from studio.language.questions import LineKind, Reading, detail_in, in_own_words
from studio.language.text import count_words, sentences
from studio.schema.cases import Role, Secret
from studio.schema.records import BLANK
from studio.schema.terms import QuestionType
from studio.schema.text import Text
from studio.support.cache import ResultCache

REMEMBERED_REPLIES = 40
"""Nobody notices a phrase from further back, and looking for it would slow each turn more than the last."""

# Few, because each holds on to a whole snapshot of the case.
_COMPOSED: ResultCache[Composition] = ResultCache(most=64)
_BRIEF_WORDS, _SPARE_WORDS = 18, 10
"""The second is added to a short written line, so that the state can be heard in it."""
_NO_READING = Reading(QuestionType.NEUTRAL)
_PRESSING = (QuestionType.ACCUSATION, QuestionType.ALIBI_CHALLENGE, QuestionType.CONTRADICTION_POINT)


@dataclass(frozen=True, eq=False)
class TurnContext:
    character: Character
    state: Interrogation
    active: tuple[ActiveMemory, ...]
    shown: ShownState
    composition: Composition
    question: Question
    reading: Reading = _NO_READING
    answers: tuple[Answer, ...] = ()
    """The topic's answer, then any other testimony that this turn's evidence broke."""
    revealed: tuple[Secret, ...] = ()
    just_fired: str | None = None
    just_caught: bool = False

    @property
    def type(self) -> QuestionType:
        return self.reading.type

    @cached_property
    def fact(self) -> Text:
        """What they say from `knows`, the bio or the summary, if no testimony answers."""
        key, character = self.reading.fact, self.character
        if not key or self.answers or self.revealed:
            return BLANK
        if not (written := self.without_secrets(facts_of(character).get(key, BLANK))):
            return BLANK
        said = in_own_words(written, character.suspect.name, is_bio=key == BIO)
        if self.reading.kind is LineKind.FOLLOW_UP:
            said = detail_in(said, self.question.words, tuple(character.content.people.values()))
        elif key == SUMMARY:
            said = detail_in(said, self.question.words) or sentences(said)[0]
        return Text.at(said, written.source)

    @property
    def is_pressed(self) -> bool:
        return self.type in _PRESSING

    @cached_property
    def scripted(self) -> tuple[Text, ...]:
        """Every written line that this reply is to draw on."""
        lines = (*self.must_say, *(answer.line for answer in self.answers), self.fact)
        return tuple(dict.fromkeys(filter(None, lines)))

    @property
    def is_resigned(self) -> bool:
        """Whether they are pressed again on a killing that they have already confessed."""
        is_pressed = self.is_pressed and not self.question.evidence and not self.revealed
        is_news = any(not answer.repeated for answer in self.answers if answer.broken or answer.entry.grants)
        return is_pressed and self.may_confess and not is_news

    @property
    def is_brief(self) -> bool:
        """Whether the reply is rightly short: small talk, a detail, a known fact or a question back."""
        if self.answers or self.revealed:
            return not self.must_say and (self.is_resigned or self.answers[0].detail is not None)
        is_aside = self.type is QuestionType.SMALL_TALK or self.reading.kind is LineKind.UNCLEAR
        return is_aside or bool(self.fact) or self.is_resigned

    @property
    def is_improvised(self) -> bool:
        """Whether the detective's line was read, and nothing written answers it."""
        is_unwritten = self.reading.kind in (LineKind.UNANSWERED, LineKind.REMARK)
        is_unwritten |= self.reading.kind is LineKind.FOLLOW_UP and not self.fact
        return is_unwritten and not (self.answers or self.revealed)

    @property
    def is_fresh(self) -> bool:
        """Whether this is their first reply, or the first since their mood moved or a memory fired."""
        state = self.state
        # A slip's memory starts on the turn after it.
        has_slipped = any(
            one.contradiction
            and one.contradiction.kind is ContradictionKind.SLIP
            and one.name == memories.contradiction_name(state.turn - 1)
            for one in state.fired
        )
        return bool(
            self.just_fired or self.just_caught or has_slipped or not (state.history and state.mood.questions)
        )

    @property
    def is_unanswered(self) -> bool:
        """Whether a question has no written answer, or follows one up with what it does not hold."""
        if self.revealed or self.fact or not (self.question.words and self.type.seeks_an_answer):
            return False
        return self.answers[0].detail == "" if self.answers else True

    @property
    def answer(self) -> Answer | None:
        return self.answers[0] if self.answers else None

    @cached_property
    def asked(self) -> str:
        """The question, after any earlier ones that it follows up."""
        return in_context(
            self.question.words, (exchange.question for exchange in reversed(self.state.history))
        )

    @cached_property
    def recent_replies(self) -> tuple[str, ...]:
        return tuple([exchange.reply for exchange in self.state.history[-REMEMBERED_REPLIES:]])

    @cached_property
    def must_say(self) -> list[Text]:
        """The lines that outrank every layer: the player has to hear these."""
        whole = (a for a in self.answers if not (a.skipped or self.is_resigned) and a.detail is None)
        binding = (answer for answer in whole if answer.broken or answer.retold or self.revealed)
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
        return answer.entry.keeps if answer and not (answer.broken or self.must_say or self.is_brief) else ()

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

    @cached_property
    def has_short_answer(self) -> bool:
        """Whether the reply is brief, improvised or from a short line, so that nobody is to pad it."""
        answer, allowed = self.answer, self.word_range
        return (
            self.is_brief
            or self.is_improvised
            or bool(answer and allowed and 0 < count_words(answer.line) < allowed.least)
        )

    @property
    def words_wanted(self) -> float | None:
        """About the most words that the reply has any use for."""
        allowed, answer = self.word_range, self.answer
        if allowed is None or not self.has_short_answer:
            return allowed.most if allowed else None
        written = self.fact if self.is_brief or not answer else answer.line
        least = _BRIEF_WORDS if self.is_brief or not answer else 0
        return min(allowed.most, max(least, count_words(written) + _SPARE_WORDS))

    @property
    def word_range(self) -> WordRange | None:
        return None if self.must_say else self.composition.word_range


def context_of(character: Character, state: Interrogation, question: Question) -> TurnContext:
    """Compose the layers for a state, with no answer chosen yet."""
    active = memories.active(state, character)
    shown = mood.shown(state.mood.state, active)
    pressed, has_confessed = pressure(character, state), secrets.may_confess(state.unlocked, character)
    told = tuple((m.name, m.turns_left is None, m.lying, *m.placeholders.values()) for m in active)
    composition = _COMPOSED.now(
        (character, shown.state, told, pressed is None, has_confessed),
        lambda: cascade.compose(
            shown.state, cascade.stack(character, shown.state, active, pressed, has_confessed)
        ),
    )
    return TurnContext(character, state, tuple(active), shown, composition, question)


def pressure(character: Character, state: Interrogation) -> dict[str, object] | None:
    """The placeholders of the tactic's pressure behaviours, or None while suspicion is too low for them."""
    if state.meter.value <= character.tuning.suspicion.pressure_above:
        return None
    others = [other.name for other in character.others if other.role is Role.SUSPECT]
    return {"OTHER_SUSPECT": others[0]} if others else {}
