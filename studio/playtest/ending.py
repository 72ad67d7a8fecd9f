"""What a player is told on accusing someone."""

from typing import NamedTuple

from studio.playtest.playthrough import Playthrough
from studio.schema.cases import Role
from studio.schema.content import Content


class Ending(NamedTuple):
    is_right: bool
    killers: list[str]
    """By name."""
    story: dict[str, str]
    """The parts of the solution that the writer has filled in."""
    proved: int
    proof: int


def accusable(content: Content) -> list[str]:
    return [key for key, suspect in content.suspects.items() if suspect.role is Role.SUSPECT]


def ending_for(accused: str, content: Content, playthrough: Playthrough) -> Ending:
    solution, killers = content.case.solution, content.culprits
    places = {place.id: place.names[0] for place in content.case.places if place.names}
    story = {
        "What": solution.what,
        "Where": places.get(solution.where, solution.where),
        "When": solution.when,
        "Why": solution.why,
        "How": solution.how,
    }
    found: set[str] = {item.id for item in playthrough.available(content)}
    for suspect, state in playthrough.states.items():
        found.update(f"{suspect}.{name}" for name in (*state.unlocked, *state.broken))
    return Ending(
        accused in killers,
        [content.suspects[key].name for key in killers],
        {part: text for part, text in story.items() if text},
        len(found & set(solution.proof)),
        len(set(solution.proof)),
    )
