"""A detective played by a model on an OpenAI-compatible server."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import BaseModel, field_validator, model_validator

from studio.backends.server.chat import Chat
from studio.backends.server.structured import STRICT, ask_for
from studio.language.text import sentences
from studio.schema.ports import DetectiveContext, ProposedQuestion
from studio.schema.text import to_nfc
from studio.support.calls import next_seed

LONGEST_QUESTION = 400
"""In characters. No player types more, and a speech would raise several topics at once."""

_NAME_LIKENESS = 0.85


class NextQuestion(BaseModel):
    model_config = STRICT

    question: str
    evidence: str | None

    @model_validator(mode="before")
    @classmethod
    def _may_show_nothing(cls, move: object) -> object:
        """Supply the evidence key, which a model that is not held to the schema leaves out."""
        return {"evidence": None, **move} if isinstance(move, dict) else move

    @field_validator("question")
    @classmethod
    def _is_speech(cls, question: str) -> str:
        if not any(letter.isalnum() for letter in question):
            raise ValueError("the question is blank")
        return " ".join(question.split())


class ServerDetective:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.label = chat.profile.model

    async def propose(self, context: DetectiveContext) -> ProposedQuestion:
        # What stays the same comes first, so that a server can cache it.
        material = {
            "case": context.summary,
            "victim": context.victim,
            "people": context.people,
            "questioning": context.suspect,
            "evidence": context.evidence,
            "conversation": [exchange._asdict() for exchange in context.history],
            "already_shown": context.shown,
            "state": context.state,
            "leads": context.leads,
        }
        sampling = {"temperature": self._chat.profile.temperature, "seed": next_seed()}
        move = await ask_for(
            NextQuestion,
            context.instructions,
            material,
            self._chat,
            "question and evidence",
            "detective",
            sampling,
        )
        return ProposedQuestion(_shortened(move.question), _in_hand(move.evidence or "", context.evidence))


def _shortened(question: str) -> str:
    """Shorten a speech by its opening sentences, since it leads up to its question."""
    kept = sentences(question)
    while len(kept) > 1 and len(" ".join(kept)) > LONGEST_QUESTION:
        kept.pop(0)
    words = " ".join(kept)
    return words if len(words) <= LONGEST_QUESTION else words[:LONGEST_QUESTION].rsplit(" ", 1)[0]


def _in_hand(name: str, names: Iterable[str]) -> str | None:
    """Match a name to evidence in hand, even if misspelt. Evidence that was made up is not shown."""
    known = {other.casefold(): other for other in names}
    close = get_close_matches(to_nfc(name).strip().casefold(), known, 1, _NAME_LIKENESS)
    return known[close[0]] if close else None
