"""A file as a text box shows it, and a change in the box carried back to the file."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from studio.project.yaml_text.tree import BOM

_AFTER_BREAK = re.compile(r"(?<=[\n\u2029])|(?<=\r)(?!\n)")


def to_editor_text(text: str) -> str:
    """A file's text for a text box, which knows one kind of line break and no byte order mark."""
    return "\n".join(line.rstrip("\r\n\u2029") for line in _lines(text.removeprefix(BOM)))


def from_editor_text(text: str, typed: str) -> str:
    """The file with what is now in the box. Lines keep their endings, and new ones end as most do."""
    before, after = to_editor_text(text).split("\n"), typed.split("\n")
    old = [line[len(shown) :] for line, shown in zip(_lines(text.removeprefix(BOM)), before, strict=True)]
    counts = Counter(old[:-1])
    usual = max(counts, key=counts.__getitem__, default="\n")
    endings = [usual] * len(after)
    if len(counts) > 1:
        for was, now in _same_lines(before, after):
            endings[now] = old[was] or usual
    endings[-1] = ""
    for index in reversed(range(len(after) - 1)):
        # A lone CR before an empty line's LF would read as one break, and that line would vanish.
        if endings[index] == "\r" and after[index + 1] + endings[index + 1] == "\n":
            endings[index] = "\n"
    return BOM * text.startswith(BOM) + "".join(map(str.__add__, after, endings))


def _same_lines(before: list[str], after: list[str]) -> Iterator[tuple[int, int]]:
    """Pair each line's number before with its number after. A line that was edited is still the same."""
    if len(before) == len(after):
        yield from enumerate(range(len(after)))
        return
    for _, was, was_end, now, now_end in SequenceMatcher(None, before, after).get_opcodes():
        yield from zip(range(was, was_end), range(now, now_end), strict=False)


def _lines(text: str) -> list[str]:
    """Each line with its ending. The last has none, and may be empty."""
    return _AFTER_BREAK.split(text)
