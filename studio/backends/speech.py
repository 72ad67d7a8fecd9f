"""Keep what the suspect says out of all that a model writes."""

import re

_TAG = r"(?:think|thinking|thought|reasoning)"
_OPENING = re.compile(rf"<{_TAG}>", re.IGNORECASE)
_CLOSED_REASONING = re.compile(rf"\A.*</{_TAG}>", re.IGNORECASE | re.DOTALL)
_OPEN_REASONING = re.compile(rf"<{_TAG}>.*|</?[a-z]*\Z", re.IGNORECASE | re.DOTALL)

_ROLE = r"(?:(?:the )?detective|inspector|user|형사)"
# A name tag at the start of a line, perhaps with a surname, or the role alone as a heading.
_NEXT_SPEAKER = re.compile(
    rf"(?:^[ \t*#]*{_ROLE}(?-i: [A-Z]\w+)?[ *]*:|\n[ \t*#]*{_ROLE}[ \r*]*$).*",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


def without_reasoning(text: str) -> str:
    return _OPEN_REASONING.sub("", _CLOSED_REASONING.sub("", text))


def has_closed_reasoning(text: str) -> bool:
    return _CLOSED_REASONING.match(text) is not None


def has_unmarked_reasoning(text: str) -> bool:
    """Some chat templates put the opening tag in the prompt, so only the closing one is in the answer."""
    return has_closed_reasoning(text) and not _OPENING.search(text)


def speech_in(text: str, speaker: str) -> str:
    """Without reasoning, a name tag, or the lines that the model went on to write for the detective."""
    names = "|".join(map(re.escape, (speaker, *speaker.split())))
    # Their own tag goes first, because a suspect may be an inspector too.
    speech = re.sub(rf"\A\**(?:{names})\**:\**", "", without_reasoning(text).strip(), flags=re.IGNORECASE)
    return _NEXT_SPEAKER.sub("", speech).strip()
