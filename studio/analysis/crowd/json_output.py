"""A casting and a fairness report as plain JSON values. Other programs read these keys, so they only grow."""

from typing import Any

from studio.analysis.crowd.fairness import GUESSES, Fairness
from studio.analysis.crowd.wording import name_of, tell_text
from studio.engine.crowd.casting import ActorRole, Casting


def casting_record(casting: Casting) -> dict[str, Any]:
    return {
        "scene": casting.scene_layout.scene.stem,
        "seed": casting.seed,
        "actors": [_actor_record(role, casting) for role in casting.parts.values()],
        "tells": [
            {"kind": tell.kind, "prop": tell.prop.id if tell.prop else None, "text": tell_text(tell, casting)}
            for tell in casting.tells
        ],
    }


def _actor_record(role: ActorRole, casting: Casting) -> dict[str, Any]:
    is_killer = role.actor.id == casting.killer
    return {
        "id": role.actor.id,
        "name": name_of(role.actor),
        "profile": role.profile.name,
        "killer": is_killer,
        "archetype": casting.archetype.stem if is_killer else None,
        "alibis": list(dict.fromkeys(place.id for place in role.alibis)),
        "memory_bank": [thing.id for thing in role.memory_bank],
    }


def fairness_record(report: Fairness) -> dict[str, Any]:
    return {
        "fair": report.is_fair,
        "seeds": report.seeds,
        "missed": report.missed,
        "limit": report.limit,
        "guesses": {guess: round(report.rate(guess), 4) for guess in GUESSES},
        "guesses_after_props": {guess: round(report.rate(guess, True), 4) for guess in GUESSES},
        "false_flags": round(report.false_flags / report.seeds, 2),
    }
