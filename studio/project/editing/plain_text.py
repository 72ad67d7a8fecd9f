"""A file as a text box shows it, and a change in the box carried back to the file."""

import re
from difflib import SequenceMatcher

from studio.project.yaml_text.tree import BOM

_AFTER_BREAK = re.compile(r"(?<=[\n\u2029])|(?<=\r)(?!\n)")


def displayed(text: str) -> str:
    """A text box knows one kind of line break, and no byte order mark."""
    return "\n".join(line.rstrip("\r\n\u2029") for line in _lines(text.removeprefix(BOM)))


def retyped(text: str, typed: str) -> str:
    """The file with what is now in the box. Lines that were not touched keep their endings."""
    old = _lines(text.removeprefix(BOM))
    before, after = displayed(text).split("\n"), typed.split("\n")
    usual = "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
    endings = [usual] * len(after)
    if len({line[len(shown) :] for line, shown in zip(old[:-1], before, strict=False)}) > 1:
        for was, now, length in SequenceMatcher(None, before, after).get_matching_blocks():
            for offset in range(length):
                endings[now + offset] = old[was + offset][len(before[was + offset]) :] or usual
    endings[-1] = ""
    return BOM * text.startswith(BOM) + "".join(map(str.__add__, after, endings))


def _lines(text: str) -> list[str]:
    """Each line with its ending. The last has none, and may be empty."""
    return _AFTER_BREAK.split(text)
