"""The evidence bag: inspected props and testimony, and the pairs of them that conflict.

It is told only what the player has seen and heard, and never who the killer is.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from studio.engine.crowd.answers import CrowdAnswer
from studio.engine.crowd.casting import ActorRole
from studio.engine.crowd.scene_layout import SceneLayout
from studio.language.claims import Clash, by_rules
from studio.language.text import phrases_in, sentences
from studio.schema.scenes import CrowdActor, Prop, TellKind, Vignette


class CrowdStatement(NamedTuple):
    speaker: CrowdActor
    number: int
    """Which of their answers it was, from 1."""
    text: str


class Whereabouts(NamedTuple):
    said: CrowdStatement
    who: CrowdActor
    where: Vignette

    @property
    def is_own(self) -> bool:
        return self.who.id == self.said.speaker.id


class CrowdConflict(NamedTuple):
    kind: TellKind | None
    """None for one person's word against another's."""
    claims: tuple[Whereabouts, ...]
    said: CrowdStatement
    prop: Prop | None = None
    giveaway: str = ""
    clash: Clash | None = None


class EvidenceBag:
    def __init__(self, scene_layout: SceneLayout) -> None:
        self._scene_layout = scene_layout
        self.props: list[Prop] = []
        self.testimony: list[CrowdStatement] = []
        self.conflicts: list[CrowdConflict] = []
        self._whereabouts: dict[str, list[Whereabouts]] = defaultdict(list)
        self._known: set[tuple[str, str]] = set()

    def holds(self, prop: Prop) -> bool:
        return any(held.id == prop.id for held in self.props)

    def add_prop(self, prop: Prop) -> None:
        if self.holds(prop):
            return
        self.props.append(prop)
        for claims in self._whereabouts.values():
            for claim in claims:
                self._check_claim(claim, prop)
        for said in self.testimony:
            self._check_words(said, prop)

    def add_answer(self, part: ActorRole, number: int, answer: CrowdAnswer, reply: str) -> None:
        """Add the claims of the written `answer`, and look for giveaways in the `reply` as spoken."""
        said = CrowdStatement(part.actor, number, reply)
        self.testimony.append(said)
        self._add_claim(Whereabouts(said, part.actor, answer.alibi))
        if answer.rumour:
            self._add_claim(Whereabouts(said, part.other, answer.rumour))
        for prop in self.props:
            self._check_words(said, prop)

    def _add_claim(self, new: Whereabouts) -> None:
        earlier, who = self._whereabouts[new.who.id], new.who.id
        if any(
            old.said.speaker.id == new.said.speaker.id and old.where.id == new.where.id for old in earlier
        ):
            return
        claims = [self._scene_layout.claim(who, old.where.id) for old in earlier]
        for clash in by_rules(claims, [self._scene_layout.claim(who, new.where.id)]):
            old = earlier[clash.earlier]
            kind = TellKind.CHANGE if old.is_own and new.is_own else None
            self.conflicts.append(CrowdConflict(kind, (old, new), new.said, clash=clash))
        earlier.append(new)
        for prop in self.props:
            self._check_claim(new, prop)

    def _check_claim(self, claim: Whereabouts, prop: Prop) -> None:
        who = claim.who.id
        shown = [self._scene_layout.claim(who, empty, negated=True) for empty in prop.rules_out if empty]
        if shown and (clash := next(by_rules(shown, [self._scene_layout.claim(who, claim.where.id)]), None)):
            self.conflicts.append(CrowdConflict(TellKind.DISPROVED, (claim,), claim.said, prop, clash=clash))

    def _check_words(self, said: CrowdStatement, prop: Prop) -> None:
        pair = (said.speaker.id, prop.id)
        if prop.giveaways and pair not in self._known:
            found = (phrase for part in _sentences(said.text) for phrase in _phrases(prop.giveaways, part))
            if giveaway := next(found, ""):
                self._known.add(pair)
                self.conflicts.append(CrowdConflict(TellKind.KNOWLEDGE, (), said, prop, giveaway))


# A fairness report meets the same sentences in game after game.
_sentences = lru_cache(maxsize=64)(sentences)
_phrases = lru_cache(maxsize=65_536)(phrases_in)
