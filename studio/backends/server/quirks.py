"""Shape a request around the things that its server has rejected."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from studio.backends.server.errors import is_filtered, is_overflow, message_in
from studio.schema.ports import Message

_SYSTEM_ROLE = "system role"
_REASONING = "reasoning_effort"
# The next spelling is tried, and then none. Ollama ignores the second without a word, so it comes last.
_SPELLINGS = {"max_tokens": ("max_tokens", "max_completion_tokens")}
_ALSO_CALLED = {
    "response_format": r"response.(format|schema|mime)|json.(schema|mode)|structured output",
    "stream_options": r"stream.options|include.usage",
    "stream": r"\bstream(ing)?\b(?!.options)",
    _REASONING: r"reasoning|think|budget",
    _SYSTEM_ROLE: (
        r"system.{0,2}(role|message|prompt)|(system|developer).instruction|roles must alternate"
        r"|only user and assistant|(support|role\W+(of|is)?)\W*system"
    ),
}
_UNKNOWN_FIELD = re.compile(
    r"unknown|unrecogni[sz]ed|unexpected|unsupported|extra |additional|invalid arg", re.I
)


def request_without(
    rejected: frozenset[str], messages: Sequence[Message], options: Mapping[str, Any]
) -> dict[str, Any]:
    if _SYSTEM_ROLE in rejected and messages[0].role == "system":
        standing, first, *rest = messages
        messages = [first._replace(content=f"{standing.content}\n\n{first.content}"), *rest]
    if "stream" in rejected:
        rejected |= {"stream_options"}
    request: dict[str, Any] = {"messages": [message._asdict() for message in messages]}
    for option, value in options.items():
        spellings = [name for name in _SPELLINGS.get(option, (option,)) if name not in rejected]
        # The client would send None as null.
        if spellings and value is not None:
            request[spellings[0]] = value
    return request


def rejected_part(request: Mapping[str, Any], status: int | None, body: object) -> str | None:
    """The part of the request that a complaint names first. `status` is None for one within a stream."""
    if is_overflow(body) or is_filtered(body) or status not in (None, 400, 422, 500):
        return None
    named = body.get("param") if isinstance(body, dict) else None
    complaint = f"{named or ''} {message_in(body)}"
    # A chat template's complaint, of the system role or of thinking, may come as the server's own failure.
    parts = [name for name in request if name != "messages" and status in (400, 422)]
    parts += [_REASONING] * (_REASONING in request and _REASONING in complaint)
    parts += [_SYSTEM_ROLE] * (request["messages"][0]["role"] == "system")
    places = {
        part: found.start()
        for part in parts
        if (found := re.search(_ALSO_CALLED.get(part, part), complaint, re.IGNORECASE))
    }
    # Of all the parts, this is the one that a strict server is least likely to know.
    unnamed = _REASONING if _REASONING in parts and _UNKNOWN_FIELD.search(complaint) else None
    return min(places, key=places.__getitem__, default=unnamed)
