"""Turn a played turn into the plain values that are saved."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from studio.backends.recorded import NotingExaminer, NotingJudge
from studio.engine.performance import Attempt
from studio.engine.prompt import Prompt, joined
from studio.engine.turn import Turn
from studio.playtest import narration
from studio.playtest.saved.events import Outcome, SavedActor, SavedAttempt, SavedTurn, Sent
from studio.schema.ports import Troupe


async def recorded(troupe: Troupe, play: Callable[[Troupe], Awaitable[Turn]]) -> tuple[Turn, SavedTurn]:
    """Play a turn, and keep every answer of a chat model that working it out again will need."""
    judge = NotingJudge(troupe.judge) if troupe.judge else None
    examiner = NotingExaminer(troupe.examiner) if troupe.examiner else None
    turn = await play(replace(troupe, judge=judge, examiner=examiner))
    attempts, actor = turn.performance.attempts, troupe.actor
    return turn, SavedTurn(
        suspect=turn.after.suspect,
        speaker=str(turn.moment.character.suspect.name),
        question=turn.moment.question,
        presented=_presented(turn),
        outcome=outcome_of(turn),
        actor=SavedActor(actor.label, actor.small, actor.prompt_tokens),
        attempts=tuple(map(_attempt, attempts)),
        shown=turn.performance.place,
        judged=tuple(judge.notes) if judge else None,
        examined=tuple(examiner.notes) if examiner else None,
        cost=turn.cost,
    )


def settled(saved: SavedTurn, turn: Turn) -> SavedTurn:
    """The turn as it now plays. A model's attempts stay as they were sent, so a stale reply stays stale."""
    return replace(
        saved,
        suspect=turn.after.suspect,
        speaker=str(turn.moment.character.suspect.name),
        question=turn.moment.question,
        presented=_presented(turn),
        outcome=outcome_of(turn),
        attempts=saved.attempts if saved.by_model else tuple(map(_attempt, turn.performance.attempts)),
    )


def outcome_of(turn: Turn) -> Outcome:
    shown, move, state = turn.performance.shown, turn.lead.mood_move, turn.moment.shown.state
    return Outcome(
        number=turn.number,
        type=turn.moment.type,
        topic=turn.topic,
        suspicion_before=turn.before.meter.value,
        suspicion=turn.after.meter.value,
        state=state,
        memories=tuple(turn.memories),
        caught=bool(turn.contradictions),
        unlocked=tuple(turn.unlocked),
        gained=tuple(narration.gained(turn)),
        manner=move.narrative if move and move.after is state else "",
        before_reply=tuple(narration.before_reply(turn)),
        reply=shown.reply,
        after_reply=tuple(narration.after_reply(turn)),
        passed=shown.validation.passed,
        verdict=narration.verdict(shown),
    )


def sent(prompt: Prompt) -> Sent:
    return Sent(joined(prompt.standing), prompt.history, joined(prompt.latest))


def _presented(turn: Turn) -> tuple[str, ...]:
    content = turn.moment.character.content
    return tuple(str(content.evidence(name).label) for name in turn.moment.question.evidence)


def _attempt(attempt: Attempt) -> SavedAttempt:
    result = attempt.validation
    return SavedAttempt(
        attempt.reply,
        attempt.origin,
        result.passed,
        result.score,
        tuple(result.failures),
        sent(attempt.prompt),
    )
