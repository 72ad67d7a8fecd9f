"""Take out of a route whatever it works without, so that it reads like an interrogation."""

from collections.abc import Iterator, Sequence

from studio.analysis.solver.effort import Effort
from studio.analysis.solver.phrasebook import Phrasebook, Wish
from studio.analysis.solver.remaining_work import Goal
from studio.analysis.solver.simulator import Move, TurnSimulator
from studio.schema.terms import QuestionType


def tidied(route: Sequence[Move], quest: Goal, phrasebook: Phrasebook, effort: Effort) -> list[Move]:
    def works(moves: Sequence[Move]) -> bool:
        effort.report()
        run = quest.stage.run(moves)
        return run is not None and quest.goal <= run.facts

    moves, before = list(route), None
    while moves != before:
        before = moves
        # From the end, since dropping a piece of evidence can make the turn that earned it needless.
        for index in reversed(range(len(moves))):
            while index < len(moves):
                plainer = next(filter(works, _plainer(moves, index, phrasebook)), None)
                if plainer is None:
                    break
                moves = plainer
    for index in range(len(moves)):
        moves = next(filter(works, _to_the_point(moves, index, quest.stage, phrasebook)), moves)
    return moves


def _plainer(moves: list[Move], index: int, phrasebook: Phrasebook) -> Iterator[list[Move]]:
    head, move, tail = moves[:index], moves[index], moves[index + 1 :]
    yield [*head, *tail]
    for item in move.evidence:
        without = move._replace(evidence=tuple(other for other in move.evidence if other != item))
        yield [*head, without, *tail]
        # Evidence reads best on the turn that it bears on, which is the last that will do.
        for place, later in enumerate(tail):
            if later.suspect == move.suspect and item not in later.evidence:
                showing = later._replace(evidence=(*later.evidence, item))
                yield [*head, without, *tail[:place], showing, *tail[place + 1 :]]
    for line in phrasebook.plainer(move.suspect, move.line):
        if len(line.words) < len(move.line.words):
            yield [*head, move._replace(line=line), *tail]
    if move.seconds is not None:
        yield [*head, move._replace(seconds=None), *tail]


def _to_the_point(
    moves: list[Move], index: int, stage: TurnSimulator, phrasebook: Phrasebook
) -> Iterator[list[Move]]:
    """In place of small talk, a question about what the evidence bears on."""
    move = moves[index]
    if move.line.topic is None and move.line.type is QuestionType.NEUTRAL:
        for entry in stage.content.suspects[move.suspect].testimony:
            bears = not set(move.evidence).isdisjoint((*entry.raised_by, *entry.broken_by))
            if bears and (line := phrasebook.line_for(move.suspect, Wish(None, str(entry.id)))):
                yield [*moves[:index], move._replace(line=line), *moves[index + 1 :]]
