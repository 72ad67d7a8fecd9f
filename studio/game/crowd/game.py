"""One game of a crowd scene: who has been questioned, the bag, the killer's heat and the accusation."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from studio.engine import contradictions
from studio.engine.crowd.answers import CrowdAnswer, answer_of
from studio.engine.crowd.casting import ActorRole, Casting
from studio.engine.crowd.evidence_bag import CrowdConflict, EvidenceBag
from studio.engine.crowd.turn_input import CrowdTurnInput, heated, unanswered_input, with_answer
from studio.engine.interrogation import Contradiction, ContradictionKind, Interrogation, Mood
from studio.engine.turn import Turn, play_turn
from studio.engine.turn_context import TurnContext
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError, UnknownName
from studio.schema.scenes import Prop, TellKind
from studio.schema.terms import State


class _Next(NamedTuple):
    turn_input: CrowdTurnInput
    answer: CrowdAnswer
    news: Prop | None


class CrowdGame:
    def __init__(self, casting: Casting) -> None:
        self.casting = casting
        self.bag = EvidenceBag(casting.scene_layout)
        self.heat = 0.0
        self.accused: str | None = None
        self._turns: dict[str, list[Turn]] = {}
        self._remarked: dict[str, set[str]] = defaultdict(set)

    def part(self, actor_id: str) -> ActorRole:
        if actor_id not in self.casting.parts:
            raise UnknownName("actor", actor_id, self.casting.parts)
        return self.casting.parts[actor_id]

    def turns(self, actor_id: str) -> list[Turn]:
        return self._turns.get(actor_id, [])

    def state(self, actor_id: str) -> Interrogation:
        return self._last_state(actor_id) or unanswered_input(self.casting, self.part(actor_id), None).state

    def preview(self, actor_id: str, mood: State | None = None) -> TurnContext:
        """The context of their next answer, or what it would be in another mood."""
        context = self._next(actor_id, self._last_state(actor_id)).turn_input.context()
        if mood is None or mood is context.state.mood.state:
            return context
        return self._next(actor_id, replace(self.state(actor_id), mood=Mood(mood))).turn_input.context()

    def inspect(self, prop_id: str) -> Prop:
        props = {str(prop.id): prop for prop in self.casting.scene_layout.scene.props}
        if prop_id not in props:
            raise UnknownName("prop", prop_id, props)
        self.bag.add_prop(props[prop_id])
        return props[prop_id]

    async def question(self, actor_id: str, model_set: ModelSet) -> Turn:
        """Play an actor's next answer. One that fails or is stopped changes nothing."""
        turn_input, answer, news = self._next(actor_id, self._last_state(actor_id))
        turn = await play_turn(turn_input.content, turn_input.state, turn_input.question, (), model_set)
        flagged = len(self.bag.conflicts)
        self.bag.add_answer(self.part(actor_id), turn.number, answer, turn.reply)
        slips = [slip for conflict in self.bag.conflicts[flagged:] if (slip := _slip(conflict))]
        character = turn.context.character
        after = turn.after if turn.contradictions else contradictions.remember(slips, turn.after, character)
        turn = replace(
            turn, after=heated(after, character), contradictions=turn.contradictions or tuple(slips)
        )
        self._turns.setdefault(actor_id, []).append(turn)
        self.heat += character.tuning.crowd.heat * character.guilty
        if news:
            self._remarked[actor_id].add(news.id)
        return turn

    def accuse(self, actor_id: str) -> bool:
        """Make the game's one accusation, and say whether it was the killer."""
        if self.accused is not None:
            raise StudioError("You have made your accusation. Start a new game to make another.")
        self.accused = self.part(actor_id).actor.id
        return actor_id == self.casting.killer

    def follow(self, casting: Casting) -> bool:
        """Go on with an edited scene. False if what has been said no longer fits it."""
        if casting.facts != self.casting.facts:
            return False
        self.casting = casting
        return True

    def _last_state(self, actor_id: str) -> Interrogation | None:
        return next((turn.after for turn in self.turns(actor_id)[-1:]), None)

    def _next(self, actor_id: str, state: Interrogation | None) -> _Next:
        part = self.part(actor_id)
        turn_input = unanswered_input(self.casting, part, state)
        silent = turn_input.context()
        props = {prop.id: prop for prop in self.casting.scene_layout.scene.props}
        unremarked = part.hears_of - self._remarked[actor_id]
        news = next((props[prop.id] for prop in reversed(self.bag.props) if prop.id in unremarked), None)
        answer = answer_of(self.casting, part, turn_input.state.turn, silent.shown.state, news)
        return _Next(with_answer(turn_input, answer, silent, self.casting), answer, news)


def _slip(conflict: CrowdConflict) -> Contradiction | None:
    if conflict.kind is not TellKind.CHANGE or conflict.clash is None:
        return None
    (earlier, later), clash = (claim.said for claim in conflict.claims), conflict.clash
    return Contradiction(
        ContradictionKind.SLIP, earlier.text, earlier.number, later.text, clash.confidence, clash.method
    )
