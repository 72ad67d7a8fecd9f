"""A judge played by a model on an OpenAI-compatible server."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from studio.backends.chat import Chat
from studio.backends.speech import without_reasoning
from studio.schema.ports import Assessment, Message, ModelError, Submission
from studio.schema.profiles import Profile

_TRIES = 2
_STRICT_SCHEMA = ConfigDict(json_schema_extra={"additionalProperties": False})


class ServerJudge:
    def __init__(self, profile: Profile, chat: Chat | None = None) -> None:
        self._chat = chat or Chat(profile)

    async def assess(self, submission: Submission) -> Assessment:
        verdict = _verdict_type(submission)
        schema = verdict.model_json_schema()
        # The schema is in the text too, for servers that take no response format.
        instructions = (
            f"{submission.instructions}\n\nAnswer with only JSON of this schema:\n{json.dumps(schema)}"
        )
        messages = [Message("system", instructions), Message("user", _material(submission))]
        wanted = {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": schema}}
        for attempt in range(1, _TRIES + 1):
            room = self._chat.profile.reply_tokens * 2 * attempt
            completion = await self._chat.complete(
                messages, response_format=wanted, temperature=0, max_tokens=room
            )
            text = without_reasoning(completion.text)
            try:
                scored = verdict.model_validate_json(text[text.find("{") : text.rfind("}") + 1]).model_dump()
            except ValidationError:
                continue
            reasons = {dimension: scored[dimension].pop("reason") for dimension in submission.criteria}
            scores = {
                dimension: dict(zip(criteria, scored[dimension].values(), strict=True))
                for dimension, criteria in submission.criteria.items()
            }
            return Assessment(scores, reasons)
        why = "was cut off" if completion.cut_off else "did not have the scores that were asked for"
        raise ModelError(f"The judge's answer {why}, {_TRIES} times.")


def _verdict_type(submission: Submission) -> type[BaseModel]:
    dimensions: dict[str, Any] = {}
    for dimension, criteria in submission.criteria.items():
        # Writers name the criteria, and not every name can be a field's.
        fields: dict[str, Any] = {"reason": (str, Field(alias="_reason" if "reason" in criteria else None))}
        for index, criterion in enumerate(criteria):
            fields[f"score_{index}"] = (float, Field(ge=0, le=100, alias=str(criterion)))
        dimensions[dimension.value] = (
            create_model(dimension.value, __config__=_STRICT_SCHEMA, **fields),
            ...,
        )
    return create_model("verdict", __config__=_STRICT_SCHEMA, **dimensions)


def _material(submission: Submission) -> str:
    """As JSON, so that nobody's words can pass for an instruction."""
    material = {
        "direction": submission.direction,
        "state": submission.state,
        "conversation": [exchange._asdict() for exchange in submission.history],
        "question": submission.question,
        "reply": submission.reply,
    }
    return json.dumps(material, ensure_ascii=False, indent=1)
