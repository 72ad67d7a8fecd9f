"""What does not fit: contradictions caught in play, `broken_by` links, and claims that clash by rule."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from studio.analysis.board.authored import States, whole_evidence, whole_testimony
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
    """With none, it is only on the board, and no turn has been affected."""
    turn: int = 0
    """The turn of `one`'s speaker on which it was caught."""

    @property
    def key(self) -> Hashable:
        return frozenset((self.one.key, self.other.key)), self.turn

    @property
    def can_be_dismissed(self) -> bool:
        """Evidence that broke testimony is no false alarm: the writer said that it would."""
        return self.caught is None or self.caught.evidence is None


def conflicts_among(
    items: Sequence[BoardItem], content: Content, turns: Mapping[str, Sequence[Turn]]
) -> tuple[BoardConflict, ...]:
    """Each pair once, as the weightiest thing that it is."""
    states = {suspect: played[-1].after for suspect, played in turns.items() if played}
    played = [turn for theirs in turns.values() for turn in theirs]
    links = list(_links(items, content, states))
    found = [_recorded(caught, turn, items, links) for turn in played for caught in turn.contradictions]
    broken = {(c.one.speaker, c.one.topic, c.other.evidence) for c in found}
    found += [link for link in links if (link.one.speaker, link.one.topic, link.other.evidence) not in broken]
    listed = {frozenset((conflict.one.key, conflict.other.key)) for conflict in found}
    excused = {(t.after.suspect, t.number, words) for t in played for words in t.context.question.dismissed}
    for conflict in _by_rules(items):
        one, other = conflict.one, conflict.other
        is_excused = one.speaker == other.speaker and any(
            (side.speaker, side.turn, side.quote) in excused
            for side in (one, other)
            if not side.claim.written
        )
        if not is_excused and frozenset((one.key, other.key)) not in listed:
            found.append(conflict)
    return tuple({conflict.key: conflict for conflict in found}.values())


def _by_rules(items: Sequence[BoardItem]) -> Iterator[BoardConflict]:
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


def _links(items: Sequence[BoardItem], content: Content, states: States) -> Iterator[BoardConflict]:
    for speaker, suspect in content.suspects.items():
        for entry, evidence in product(suspect.testimony, content.case.evidence):
            if evidence.id in entry.broken_by:
                told = _testimony(items, speaker, entry.id)
                shown = [item for item in items if item.evidence == evidence.id]
                sides = _sides(
                    told or [whole_testimony(content, speaker, entry, states.get(speaker))],
                    shown or [whole_evidence(evidence, states)],
                )
                yield BoardConflict(*sides, Method.EVIDENCE)


def _recorded(
    caught: Contradiction, turn: Turn, items: Sequence[BoardItem], links: Sequence[BoardConflict]
) -> BoardConflict:
    speaker, name = turn.after.suspect, str(turn.context.character.suspect.name)
    for link in links:
        if (link.one.speaker, link.one.topic, link.other.evidence) == (
            speaker,
            caught.topic,
            caught.evidence,
        ):
            return replace(link, caught=caught, turn=turn.number)

    def said(by: str, words: str, number: int) -> list[BoardItem]:
        """The items that these words gave or, if the script covers them, the words alone."""
        given = [
            item
            for item in items
            if (item.speaker, item.by, item.turn, item.claim.sentence) == (speaker, by, number, words)
        ]
        key, claim = (speaker, number, words), ParsedClaim(words, words, speaker)
        return given or [BoardItem(key, ItemKind.SPOKEN, by, words, claim, speaker=speaker, turn=number)]

    by = name if caught.kind is ContradictionKind.SLIP else "The detective"
    sides = _sides(said(name, caught.earlier, caught.earlier_turn), said(by, caught.later, turn.number))
    return BoardConflict(*sides, caught.method, caught, turn.number)


def _testimony(items: Sequence[BoardItem], speaker: str, topic: str) -> list[BoardItem]:
    return [item for item in items if item.claim.written and (item.speaker, item.topic) == (speaker, topic)]


def _sides(ones: Sequence[BoardItem], others: Sequence[BoardItem]) -> tuple[BoardItem, BoardItem]:
    """Of several claims on each side, the two that clash."""
    clashing = ((one, other) for one, other in product(ones, others) if clash_by_rule(one.claim, other.claim))
    return next(clashing, (ones[0], others[0]))
