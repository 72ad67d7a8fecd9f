"""What is drawn over the scene: the player's own marks, and the designer's overlay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from studio.game.crowd.game import CrowdGame
from studio.schema.scenes import Scene

_PROFILE_COLOURS = ("tactic", "archetype", "emotion", "relationship", "voice", "evidence")


@dataclass(frozen=True)
class Overlay:
    """Each field is keyed by the id of the thing that it is drawn on."""

    badges: Mapping[str, str] = field(default_factory=dict)
    rings: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """A text and its colour."""
    links: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The things to which lines are drawn while this one is chosen."""
    urgent: frozenset[str] = frozenset()
    """The things whose tags are shown however large the crowd."""


def profile_colours(scene: Scene) -> dict[str, str]:
    return {name: _PROFILE_COLOURS[place % len(_PROFILE_COLOURS)] for place, name in enumerate(scene.shares)}


def overlay_of(game: CrowdGame, for_designer: bool) -> Overlay:
    casting = game.casting
    badges = {
        str(said.speaker.id): str(said.number) if said.number < 10 else "+" for said in game.bag.testimony
    }
    badges |= {str(prop.id): "✓" for prop in game.bag.props}
    if not for_designer:
        killer = {casting.killer: ("the killer", "error")} if game.accused else {}
        return Overlay(badges, tags=killer, urgent=frozenset(killer))
    colours = profile_colours(casting.scene_layout.scene)
    rings = {name: colours.get(part.profile.name, "muted") for name, part in casting.parts.items()}
    tags = {name: (str(part.profile.name), rings[name]) for name, part in casting.parts.items()}
    urgent = {str(tell.prop.id): ("a tell", "error") for tell in casting.tells if tell.prop}
    urgent[casting.killer] = (f"killer, heat {game.heat:g}", "error")
    links = {name: [thing.id for thing in part.memory_bank] for name, part in casting.parts.items()}
    return Overlay(badges, rings, tags | urgent, links, frozenset(urgent))
