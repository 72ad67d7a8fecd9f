"""Compile the regular expressions in the data files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from studio.language.text.data_files import data_file

_PART = re.compile(r"\{([a-z_]+)\}")
_SYNTAX = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|[()|]")
_CAPITAL = re.compile(r"(?<!\\)[A-Z]")
_START = re.compile(r"(?:\{[a-z_]+\}|\\bI|\\[bAn])(?![?*+{])")


def compile_lines(lines: str, parts: Mapping[str, str], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Make one pattern that matches any of the lines, with each `{name}` replaced by that part."""
    # Alternatives that start alike share that start, so that it is tried once at each place in a text.
    by_start = defaultdict(list)
    for alternative in _alternatives(lines):
        start = found[0] if (found := _START.match(alternative)) else ""
        by_start[start].append(alternative.removeprefix(start))
    grouped = "|".join(f"{start}(?:{'|'.join(rests)})" for start, rests in by_start.items())
    return re.compile(_filled(grouped, parts), flags)


def data_pattern(file: str, keys: Sequence[str], **names: tuple[str, ...]) -> re.Pattern[str]:
    """Compile the lines under these nested keys of a data file. Each keyword adds a part for its names."""
    lines = data = data_file(file)
    for key in keys:
        lines = lines[key]
    parts = data["parts"] | {part: any_name(forms) for part, forms in names.items()}
    return compile_lines(str(lines), parts)


def any_name(names: tuple[str, ...]) -> str:
    """Return a pattern that matches any of the names, the longest first. With none, it never matches."""
    return f"(?:{'|'.join(map(re.escape, sorted(set(names), key=len, reverse=True))) or '(?!)'})"


def _alternatives(lines: str) -> Iterator[str]:
    """Split each line at every `|` that is outside brackets."""
    for line in lines.splitlines():
        depth = start = 0
        for token in _SYNTAX.finditer(line):
            depth += (token[0] == "(") - (token[0] == ")")
            if token[0] == "|" and not depth:
                yield line[start : token.start()]
                start = token.end()
        yield line[start:]


def _filled(line: str, parts: Mapping[str, str]) -> str:
    return _PART.sub(lambda name: _filled(parts[name[1]], parts), line)


def bilingual_pattern(wordings: Mapping[str, str]) -> re.Pattern[str]:
    """Compile an `en` and a `ko` pattern as one. English matches whole words, and Korean anywhere."""
    return re.compile(_either_language(wordings), re.I)


def _either_language(wordings: Mapping[str, str]) -> str:
    english, korean = (re.sub(r"\s*\|\s*", "|", wordings.get(key, "").strip()) for key in ("en", "ko"))
    return "|".join(filter(None, (english and rf"\b(?:{english})(?![\w'])", korean)))


@cache
def cue(name: str) -> re.Pattern[str]:
    """Return the pattern with this name in cues.yaml."""
    return bilingual_pattern(data_file("cues")[name])


@lru_cache(maxsize=65536)
def has_cue(name: str, text: str) -> bool:
    if text.isascii() and (lower := _lower_case_cue(name)):
        return lower.search(text.lower()) is not None
    return cue(name).search(text) is not None


@cache
def _lower_case_cue(name: str) -> re.Pattern[str] | None:
    """Compile a cue for text in lower case, which is three times as fast as ignoring case. Not all can be."""
    source = _either_language(data_file("cues")[name])
    return None if "(?-i:" in source else re.compile(_CAPITAL.sub(lambda found: found[0].lower(), source))
