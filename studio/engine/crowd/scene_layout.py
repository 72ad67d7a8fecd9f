"""What a scene is like whatever the seed: who is near what, and its places in the terms of claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist

from studio.language.claims import ParsedClaim, names_of, written_claim
from studio.language.text import spoken_time
from studio.schema import cases
from studio.schema.cases import Place
from studio.schema.content import Content
from studio.schema.scenes import CrowdActor, Prop, Scene, Vignette
from studio.schema.tuning import CrowdRules


@dataclass(frozen=True, eq=False)
class SceneLayout:
    """The distances and places of a scene that has no errors."""

    content: Content
    scene: Scene

    @property
    def rules(self) -> CrowdRules:
        return self.content.skills.tuning.crowd

    @cached_property
    def when(self) -> str:
        return spoken_time(self.scene.when, self.content.language)

    @cached_property
    def memory_banks(self) -> dict[str, tuple[Vignette | Prop, ...]]:
        """Each actor's nearest vignette, however far, and then whatever else is near, nearest first."""
        return {actor.id: self._memory_bank(actor) for actor in self.scene.actors}

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(Place(id=vignette.id, names=(vignette.label,)) for vignette in self.scene.vignettes)

    def vignettes_by_distance(self, actor: CrowdActor) -> Sequence[Vignette]:
        return sorted(self.scene.vignettes, key=lambda vignette: dist(vignette.position, actor.position))

    def claim(self, who: str, vignette_id: str, negated: bool = False) -> ParsedClaim:
        """The claim that someone was, or was not, at a vignette at the time of the killing."""
        return self._claims[vignette_id]._replace(who=who, negated=negated)

    @cached_property
    def _claims(self) -> dict[str, ParsedClaim]:
        names = names_of(self.places, {})
        written = {place.id: cases.Claim(where=place.id, at=self.scene.when) for place in self.places}
        return {name: written_claim(claim, "", self.places, names) for name, claim in written.items()}

    def _memory_bank(self, actor: CrowdActor) -> tuple[Vignette | Prop, ...]:
        nearest, *farther = self.vignettes_by_distance(actor)
        others: list[Vignette | Prop] = [*farther, *self.scene.props]
        others.sort(key=lambda thing: dist(thing.position, actor.position))
        return (nearest, *(one for one in others if dist(one.position, actor.position) <= self.rules.near))
