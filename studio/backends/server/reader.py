"""A reader played by a model on an OpenAI-compatible server."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, create_model

from studio.backends.server.chat import Chat
from studio.backends.server.structured import STRICT, ask_for
from studio.schema.ports import ChatReading, ReadingRequest
from studio.schema.terms import QuestionType

_MAX_ANSWER_CHARACTERS = 300


class ServerReader:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.label = chat.profile.model

    async def read(self, request: ReadingRequest) -> ChatReading:
        # What stays the same comes first, so that a server can cache it.
        material = {
            "victim": request.victim,
            "people": request.people,
            "topics": [
                {"id": topic.id, "asked": topic.asked[:2], "answer": topic.answer[:_MAX_ANSWER_CHARACTERS]}
                for topic in request.topics
            ],
            "conversation": [exchange._asdict() for exchange in request.history],
            "line": request.line,
        }
        shape = _shape(tuple(topic.id for topic in request.topics))
        answer = await ask_for(shape, request.instructions, material, self._chat, "type and topic", "reader")
        fields = answer.model_dump()
        return ChatReading(QuestionType(fields["type"]), fields["topic"], fields["follow_up"])


@lru_cache(maxsize=64)
def _shape(topics: tuple[str, ...]) -> type[BaseModel]:
    """The answer's schema, which admits only this suspect's topics."""
    fields: dict[str, Any] = {
        "type": (Literal[tuple(kind.value for kind in QuestionType)], ...),
        "topic": (Literal[topics] | None if topics else None, ...),
        "follow_up": (bool, ...),
    }
    return create_model("Reading", __config__=STRICT, **fields)
