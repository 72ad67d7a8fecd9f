"""A judge played by a model on an OpenAI-compatible server."""

from typing import Any

from pydantic import BaseModel, Field, create_model

from studio.backends.server.chat import Chat
from studio.backends.server.structured import STRICT, ask_for
from studio.schema.ports import Assessment, JudgeRequest


class ServerJudge:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.label = chat.profile.model

    async def assess(self, request: JudgeRequest) -> Assessment:
        material = {
            "direction": request.direction,
            "state": request.state,
            "conversation": [exchange._asdict() for exchange in request.history],
            "question": request.question,
            "reply": request.reply,
        }
        shape = _verdict_type(request)
        verdict = await ask_for(shape, request.instructions, material, self._chat, "scores")
        scored = verdict.model_dump()
        reasons = {dimension: scored[dimension].pop("reason") for dimension in request.criteria}
        scores = {
            dimension: dict(zip(criteria, scored[dimension].values(), strict=True))
            for dimension, criteria in request.criteria.items()
        }
        return Assessment(scores, reasons)


def _verdict_type(request: JudgeRequest) -> type[BaseModel]:
    dimensions: dict[str, Any] = {}
    for dimension, criteria in request.criteria.items():
        # Writers name the criteria, and not every name can be a field's.
        fields: dict[str, Any] = {"reason": (str, Field(alias="_reason" if "reason" in criteria else None))}
        for index, criterion in enumerate(criteria):
            fields[f"score_{index}"] = (float, Field(ge=0, le=100, alias=str(criterion)))
        dimensions[dimension.value] = (
            create_model(dimension.value, __config__=STRICT, **fields),
            ...,
        )
    return create_model("verdict", __config__=STRICT, **dimensions)
