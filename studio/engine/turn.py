"""One turn of an interrogation: a function from a state and a question to a new state and a record."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from studio.engine import contradictions, cross_check, memories, mood, statements
from studio.engine.character import Character, cast
from studio.engine.hearing import Hearing, hear
from studio.engine.interrogation import (
    Contradiction,
    ContradictionKind,
    Interrogation,
    Question,
    length_fault,
)
from studio.engine.memories import Candidate
from studio.engine.moment import Moment, moment_of
from studio.engine.mood import MoodMove
from studio.engine.performance import Attempt, Performance, Take, perform
from studio.engine.prompt import detective_words
from studio.engine.ruling import rule_on
from studio.schema.calls import Cost
from studio.schema.content import Content
from studio.schema.ports import Exchange, OnDraft, Troupe, unseen
from studio.schema.problems import StudioError


@dataclass(frozen=True)
class Lead:
    """Steps 1 to 7 in docs/rules.md, which do not depend on the actor."""

    hearing: Hearing
    moment: Moment
    candidates: tuple[Candidate, ...]
    confrontations: tuple[Contradiction, ...]
    mood_move: MoodMove | None


@dataclass(frozen=True)
class Turn:
    before: Interrogation
    lead: Lead
    performance: Performance
    contradictions: tuple[Contradiction, ...]
    after: Interrogation
    granted: list[str]
    """The evidence that it yielded, and that the player did not hold before."""
    cost: Cost | None = None
    """Added by the playthrough, which may read a clock. None if no chat model was called."""

    def __repr__(self) -> str:
        # The full one spells out the whole case, and asyncio.run builds it for every result.
        return f"<Turn {self.number} with {self.after.suspect}: {self.reply!r}>"

    @property
    def number(self) -> int:
        return self.after.turn

    @property
    def moment(self) -> Moment:
        return self.lead.moment

    @property
    def reply(self) -> str:
        return self.performance.shown.reply

    @property
    def topic(self) -> str | None:
        return str(self.moment.answer.entry.id) if self.moment.answer else None

    @property
    def unlocked(self) -> list[str]:
        return [str(secret.id) for secret in self.moment.revealed]

    @property
    def memories(self) -> list[str]:
        return [memory.name for memory in self.moment.active]


async def play_turn(
    content: Content,
    state: Interrogation,
    question: Question,
    available: Collection[str],
    troupe: Troupe,
    on_draft: OnDraft = unseen,
    kept: Take | None = None,
) -> Turn:
    """`state` is never changed, so a turn that fails or is stopped leaves no trace.

    With `kept` attempts, no model is asked to act.
    """
    _refuse_unplayable(content, question, available)
    character = cast(content, state.suspect, state.guilty)
    lead = lead_in(character, state, question, await hear(character, state, question, troupe))
    performance = await perform(lead.moment, troupe, on_draft, kept)
    after, slips, judge_fault = await _close(lead.moment, performance.shown, troupe)
    performance = performance.with_judge_fault(lead.hearing.judge_fault or judge_fault)
    granted = [name for name in after.granted if name not in state.granted and name not in available]
    return Turn(state, lead, performance, (*lead.confrontations, *slips), after, granted)


def lead_in(character: Character, before: Interrogation, question: Question, hearing: Hearing) -> Lead:
    ruling = rule_on(character, before, question, hearing)
    moment = replace(
        moment_of(character, ruling.state, question),
        type=hearing.type,
        answers=ruling.answers,
        revealed=ruling.revealed,
        just_fired=ruling.fired,
        just_caught=bool(ruling.caught),
    )
    mood_move = mood.describe_move(before.mood.state, ruling.state.mood.state, character)
    return Lead(hearing, moment, ruling.candidates, ruling.caught, mood_move)


async def _close(
    moment: Moment, shown: Attempt, troupe: Troupe
) -> tuple[Interrogation, list[Contradiction], str]:
    character, question = moment.character, moment.question
    # Counting down comes first, so that a slip's memory has all its replies still to come.
    state = memories.count_down(moment.state)
    speech = cross_check.Speech(shown.reply, True, moment.asked, character.names, shown.is_authored)
    if moment.stands_by != moment.must_say:
        # The reply also holds the story that it takes back, which must not be held against them later.
        speech = speech._replace(text=" ".join(moment.stands_by), authored=True)
    # A climbdown or a reveal is meant to differ from the old story.
    held_to = () if moment.must_say else state.statements
    heard, findings, judge_fault = await cross_check.check(
        speech, held_to, character.tuning.contradictions, troupe
    )
    if moment.must_say:
        state = await statements.withdrawn(moment, heard, state, troupe.models)
    state, slips = contradictions.in_words(findings, ContradictionKind.SLIP, question, state)
    if not any(fired.name == memories.contradiction_name(state.turn) for fired in moment.state.fired):
        state = contradictions.remember(slips, state, character)
    state = statements.recorded(moment, heard, shown.is_authored, state)
    history = (*state.history, Exchange(detective_words(moment), shown.reply))
    return replace(state, history=history), slips, judge_fault


def _refuse_unplayable(content: Content, question: Question, available: Collection[str]) -> None:
    if not question.words.strip() and not question.evidence:
        raise StudioError("Ask something, or present some evidence.")
    if too_long := length_fault(question.words):
        raise StudioError(too_long)
    if question.seconds is not None and not 0 <= question.seconds < math.inf:
        raise StudioError(f"The time since the last turn cannot be {question.seconds:g} seconds.")
    for item in map(content.evidence, question.evidence):
        if item.id not in available:
            raise StudioError(f"The evidence “{item.id}” is not available yet: nothing has granted it.")
