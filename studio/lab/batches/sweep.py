"""Press a suspect up through the four states and calm them again, asking the same questions in each."""

from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import chain, count

from studio.engine import memories
from studio.engine.character import Character, character_of
from studio.engine.interrogation import Interrogation, Question
from studio.engine.start import begin
from studio.engine.turn import Turn, play_turn
from studio.lab.batches.spec import DEFAULT_SET
from studio.language.text import in_language
from studio.schema.content import Content
from studio.schema.plans import Start
from studio.schema.ports import ModelSet
from studio.schema.terms import STATES, QuestionType, State

STAGES = (*STATES, *STATES[-2::-1])
# Twice what the shipped tuning takes to bring the calmest innocent down by one state.
_MAX_TURNS_BETWEEN_STAGES = 20


async def sweep(
    content: Content, suspect: str, per_state: int, model_set: ModelSet
) -> AsyncIterator[tuple[Turn, int]]:
    """Yield each turn with its stage from 1, or with 0 for one that only moves the mood.

    A stage's questions are all asked from the point at which its state was reached, so that none is a
    repeat, and none moves the mood on. The sweep ends early at a state that cannot be reached.
    """
    character = character_of(content, suspect)
    state = begin(content, suspect, start=Start(suspicion=0, mood=State.COOPERATIVE))
    questions, numbers = _stage_questions(character, state)[:per_state], count()
    for stage, wanted in enumerate(STAGES, 1):
        for _ in range(_MAX_TURNS_BETWEEN_STAGES):
            if state.mood.state is wanted and not state.fired:
                break
            question = _mood_question(character, state, wanted, next(numbers))
            turn = await play_turn(content, state, question, (), model_set)
            state = turn.after
            yield turn, 0
        if state.mood.state is not wanted:
            return
        frozen = replace(state, mood=replace(state.mood, questions=0, seconds=0))
        for question in questions:
            yield await play_turn(content, frozen, question, (), model_set), stage


def _stage_questions(character: Character, state: Interrogation) -> list[Question]:
    """Return the questions to ask in each state, with the suspect's own topics first."""
    # A question that fires a memory could force another state.
    sets = character.content.skills.question_sets
    own = (line for entry in character.suspect.testimony for line in entry.asked[:1])
    lines = dict.fromkeys(chain(own, sets[DEFAULT_SET].questions if DEFAULT_SET in sets else ()))
    questions = (Question(str(line), seconds=0, type=QuestionType.NEUTRAL) for line in lines if line)
    return [question for question in questions if not memories.candidates(question, state, character)]


def _mood_question(character: Character, state: Interrogation, wanted: State, number: int) -> Question:
    """Return a question that moves suspicion into the wanted band, or holds it until the mood follows."""
    band = character.content.skills.band(state.meter.value)
    if band.rank < wanted.rank:
        kind = QuestionType.ALIBI_CHALLENGE if wanted is State.NERVOUS else QuestionType.ACCUSATION
    elif band.rank > wanted.rank:
        kind = QuestionType.SYMPATHETIC
    else:
        kind = QuestionType.SUPPORTIVE if state.mood.state.rank > wanted.rank else QuestionType.NEUTRAL
    examples = in_language(character.content.skills.questions()[kind], character.content.language)
    questions = (Question(line, type=kind, topic="") for line in examples)
    harmless = [question for question in questions if not memories.candidates(question, state, character)]
    return harmless[number % len(harmless)] if harmless else Question("…", type=kind, topic="")
