"""A batch's header, which lets its report be made after the project has changed."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from studio.engine.quality import ESTIMATOR_VERSION
from studio.lab.batches.jobs import Side
from studio.lab.batches.spec import BatchSpec
from studio.project.kinds import FileKind
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.ports import Detective, ModelSet
from studio.schema.terms import STATES, State
from studio.schema.text import encodable
from studio.support.timestamps import now


@dataclass(frozen=True)
class Inventory:
    """The memories, topics and secrets that can come up for one suspect."""

    name: str
    memories: tuple[str, ...]
    topics: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True)
class SideRecord:
    label: str
    fingerprint: str
    actor: str
    judge: str
    """The judge's label, or empty if there is none."""
    detective: str
    text_models: bool
    targets: dict[str, float]
    new_information: dict[State, float]
    suspects: dict[str, Inventory]
    estimator: int = 1
    """The version of the rules that estimated its scores."""
    reader: str = ""
    """The label of the chat model that read the questions, if one did."""


@dataclass(frozen=True)
class BatchHeader:
    title: str
    started: str
    spec: Annotated[BatchSpec, Field(alias="recipe")]
    sides: tuple[SideRecord, ...]

    @property
    def started_to_the_minute(self) -> str:
        return self.started[:16].replace("T", " ")

    def is_same_batch(self, other: "BatchHeader") -> bool:
        return (self.spec, self.sides) == (other.spec, other.sides)


def side_of(
    label: str, project: Project, case: str, model_set: ModelSet, detective: Detective | None = None
) -> Side:
    digest = hashlib.sha256()
    for file in (*project.files_of(None), *project.files_of(case)):
        if not (file.case and file.kind is FileKind.PLAN):  # A plan that is played is in the spec.
            digest.update(repr((file.name, file.text)).encode())
    return Side(encodable(label), project.content(case), model_set, digest.hexdigest(), detective)


def header_for(spec: BatchSpec, sides: Sequence[Side]) -> BatchHeader:
    for source in spec.sources:
        source.check_evidence(sides[0].content)
    return BatchHeader(str(sides[0].content.title), now(), spec, tuple(map(_side_record, sides)))


def _side_record(side: Side) -> SideRecord:
    content, model_set = side.content, side.model_set
    shares = {state: content.skills.emotions[state].new_info_probability for state in STATES}
    return SideRecord(
        label=side.label,
        fingerprint=side.fingerprint,
        actor=model_set.actor.label,
        judge=model_set.judge.label if model_set.judge else "",
        detective=side.detective.label if side.detective else "",
        text_models=model_set.models(content.language) is not None,
        targets=content.skills.validator.targets.model_dump(),
        new_information={state: share for state, share in shares.items() if share is not None},
        suspects={key: _inventory(key, content) for key in content.suspects},
        estimator=ESTIMATOR_VERSION,
        reader=model_set.reader.label if model_set.reader else "",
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
