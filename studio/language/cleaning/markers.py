"""Take a chat template's markers out of a reply, with the reasoning and the other turns that they enclose."""

import re
from collections.abc import Iterator
from functools import cache

from studio.language.text.data_files import data_file
from studio.language.text.patterns import compile_lines

_UNFINISHED_MARKER = re.compile(r"[<◁][|｜/]?[A-Za-z_▁|]*\Z")


def without_markers(raw: str) -> str:
    """Return the model's own answer. An unknown marker within it stays, so that it fails the attempt."""
    kept, hidden, has_speech, has_ended = "", list[str](), False, False
    for text, kind, marker in _pieces(_UNFINISHED_MARKER.sub("", raw)):
        if not hidden and not has_ended:
            kept, has_speech = kept + text, has_speech or bool(text.strip())
        if kind == "answer" or (kind in ("answer_heading", "own_turn") and (hidden or not has_speech)):
            if has_ended and hidden and has_speech:
                break  # The model has gone on to a second turn.
            kept, hidden, has_speech, has_ended = "", [], False, False
        elif kind == "hidden_start" or (kind == "other_turn" and not has_speech):
            hidden += [marker] * (marker not in hidden)
        elif kind == "hidden_end" and hidden:
            hidden.pop()
        elif kind == "hidden_end":
            kept, has_speech, has_ended = "", False, False
        elif kind == "other_turn" and not hidden:
            break
        elif kind in ("turn_end", "own_turn"):
            has_ended |= has_speech and not hidden
        elif has_speech and not hidden and not has_ended:
            kept += marker
    return _without_last_tokens(kept)


def closes_unopened_reasoning(raw: str) -> bool:
    """Whether the reply ends reasoning that it never began, because its template did so in the prompt."""
    kinds = (kind for _, kind, _ in _pieces(raw) if kind in ("hidden_start", "hidden_end"))
    return next(kinds, None) == "hidden_end"


def marker_in(text: str) -> str | None:
    return next((marker for _, kind, marker in _pieces(text) if kind and kind != "answer_heading"), None)


def _pieces(raw: str) -> Iterator[tuple[str, str, str]]:
    """Yield each run of text, with the kind and the text of the marker that ends it. The last has none."""
    start = 0
    for found in _markers().finditer(raw):
        yield raw[start : found.start()], str(found.lastgroup), found[0]
        start = found.end()
    yield raw[start:], "", ""


def _without_last_tokens(text: str) -> str:
    end = length = 0
    for words, _, marker in _pieces(text):
        end = length + len(words) if words.strip() else end
        length += len(words) + len(marker)
    return text[:end].strip()


@cache
def _markers() -> re.Pattern[str]:
    file = data_file("chat_markers")
    kinds = {kind: compile_lines(lines, file["parts"], 0) for kind, lines in file.items() if kind != "parts"}
    named = "|".join(f"(?P<{kind}>{pattern.pattern})" for kind, pattern in kinds.items())
    return re.compile(f"(?={file['parts']['start']})(?:{named})")
