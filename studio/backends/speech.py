"""Keep what the suspect says out of all that a model writes."""

import re

_TAG = r"(?:think|thinking|reasoning)"
_CLOSED_REASONING = re.compile(rf"\A.*</{_TAG}>", re.IGNORECASE | re.DOTALL)
_OPEN_REASONING = re.compile(rf"<{_TAG}>.*|</?[a-z]*\Z", re.IGNORECASE | re.DOTALL)
_NEXT_SPEAKER = re.compile(r"\n[\s*#]*(?:(?:the )?detective|inspector|user|형사)[\s*]*(?::|$).*", re.I | re.S)


def without_reasoning(text: str) -> str:
    return _OPEN_REASONING.sub("", _CLOSED_REASONING.sub("", text))


def speech_in(text: str, speaker: str) -> str:
    """Without reasoning, a name tag, or the lines that the model went on to write for the detective."""
    speech = _NEXT_SPEAKER.sub("", without_reasoning(text).strip())
    names = "|".join(map(re.escape, (speaker, *speaker.split())))
    return re.sub(rf"\A\**(?:{names})\**:\**", "", speech).strip()
