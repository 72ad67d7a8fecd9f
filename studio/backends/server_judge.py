"""A judge played by a model on an OpenAI-compatible server."""

from typing import Any

from pydantic import BaseModel, Field, create_model

from studio.backends.chat import Chat
from studio.backends.structured import STRICT, ask_for
from studio.schema.ports import Assessment, Submission
from studio.schema.profiles import Profile


class ServerJudge:
    def __init__(self, profile: Profile, chat: Chat | None = None) -> None:
        self._chat = chat or Chat(profile)
        self.label = profile.model

    async def assess(self, submission: Submission) -> Assessment:
        material = {
            "direction": submission.direction,
            "state": submission.state,
            "conversation": [exchange._asdict() for exchange in submission.history],
            "question": submission.question,
            "reply": submission.reply,
        }
        shape = _verdict_type(submission)
        verdict = await ask_for(shape, submission.instructions, material, self._chat, "scores")
        scored = verdict.model_dump()
        reasons = {dimension: scored[dimension].pop("reason") for dimension in submission.criteria}
        scores = {
            dimension: dict(zip(criteria, scored[dimension].values(), strict=True))
            for dimension, criteria in submission.criteria.items()
        }
        return Assessment(scores, reasons)


def _verdict_type(submission: Submission) -> type[BaseModel]:
    dimensions: dict[str, Any] = {}
    for dimension, criteria in submission.criteria.items():
        # Writers name the criteria, and not every name can be a field's.
        fields: dict[str, Any] = {"reason": (str, Field(alias="_reason" if "reason" in criteria else None))}
        for index, criterion in enumerate(criteria):
            fields[f"score_{index}"] = (float, Field(ge=0, le=100, alias=str(criterion)))
        dimensions[dimension.value] = (
            create_model(dimension.value, __config__=STRICT, **fields),
            ...,
        )
    return create_model("verdict", __config__=STRICT, **dimensions)
