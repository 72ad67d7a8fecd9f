"""A detective played by a model on an OpenAI-compatible server."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import BaseModel, field_validator, model_validator

from studio.backends.chat import Chat
from studio.backends.structured import STRICT, ask_for
from studio.language.sentences import sentences
from studio.schema.calls import next_seed
from studio.schema.ports import Casebook, Proposal
from studio.schema.profiles import Profile
from studio.schema.records import composed

LONGEST_QUESTION = 400
"""In characters. No player types more, and a speech would raise several topics at once."""

_NAME_LIKENESS = 0.85


class Move(BaseModel):
    model_config = STRICT

    question: str
    evidence: str | None

    @model_validator(mode="before")
    @classmethod
    def _may_show_nothing(cls, move: object) -> object:
        """A strict schema requires every key, but a model that is not held to it leaves this one out."""
        return {"evidence": None, **move} if isinstance(move, dict) else move

    @field_validator("question")
    @classmethod
    def _is_speech(cls, question: str) -> str:
        if not any(letter.isalnum() for letter in question):
            raise ValueError("the question is blank")
        return " ".join(question.split())


class ServerDetective:
    def __init__(self, profile: Profile, chat: Chat | None = None) -> None:
        self._chat = chat or Chat(profile)
        self.label = profile.model

    async def propose(self, casebook: Casebook) -> Proposal:
        # What stays the same comes first, so that a server can cache it.
        material = {
            "case": casebook.summary,
            "victim": casebook.victim,
            "people": casebook.people,
            "questioning": casebook.suspect,
            "evidence": casebook.evidence,
            "conversation": [exchange._asdict() for exchange in casebook.history],
            "already_shown": casebook.shown,
            "state": casebook.state,
            "leads": casebook.leads,
        }
        sampling = {"temperature": self._chat.profile.temperature, "seed": next_seed()}
        move = await ask_for(
            Move, casebook.instructions, material, self._chat, "question and evidence", "detective", sampling
        )
        return Proposal(_shortened(move.question), _in_hand(move.evidence or "", casebook.evidence))


def _shortened(question: str) -> str:
    """A long speech leads up to its question, so its opening sentences go first."""
    kept = sentences(question)
    while len(kept) > 1 and len(" ".join(kept)) > LONGEST_QUESTION:
        kept.pop(0)
    words = " ".join(kept)
    return words if len(words) <= LONGEST_QUESTION else words[:LONGEST_QUESTION].rsplit(" ", 1)[0]


def _in_hand(name: str, names: Iterable[str]) -> str | None:
    """A slip of spelling is forgiven. Evidence that was made up is not shown, which leaves a bluff."""
    known = {other.casefold(): other for other in names}
    close = get_close_matches(composed(name).strip().casefold(), known, 1, _NAME_LIKENESS)
    return known[close[0]] if close else None
