"""Compile the data files' lists of regular expressions."""

import re
from collections.abc import Mapping

_PART = re.compile(r"\{([a-z_]+)\}")


def compiled(lines: str, parts: Mapping[str, str], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Make one pattern that matches any of the lines, with each `{name}` replaced by that part."""
    return re.compile("|".join(f"(?:{_filled(line, parts)})" for line in lines.splitlines()), flags)


def any_name(names: tuple[str, ...]) -> str:
    """A part that matches any of these texts, the longest first. With none, it never matches."""
    return f"(?:{'|'.join(map(re.escape, sorted(set(names), key=len, reverse=True))) or '(?!)'})"


def _filled(line: str, parts: Mapping[str, str]) -> str:
    return _PART.sub(lambda name: _filled(parts[name[1]], parts), line)
