"""Search the turns that lead to a goal: for any route, or for one that is shorter than a known one."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from operator import ge

from studio.analysis.solver.effort import Effort
from studio.analysis.solver.facts import Facts
from studio.analysis.solver.moves import handfuls, with_waits
from studio.analysis.solver.phrasebook import Phrasebook, Wish
from studio.analysis.solver.remaining_work import Goal, RemainingWork
from studio.analysis.solver.simulator import Move, Position, Utterance
from studio.schema.terms import QuestionType


@dataclass(slots=True)
class _Node:
    positions: Mapping[str, Position]
    facts: Facts
    outlook: RemainingWork
    moves: tuple[Move, ...] = ()
    parent: "_Node | None" = None
    wish: Wish | None = None
    """Set while the last move has no real words. Hearing is slow, so it waits until the move looks best."""
    tried: set[Hashable] = field(default_factory=set)

    @property
    def fewest_turns(self) -> float:
        return len(self.moves) + self.outlook.fewest_turns(self.positions)


class Search:
    def __init__(self, quest: Goal, phrasebook: Phrasebook, effort: Effort, under: float = math.inf) -> None:
        """With `under`, it looks for the shortest route of fewer turns than that."""
        self._quest, self._phrasebook, self._effort, self._under = quest, phrasebook, effort, under
        self._shortens = under < math.inf
        self._waiting: list[tuple[float, float, int, _Node]] = []
        self._order = count()
        self._visited: dict[Hashable, list[tuple[float, ...]]] = defaultdict(list)
        self._unsaid: list[_Node] = []
        self._skipped_from = math.inf

    def run(self) -> tuple[Move, ...] | None:
        """Raises OutOfBudget."""
        stage = self._quest.stage
        openings = {name: seat.opening for name, seat in stage.seats.items()}
        self._queue(_Node(openings, stage.at_start, self._quest.outlook(stage.at_start)), next(self._order))
        while self._waiting:
            _, _, order, node = heappop(self._waiting)
            if self._is_outdone(node):
                continue
            if node.wish:
                self._find_words(node, node.wish, order)
            elif node.outlook.is_reached:
                return node.moves
            else:
                likeness, standing = self._rank(node)
                self._visited[likeness].append(standing)
                self._expand(node)
        return None

    def missed_nothing_under(self, turns: float) -> bool:
        """Whether no move that was left out, or that no words were found for, could lead to such a route."""
        return self._skipped_from >= turns and all(
            node.fewest_turns >= turns or self._is_outdone(node) for node in self._unsaid
        )

    def _expand(self, node: _Node) -> None:
        if any(interest.misses_moves for interest in node.outlook.interests.values()):
            self._skipped_from = min(self._skipped_from, node.fewest_turns)
        for name in node.outlook.to_question:
            interest = node.outlook.interests[name]
            picks = handfuls(interest, node.positions[name], node.facts)
            if not picks.are_all:
                self._skipped_from = min(self._skipped_from, node.fewest_turns)
            for wish in interest.wishes:
                for pick in picks.each:
                    self._try(node, name, wish, pick)

    def _find_words(self, node: _Node, wish: Wish, order: int) -> None:
        parent, move = node.parent, node.moves[-1]
        assert parent is not None
        if line := self._phrasebook.line_for(move.suspect, wish):
            said = move._replace(line=line)
            self._queue(self._child(parent, said, self._play(parent, said), None), order)
            return
        self._unsaid.append(node)
        others: list[Wish | Utterance] = [*self._phrasebook.near_misses(move.suspect, wish)]
        others += (wish._replace(type=kind) for kind in QuestionType)
        for words in others:
            self._try(parent, move.suspect, words, move.evidence)

    def _try(self, node: _Node, suspect: str, words: Wish | Utterance, pick: tuple[str, ...]) -> None:
        wish, line = (words, words.line) if isinstance(words, Wish) else (None, words)
        if (suspect, words, pick) in node.tried:
            return
        node.tried.add((suspect, words, pick))
        interest, position = node.outlook.interests[suspect], node.positions[suspect]
        timed = with_waits(Move(suspect, line, pick), interest, position, lambda move: self._play(node, move))
        for move, after in timed:
            self._queue(self._child(node, move, after, wish), next(self._order))

    def _play(self, node: _Node, move: Move) -> Position:
        self._effort.step()
        return self._quest.stage.seats[move.suspect].after(node.positions[move.suspect], move)

    def _child(self, node: _Node, move: Move, after: Position, wish: Wish | None) -> _Node:
        facts, outlook = node.facts, node.outlook
        if not after.facts <= facts:
            facts = facts | after.facts
            outlook = self._quest.outlook(facts)
        return _Node({**node.positions, move.suspect: after}, facts, outlook, (*node.moves, move), node, wish)

    def _queue(self, node: _Node, order: int) -> None:
        fewest = node.fewest_turns
        if fewest < self._under and not self._is_outdone(node):
            work = node.outlook.work_left(node.positions)
            first, second = (fewest, work) if self._shortens else (work, fewest)
            heappush(self._waiting, (first, second, order, node))

    def _rank(self, node: _Node) -> tuple[Hashable, tuple[float, ...]]:
        """What makes nodes comparable, and the figures of which more is better."""
        pairs = [(interest, node.positions[name]) for name, interest in node.outlook.interests.items()]
        likeness = (node.outlook.wanted, *(interest.likeness(position) for interest, position in pairs))
        advantages = (interest.advantage(position) for interest, position in pairs if interest.is_tense)
        return likeness, (-len(node.moves) * self._shortens, *advantages)

    def _is_outdone(self, node: _Node) -> bool:
        likeness, standing = self._rank(node)
        return any(all(map(ge, other, standing)) for other in self._visited.get(likeness, ()))
