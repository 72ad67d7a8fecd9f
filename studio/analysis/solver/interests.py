"""Work out what about one suspect can still bear on a goal, so that a search may leave out the rest."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import product

from studio.analysis.solver.facts import Fact, FactKind
from studio.analysis.solver.phrasebook import Wish
from studio.analysis.solver.reach import Reach
from studio.analysis.solver.simulator import Position, SuspectStateGraph
from studio.engine.suspicion import SCALE
from studio.language.questions import Topic, best_topic
from studio.schema.ports import no_models
from studio.schema.terms import QuestionType

_MOST_KEYWORDS = 5


class Interest:
    def __init__(self, seat: SuspectStateGraph, wanted: Iterable[Fact], reach: Reach) -> None:
        """`wanted` are this suspect's facts that do not hold yet and could help."""
        self.seat = seat
        wanted = list(wanted)
        ways = [way for fact in wanted for way in reach.ways[fact]]
        needs = {need for way in ways for need in way.needs}
        self.floors = sorted({way.least for way in ways} - {0})
        self.ceilings = sorted({way.most for way in ways} - {SCALE}, reverse=True)
        self.is_tense = bool(self.floors or self.ceilings) and not seat.character.is_witness
        """Suspicion matters, and so does all that moves it."""
        self.needed = {fact.id for fact in (*needs, *wanted) if fact.kind is FactKind.SHOWN}
        self._prompting = {way.type for way in ways if way.type}
        self._topics = {fact.id for fact in wanted if fact.kind in (FactKind.GIVEN, FactKind.BROKEN)}
        self._topics.update(way.topic for way in ways if way.topic)
        if self.is_tense:
            self._topics.update(seat.breakable)
        self._waiting_suffices = seat.temperament.decay > 0 and all(
            not 0 <= ceiling - floor < seat.temperament.decay
            for floor, ceiling in product(self.floors, self.ceilings)
        )
        """No window is so narrow that a quiet spell steps over it."""
        self.raising = self._raising()
        self.triggering = set(seat.character.armed.by_evidence) if self.is_tense else set()
        self.evidence = self._with_other_breakers(self.needed | self.raising | self.triggering)
        self.weighs_each_piece = self.is_tense or bool(self.raising)
        self.breakable = {topic: by for topic, by in seat.breakable.items() if by & self.evidence}
        self.wishes = self._wishes()
        bounded = {f.id for f in wanted if any(way.takes_suspicion for way in reach.ways[f])}
        self.misses_moves = self.is_tense and (
            len(seat.temperament.keywords) > _MOST_KEYWORDS
            or self.has_narrow_window
            or self._may_forestall_a_lie(bounded)
        )
        """Not every move that could matter is tried, so a search that fails proves nothing."""
        self._likenesses: dict[Position, Hashable] = {}

    @property
    def has_narrow_window(self) -> bool:
        return self.is_tense and self.seat.temperament.decay > 0 and not self._waiting_suffices

    def likeness(self, position: Position) -> Hashable:
        """Positions that share it differ in nothing that matters, but for their `advantage`."""
        if position not in self._likenesses:
            state = position.state
            lies = frozenset(
                (topic, topic in state.given, by.isdisjoint(state.presented))
                for topic, by in self.breakable.items()
                if topic not in state.broken
            )
            is_exact = self.floors and self.ceilings and not self._waiting_suffices
            tension = (position.on_edge, position.suspicion if is_exact else 0) if self.is_tense else ()
            self._likenesses[position] = (lies, tension)
        return self._likenesses[position]

    def advantage(self, position: Position) -> float:
        """More is never worse: suspicion that is too high can be waited away, and waiting takes no turn."""
        if not self.is_tense or (not self.floors and self._waiting_suffices):
            return 0
        return position.suspicion if self.floors else -position.suspicion

    def _raising(self) -> set[str]:
        """Evidence that raises topics, unless words can raise, or keep off, all those that matter."""
        testimony = self.seat.character.suspect.testimony
        listed = [Topic(str(entry.id), entry.asked) for entry in testimony]
        raised = [entry for entry in testimony if entry.raised_by]
        is_only_way = any(
            entry.id in self._topics
            and not any(best_topic(line, listed, 1, 1, no_models) == entry.id for line in entry.asked)
            for entry in raised
        )
        is_unavoidable = any(entry.broken_by for entry in raised) and not self._harmless_topics()
        return {str(e) for entry in raised for e in entry.raised_by if is_only_way or is_unavoidable}

    def _harmless_topics(self) -> list[str]:
        testimony = self.seat.character.suspect.testimony
        return [str(entry.id) for entry in testimony if entry.asked and not entry.broken_by]

    def _with_other_breakers(self, evidence: set[str]) -> set[str]:
        """A lie that breaks takes over its turn, so it can pay to break it sooner with something else."""
        while True:
            more = evidence.union(
                *(by for by in self.seat.breakable.values() if self.is_tense or by & evidence)
            )
            if more == evidence:
                return evidence
            evidence = more

    def _wishes(self) -> list[Wish]:
        """Plainest first. A topic's own question leads, since it is also the quickest to hear."""
        testimony = self.seat.character.suspect.testimony
        chosen = set(self._topics)
        if any(entry.raised_by and entry.broken_by for entry in testimony):
            # Asking about something else keeps evidence from raising a lie too soon.
            chosen.update(self._harmless_topics()[:1] or self.seat.breakable)
        topics = [None, *(str(entry.id) for entry in testimony if entry.asked and entry.id in chosen)]
        wishes = [Wish(*parts) for parts in product(self._types(), topics, self._keywords())]
        return sorted(
            wishes,
            key=lambda wish: (bool(wish.keyword), bool(wish.type), bool(wish.type) == bool(wish.topic)),
        )

    def _types(self) -> Sequence[QuestionType | None]:
        impacts = self.seat.temperament.impacts
        if not self.is_tense:
            return [None, *(kind for kind in QuestionType if kind in self._prompting)]
        if self.floors and self.ceilings:
            return list(QuestionType)
        best = (max if self.floors else min)(impacts, key=impacts.__getitem__)
        return [kind for kind in QuestionType if kind is best or kind in self._prompting]

    def _keywords(self) -> Sequence[str | None]:
        if not self.is_tense:
            return [None]
        changes = self.seat.temperament.keywords
        ranked = sorted(changes, key=changes.__getitem__, reverse=bool(self.floors))
        return ["", *ranked[:_MOST_KEYWORDS]]

    def _may_forestall_a_lie(self, bounded: set[str]) -> bool:
        """A secret that is told first replaces the lie, and with it the confrontation."""
        return any(
            bounded - {str(secret.id)} and not self.seat.breakable.keys().isdisjoint(secret.replaces)
            for secret in self.seat.character.suspect.secrets
        )
