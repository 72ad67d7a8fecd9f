"""Ask a model for JSON of a given shape."""

import json
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from studio.backends.chat import Chat
from studio.backends.speech import without_reasoning
from studio.schema.ports import Message, ModelError

STRICT = ConfigDict(json_schema_extra={"additionalProperties": False})
_TRIES = 2
_Shape = TypeVar("_Shape", bound=BaseModel)


async def ask_for(
    shape: type[_Shape], instructions: str, material: object, chat: Chat, wanted: str
) -> _Shape:
    """The material goes as JSON, so that nobody's words can pass for an instruction. Raises ModelError."""
    schema = shape.model_json_schema()
    messages = [
        # The schema is in the text too, for servers that take no response format.
        Message("system", f"{instructions}\n\nAnswer with only JSON of this schema:\n{json.dumps(schema)}"),
        Message("user", json.dumps(material, ensure_ascii=False, indent=1)),
    ]
    form = {"type": "json_schema", "json_schema": {"name": shape.__name__, "strict": True, "schema": schema}}
    for attempt in range(1, _TRIES + 1):
        room = chat.profile.reply_tokens * 2 * attempt
        completion = await chat.complete(messages, response_format=form, temperature=0, max_tokens=room)
        text = without_reasoning(completion.text)
        try:
            return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
        except ValidationError:
            continue
    why = "was cut off" if completion.cut_off else f"did not have the {wanted} that were asked for"
    raise ModelError(f"The judge's answer {why}, {_TRIES} times.")
