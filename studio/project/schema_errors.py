"""Word pydantic's errors for a writer, and find the line that each belongs to."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from studio.schema.problems import Problem, error
from studio.schema.records import canonical_key
from studio.schema.text import Source, Text

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "dict": "keys and values",
    "model": "keys and values",
}


def schema_problems(fault: ValidationError, data: Any, file: str) -> list[Problem]:
    return [_problem(details, data, file) for details in fault.errors(include_url=False)]


def _problem(details: ErrorDetails, data: Any, file: str) -> Problem:
    source, key = _locate(data, details["loc"], Source(file))
    if details["type"] == "missing":
        return error("missing-key", source, f"“{details['loc'][-1]}” is missing.")
    message = details["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
    if expected := _EXPECTED.get(details["type"].split("_")[0]):
        message = f"expected {expected}"
    if isinstance(details["input"], str) and details["type"] != "value_error":
        message += f", not “{details['input'][:60]}”"
    return error(
        "wrong-value", source, f"{key}: {message}." if key else f"{message[0].upper()}{message[1:]}."
    )


def _locate(data: Any, location: tuple[int | str, ...], source: Source) -> tuple[Source, str]:
    """Follow the location as far as the file has it. Shorthands make the rest of it up."""
    name = ""
    for step in location:
        if isinstance(data, dict):
            key = next((key for key in data if step in (key, canonical_key(key))), None)
            if key is None:
                break
            data, source, name = data[key], key.source, key
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
            if isinstance(data, dict) and data:
                first = next(iter(data)).source
                source = first._replace(path=first.path[:-1])
        if isinstance(data, Text):
            source = data.source
    return source, name
