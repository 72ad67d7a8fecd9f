"""A judge played by a model on an OpenAI-compatible server."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, create_model

from studio.backends.server.chat import Chat
from studio.backends.server.structured import STRICT, ask_for
from studio.schema.ports import Assessment, JudgeRequest

_BRIEF_HISTORY = 2


class ServerJudge:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.label = chat.profile.model

    async def assess(self, request: JudgeRequest) -> Assessment:
        shape = _verdict_type(request)
        verdict = await ask_for(shape, request.instructions, _material(request), self._chat, "scores")
        scored = verdict.model_dump()
        reasons = {dimension: scored[dimension].pop("reason") for dimension in request.criteria}
        scores = {
            dimension: dict(zip(criteria, scored[dimension].values(), strict=True))
            for dimension, criteria in request.criteria.items()
        }
        return Assessment(scores, reasons)


class BriefJudge:
    """Asks for one score a dimension and no reasons, since a model on a processor writes slowly."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.label = chat.profile.model

    async def assess(self, request: JudgeRequest) -> Assessment:
        material = _material(replace(request, history=request.history[-_BRIEF_HISTORY:]))
        fields: dict[str, Any] = {name.value: (int, Field(ge=0, le=100)) for name in request.criteria}
        shape = create_model("verdict", __config__=STRICT, **fields)
        scores = (await ask_for(shape, request.instructions, material, self._chat, "scores")).model_dump()
        return Assessment(
            {name: dict.fromkeys(criteria, scores[name]) for name, criteria in request.criteria.items()}, {}
        )


def _material(request: JudgeRequest) -> dict[str, Any]:
    return {
        "direction": request.direction,
        "state": request.state,
        "conversation": [exchange._asdict() for exchange in request.history],
        "question": request.question,
        "reply": request.reply,
    }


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
