"""All that a batch's report needs besides its turns, so that it can be read when the project has moved on."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from studio.engine.quality import ESTIMATOR_VERSION
from studio.playtest.lab.playing import Side
from studio.playtest.lab.recipe import Recipe
from studio.project.kinds import Kind
from studio.project.loader import Project
from studio.project.timestamps import now
from studio.schema.content import Content
from studio.schema.ports import Detective, Troupe
from studio.schema.terms import STATES, State
from studio.schema.text import encodable


@dataclass(frozen=True)
class Inventory:
    """What there is to reach in one suspect."""

    name: str
    memories: tuple[str, ...]
    topics: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True)
class SideNote:
    label: str
    fingerprint: str
    actor: str
    judge: str
    """Empty if there is none."""
    detective: str
    text_models: bool
    targets: dict[str, float]
    new_information: dict[State, float]
    suspects: dict[str, Inventory]
    estimator: int = 1
    """The version of the rules that estimated its scores."""


@dataclass(frozen=True)
class Heading:
    title: str
    started: str
    recipe: Recipe
    sides: tuple[SideNote, ...]

    @property
    def started_to_the_minute(self) -> str:
        return self.started[:16].replace("T", " ")

    def is_same_batch(self, other: "Heading") -> bool:
        return (self.recipe, self.sides) == (other.recipe, other.sides)


def side_of(label: str, project: Project, case: str, troupe: Troupe, voice: Detective | None = None) -> Side:
    digest = hashlib.sha256()
    for file in (*project.files_of(None), *project.files_of(case)):
        if not (file.case and file.kind is Kind.PLAN):  # A plan that is played is in the recipe.
            digest.update(repr((file.name, file.text)).encode())
    return Side(encodable(label), project.content(case), troupe, digest.hexdigest(), voice)


def heading_for(recipe: Recipe, sides: Sequence[Side]) -> Heading:
    for source in recipe.sources:
        source.refuse_unknown_evidence(sides[0].content)
    return Heading(str(sides[0].content.title), now(), recipe, tuple(map(_noted, sides)))


def _noted(side: Side) -> SideNote:
    content, troupe = side.content, side.troupe
    readiness = {state: content.skills.emotions[state].new_info_probability for state in STATES}
    return SideNote(
        label=side.label,
        fingerprint=side.fingerprint,
        actor=troupe.actor.label,
        judge=troupe.judge.label if troupe.judge else "",
        detective=side.voice.label if side.voice else "",
        text_models=troupe.models(content.language) is not None,
        targets=content.skills.validator.targets.model_dump(),
        new_information={state: share for state, share in readiness.items() if share is not None},
        suspects={key: _inventory(key, content) for key in content.suspects},
        estimator=ESTIMATOR_VERSION,
    )


def _inventory(key: str, content: Content) -> Inventory:
    suspect = content.suspects[key]
    memories = content.memories_of(suspect)
    return Inventory(
        str(suspect.name),
        tuple(str(memory.name) for memory in memories if not memory.is_template),
        tuple(str(entry.id) for entry in suspect.testimony),
        tuple(str(secret.id) for secret in suspect.secrets),
    )
