"""Find the board's conflicts: contradictions caught in play, `broken_by` links, and claims that clash."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from studio.analysis.board.authored import States, evidence_item, testimony_item
from studio.analysis.board.items import BoardItem, ItemKind
from studio.engine.interrogation import Contradiction, ContradictionKind
from studio.engine.turn import Turn
from studio.language.claims import SOMEONE, Method, ParsedClaim, clash_by_rule
from studio.schema.content import Content


@dataclass(frozen=True)
class BoardConflict:
    one: BoardItem
    other: BoardItem
    method: Method
    caught: Contradiction | None = None
    """None if the conflict is only on the board, and has affected no turn."""
    turn: int = 0
    """The turn of `one`'s speaker on which it was caught."""

    @property
    def key(self) -> Hashable:
        return frozenset((self.one.key, self.other.key)), self.turn

    @property
    def can_be_dismissed(self) -> bool:
        # Evidence that broke testimony is no false alarm: the writer said that it would.
        return self.caught is None or self.caught.evidence is None


def conflicts_among(
    items: Sequence[BoardItem], content: Content, played: Sequence[Turn], states: States
) -> tuple[BoardConflict, ...]:
    """List each conflicting pair once: as caught in play, or else as a link, or else as a clash by rule."""
    links = list(_evidence_links(items, content, states))
    found = [
        _caught_conflict(caught, turn, items, links) for turn in played for caught in turn.contradictions
    ]
    broken = set(map(_link_key, found))
    found += [link for link in links if _link_key(link) not in broken]
    listed = {frozenset((conflict.one.key, conflict.other.key)) for conflict in found}
    dismissed = {(t.after.suspect, t.number, words) for t in played for words in t.context.question.dismissed}
    for conflict in _rule_conflicts(items):
        one, other = conflict.one, conflict.other
        is_dismissed = one.speaker == other.speaker and any(
            (side.speaker, side.turn, side.quote) in dismissed
            for side in (one, other)
            if not side.claim.written
        )
        if not is_dismissed and frozenset((one.key, other.key)) not in listed:
            found.append(conflict)
    return tuple({conflict.key: conflict for conflict in found}.values())


def _rule_conflicts(items: Sequence[BoardItem]) -> Iterator[BoardConflict]:
    by_person = defaultdict(list)
    for item in sorted(items, key=lambda item: item.kind is ItemKind.EVIDENCE):
        if item.claim.who != SOMEONE and not item.withdrawn:
            by_person[item.claim.who].append(item)
    for theirs in by_person.values():
        for one, other in combinations(theirs, 2):
            # As in a turn, a reply is never compared with itself.
            is_one_reply = (one.speaker, one.turn) == (other.speaker, other.turn) and not (
                one.claim.written or other.claim.written
            )
            if not is_one_reply and (method := clash_by_rule(one.claim, other.claim)):
                yield BoardConflict(one, other, method)


def _evidence_links(items: Sequence[BoardItem], content: Content, states: States) -> Iterator[BoardConflict]:
    for speaker, suspect in content.suspects.items():
        for entry, evidence in product(suspect.testimony, content.case.evidence):
            if evidence.id in entry.broken_by:
                said = [i for i in items if i.claim.written and (i.speaker, i.topic) == (speaker, entry.id)]
                shown = [item for item in items if item.evidence == evidence.id]
                sides = _clashing_pair(
                    said or [testimony_item(content, speaker, entry, states.get(speaker))],
                    shown or [evidence_item(evidence, states)],
                )
                yield BoardConflict(*sides, Method.EVIDENCE)


def _caught_conflict(
    caught: Contradiction, turn: Turn, items: Sequence[BoardItem], links: Sequence[BoardConflict]
) -> BoardConflict:
    speaker, name = turn.after.suspect, str(turn.context.character.suspect.name)
    for link in links:
        if _link_key(link) == (speaker, caught.topic, caught.evidence):
            return replace(link, caught=caught, turn=turn.number)

    def said(by: str, words: str, number: int) -> list[BoardItem]:
        """Return the items that these words gave or, if authored text covers them, the words alone."""
        given = [
            item
            for item in items
            if (item.speaker, item.by, item.turn, item.claim.sentence) == (speaker, by, number, words)
        ]
        key, claim = (speaker, number, words), ParsedClaim(words, words, speaker)
        return given or [BoardItem(key, ItemKind.SPOKEN, by, words, claim, speaker=speaker, turn=number)]

    by = name if caught.kind is ContradictionKind.SLIP else "The detective"
    sides = _clashing_pair(
        said(name, caught.earlier, caught.earlier_turn), said(by, caught.later, turn.number)
    )
    return BoardConflict(*sides, caught.method, caught, turn.number)


def _link_key(conflict: BoardConflict) -> tuple[str, str | None, str | None]:
    return conflict.one.speaker, conflict.one.topic, conflict.other.evidence


def _clashing_pair(ones: Sequence[BoardItem], others: Sequence[BoardItem]) -> tuple[BoardItem, BoardItem]:
    """Pick a claim from each side: two that clash, or else the first of each."""
    clashing = ((one, other) for one, other in product(ones, others) if clash_by_rule(one.claim, other.claim))
    return next(clashing, (ones[0], others[0]))
