"""The engine's values as JSON data, and back."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from studio.schema.records import Record


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def plain(value: Any, leaving: type | None = None) -> Any:
    """Fields go by name, so that a later version may add to them or reorder them."""
    if isinstance(value, str) or type(value) is leaving:
        return value
    if isinstance(value, Record):
        return value.model_dump(exclude_defaults=True)
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Mapping):
        return {key: plain(inner, leaving) for key, inner in value.items()}
    return [plain(item, leaving) for item in value] if isinstance(value, tuple | list) else value
