"""Word pydantic's errors for a writer, and find the line that each belongs to."""

import re
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from studio.schema.problems import Problem, did_you_mean, error
from studio.schema.records import RepeatedKey, canonical_key
from studio.schema.text import Source, Text

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "dict": "keys and values",
    "model": "keys and values",
}
_LIMITS = {"ge": "at least", "gt": "more than", "le": "at most"}


def schema_problems(exc: ValidationError, data: Any, file: str) -> list[Problem]:
    return [_problem(details, data, file) for details in exc.errors(include_url=False)]


def _problem(details: ErrorDetails, data: Any, file: str) -> Problem:
    source, key = _locate(data, details["loc"], Source(file))
    if details["type"] == "missing":
        return error("missing-key", source, f"“{details['loc'][-1]}” is missing.")
    if isinstance(cause := details.get("ctx", {}).get("error"), RepeatedKey):
        return error("duplicate-key", cause.source, f"{cause}.")
    message = _cause(details)
    if details["loc"][-1:] == ("[key]",):
        source, key = getattr(details["input"], "source", source), ""
    return error("wrong-value", source, f"{key}: {message}" if key else message[0].upper() + message[1:])


def _cause(details: ErrorDetails) -> str:
    kind, context, found = details["type"], details.get("ctx", {}), details["input"]
    if kind == "value_error":
        return f"{context['error']}."
    choices = re.findall(r"'([^']+)'", context.get("expected", ""))
    limits = [f"{words} {context[limit]:g}" for limit, words in _LIMITS.items() if limit in context]
    expected = (
        _EXPECTED.get(kind.split("_")[0])
        or (choices and f"{', '.join(choices[:-1])} or {choices[-1]}")
        or next(iter(limits), "another kind of value")
    )
    if not isinstance(found, str):
        return f"expected {expected}, not {'a list' if isinstance(found, list) else 'keys and values'}."
    hint = did_you_mean(found, choices) if len(choices) > 2 else ""
    return f"expected {expected}, not “{' '.join(found[:60].split())}”.{hint}"


def _locate(data: Any, location: tuple[int | str, ...], source: Source) -> tuple[Source, str]:
    """The source and key of pydantic's location, as far as the file has it. Shorthands add steps it lacks."""
    name = ""
    for step in location:
        if isinstance(data, dict) and step == 0:
            continue  # One block may stand for a list of one.
        if isinstance(data, dict):
            key = next((key for key in data if step in (key, canonical_key(key))), None)
            if key is None:
                break
            data, source, name = data[key], key.source, key
        elif isinstance(data, list) and step in ("min", "max") and len(data) == 2:
            data = data[step == "max"]
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
            if isinstance(data, dict) and data:
                first = next(iter(data)).source
                source = first._replace(path=first.path[:-1])
        if isinstance(data, Text):
            source = data.source
    return source, name
