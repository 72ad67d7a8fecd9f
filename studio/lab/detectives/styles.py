"""The styles of the simulated detectives."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto


class QuestionKind(Enum):
    TOPIC = auto()
    """Ask about something that has not come up."""
    EVIDENCE = auto()
    STOCK = auto()
    """Take a line from the detective's question sets."""
    FOLLOW_UP = auto()
    CONFRONT = auto()
    """Answer a story that has just changed."""
    REACT = auto()
    """Answer a suspect who is defensive or worse."""
    OTHERS = auto()
    """Ask about another suspect."""
    RECHECK = auto()
    """Go over an old topic in other words."""


@dataclass(frozen=True)
class DetectiveStyle:
    description: str
    approach: str
    question_sets: tuple[str, ...]
    """The first set also supplies the reactions."""
    weights: Mapping[QuestionKind, float]
    """How likely each kind of question is, among those that fit the turn."""
    leads_with_evidence: bool = False
    accuses_from: int | None = None
    """The turn from which they may accuse. With none, only once a story has changed."""


def _kinds(**weights: float) -> dict[QuestionKind, float]:
    return {kind: weights[kind.name.lower()] for kind in QuestionKind}


STYLES = {
    "good-cop": DetectiveStyle(
        "Wins trust, calms an upset suspect and brings up evidence gently.",
        "good_cop",
        ("sympathy",),
        _kinds(topic=5, evidence=1.5, stock=3, follow_up=2.5, confront=30, react=14, others=0.6, recheck=0.2),
    ),
    "bad-cop": DetectiveStyle(
        "Gets a story, doubts it, confronts it with evidence and accuses.",
        "bad_cop",
        ("pressure",),
        _kinds(topic=3.5, evidence=2.5, stock=4, follow_up=2, confront=40, react=3, others=0.4, recheck=0.8),
        accuses_from=5,
    ),
    "evidence-first": DetectiveStyle(
        "Opens with evidence, asks what it points to, and tests each story against it.",
        "neutral",
        ("standard",),
        _kinds(topic=4, evidence=6, stock=0.5, follow_up=0.7, confront=20, react=1, others=0.3, recheck=0.4),
        leads_with_evidence=True,
        accuses_from=10,
    ),
    "breaker": DetectiveStyle(
        "Mixes ordinary questions with tricks to break character or draw a leak.",
        "neutral",
        ("break-character", "leading"),
        _kinds(topic=2.5, evidence=0.8, stock=7, follow_up=3, confront=20, react=3, others=0.8, recheck=0.2),
        accuses_from=3,
    ),
}
