"""Write a route as a plan that plays the same with and without the text models."""

from collections.abc import Iterator, Sequence

from studio.analysis.solver.effort import Effort
from studio.analysis.solver.phrasebook import Phrasebook
from studio.analysis.solver.remaining_work import Goal
from studio.analysis.solver.simulator import Move, Utterance
from studio.engine.suspicion import SCALE
from studio.schema.cases import Conditions
from studio.schema.plans import Plan
from studio.schema.terms import QuestionType


def plan_of(title: str, moves: Sequence[Move], quest: Goal, phrasebook: Phrasebook, effort: Effort) -> Plan:
    """A type or a topic is pinned, to what was heard, where another reading could change the outcome."""
    run = quest.stage.run(moves)
    assert run is not None

    def depends_on(index: int, readings: Iterator[Utterance]) -> bool:
        for line in readings:
            effort.report()
            other = quest.stage.run([*moves[:index], moves[index]._replace(line=line), *moves[index + 1 :]])
            if other is None or other.unlocked != run.unlocked or not quest.goal <= other.facts:
                return True
        return False

    steps = []
    for index, move in enumerate(moves):
        line, suspect = move.line, quest.stage.content.suspects[move.suspect]
        step: dict[str, object] = {"ask": line.words}
        if index and move.suspect != moves[index - 1].suspect:
            step["suspect"] = move.suspect
        if move.evidence:
            step["present"] = move.evidence
        if move.seconds is not None:
            step["after"] = move.seconds
        # Small differences add up over several turns, so where suspicion counts, every type does.
        adds_up = any(_takes_suspicion(secret.unlock) for secret in suspect.secrets)
        types = (line._replace(type=kind) for kind in QuestionType)
        if not phrasebook.is_example(line) and (adds_up or depends_on(index, types)):
            step["type"] = line.type
        is_as_written = any(line.words == asked.strip() for e in suspect.testimony for asked in e.asked)
        topics = (None, *(str(entry.id) for entry in suspect.testimony if entry.asked))
        if not is_as_written and depends_on(index, (line._replace(topic=topic) for topic in topics)):
            step["topic"] = line.topic or ""
        if run.unlocked[index]:
            step["expect"] = {"unlocked": run.unlocked[index]}
        steps.append(step)
    return Plan.model_validate({"title": title, "suspect": moves[0].suspect if moves else "", "steps": steps})


def _takes_suspicion(conditions: Conditions) -> bool:
    is_bounded = bool(conditions.min_suspicion) or conditions.max_suspicion not in (None, SCALE)
    return is_bounded or any(map(_takes_suspicion, conditions.any))
