"""Notice when a player could pick out the killer by putting the same questions to everyone."""

from collections.abc import Iterator

from studio.analysis.solver.report import Code
from studio.analysis.solver.simulator import SuspectStateGraph, TurnSimulator
from studio.engine import memories, mood
from studio.engine.interrogation import Question
from studio.engine.question_reading import QuestionReading
from studio.engine.rules import apply_rules
from studio.schema.phrasing import counted
from studio.schema.problems import Problem, warning
from studio.schema.terms import QuestionType, State

_QUESTIONS = 9
_ADVICE = "Give the killer a cooler “temper”, or an innocent a jumpier one."


def telltale_moods(stage: TurnSimulator) -> Iterator[Problem]:
    suspects = {name: seat for name, seat in stage.seats.items() if not seat.character.is_witness}
    killers = [name for name, seat in suspects.items() if seat.character.guilty]
    if stage.left_out or len(killers) in (0, len(suspects)):
        return
    shown = {(name, kind): _states(seat, kind) for name, seat in suspects.items() for kind in QuestionType}
    innocents = [name for name in suspects if name not in killers]
    for killer in killers:
        telling = (
            (turn, kind)
            for turn in range(_QUESTIONS + 1)
            for kind in QuestionType
            if all(shown[killer, kind][turn].rank > shown[name, kind][turn].rank for name in innocents)
        )
        if first := next(telling, None):
            turn, kind = first
            asked = f"{counted(turn, 'question')} of the type {kind}"
            when = f"After {asked} to each suspect" if turn else "Before any question"
            message = (
                f"The killer stands out by mood alone. {when}, {killer} is {shown[killer, kind][turn]} "
                f"and every innocent is calmer. {_ADVICE}"
            )
            suspect = stage.content.suspects[killer]
            source = suspect.source("temper" if "temper" in suspect.sources else "guilty")
            yield warning(Code.KILLER_STANDS_OUT, source, message)


def _states(seat: SuspectStateGraph, kind: QuestionType) -> list[State]:
    """At the start, and after each question of this type, with no topic, keyword or evidence."""
    states = [seat.opening.state]
    for _ in range(_QUESTIONS):
        states.append(apply_rules(seat.character, states[-1], Question(""), QuestionReading(kind)).state)
    return [mood.shown(state.mood.state, memories.active(state, seat.character)).state for state in states]
