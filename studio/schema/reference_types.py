"""The types of the fields that name something defined elsewhere."""

from dataclasses import dataclass
from typing import Annotated

from studio.schema.terms import Term
from studio.schema.text import Text


class ReferenceKind(Term):
    """What a name in a file can refer to."""

    ARCHETYPE = "archetype"
    EMOTION = "emotion variant"
    TACTIC = "tactic"
    MEMORY = "memory"
    EVIDENCE = "evidence"
    PLACE = "place"
    SUSPECT = "suspect"
    TOPIC = "topic"
    SECRET = "secret"
    PROMPTER = "topic, evidence or question type"
    PROOF = "secret, testimony or evidence"
    LOCATION = "location"
    APPROACH = "approach"
    TIME_OF_DAY = "time of day"
    PROFILE = "crowd profile"
    VIGNETTE = "vignette"
    LAYER = "layer"
    PERSON = "person"
    SPOT = "spot"


UNCHECKED_KINDS = (ReferenceKind.LAYER, ReferenceKind.PERSON, ReferenceKind.SPOT)
"""References that may name what no file defines. They follow a rename, but are never reported."""


@dataclass(frozen=True)
class Refers:
    """Marks a field that names something defined elsewhere."""

    target: ReferenceKind


ArchetypeName = Annotated[Text, Refers(ReferenceKind.ARCHETYPE)]
EvidenceId = Annotated[Text, Refers(ReferenceKind.EVIDENCE)]
MemoryName = Annotated[Text, Refers(ReferenceKind.MEMORY)]
PlaceId = Annotated[Text, Refers(ReferenceKind.PLACE)]
SecretId = Annotated[Text, Refers(ReferenceKind.SECRET)]
SuspectId = Annotated[Text, Refers(ReferenceKind.SUSPECT)]
TacticName = Annotated[Text, Refers(ReferenceKind.TACTIC)]
TopicId = Annotated[Text, Refers(ReferenceKind.TOPIC)]
