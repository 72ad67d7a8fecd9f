"""Break changed prose into lines where the old prose was broken, so that few lines change."""

import re
from collections import defaultdict, deque
from difflib import SequenceMatcher

_USUAL_WIDTH = 78
_SLACK = 24
"""A changed line may outgrow its neighbours by a few words before it is broken."""

_BETWEEN_WORDS = re.compile(r"(?<=[^ \t]) (?=[^ \t])")
_BEFORE_WORD = re.compile(r" (?=[^ \t])")


def refold(text: str, old_lines: list[str], *, keeps_spaces: bool) -> list[str]:
    """The lines that YAML folds into this text. A `>` block keeps spaces at a line's end."""
    splitter = _BEFORE_WORD if keeps_spaces else _BETWEEN_WORDS
    old = [_words(line, splitter) for line in old_lines]
    new = [_words(line, splitter) for line in _paragraphs(text)]
    breaks = _carried_breaks(old, [word for words in new for word in words])
    width = max([_USUAL_WIDTH, *map(len, old_lines)])
    lines: list[list[str]] = []
    count = 0
    for words in new:
        lines.append([])
        for word in words:
            if count in breaks and lines[-1]:
                lines.append([])
            lines[-1].append(word)
            count += 1
    return [part for words in lines for part in _wrapped(words, width)]


def indented_as_before(lines: list[str], indent: int, old: list[tuple[str, str]]) -> list[str]:
    """Indent the lines. `old` pairs each former line with how it was typed, stray spaces and all."""
    typed: defaultdict[str, deque[str]] = defaultdict(deque)
    for content, as_typed in old:
        typed[content].append(as_typed)
    return [typed[line].popleft() if typed[line] else line and " " * indent + line for line in lines]


def _folds(line: str) -> bool:
    return bool(line) and line[0] not in " \t"


def _words(line: str, splitter: re.Pattern[str]) -> list[str]:
    if _folds(line):
        return splitter.split(line)
    return [line] if line else []


def _paragraphs(text: str) -> list[str]:
    """One line for each line of the text, with the blank line that stops two from being joined."""
    lines: list[str] = []
    previous = ""
    for line in text.split("\n"):
        if _folds(line) and _folds(previous):
            lines.append("")
        lines.append(line)
        previous = line or previous
    return lines


def _carried_breaks(old: list[list[str]], words: list[str]) -> set[int]:
    """The indexes of the new words that stand where an old line started."""
    old_words = [word for line in old for word in line]
    starts_line = [index == 0 for line in old for index in range(len(line))]
    breaks = set()
    for old_start, old_end, start, end in _aligned(old_words, words):
        for index in range(old_start, old_end):
            if starts_line[index]:
                breaks.add(min(start + index - old_start, end))
    return breaks


def _aligned(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """Pair each range of the old words with the range of new words that takes its place."""
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[-1 - i] != new[-1 - i]), shorter - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    changes = SequenceMatcher(None, old[head:old_end], new[head:new_end]).get_opcodes()
    middle = [(head + a, head + b, head + c, head + d) for _, a, b, c, d in changes]
    return [(0, head, 0, head), *middle, (old_end, len(old), new_end, len(new))]


def _wrapped(words: list[str], width: int) -> list[str]:
    whole = " ".join(words)
    if len(whole) <= width + _SLACK:
        return [whole]
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) > width:
            lines.append(word)
        else:
            lines[-1] += " " + word
    return lines
