"""The wordings in the data files, as patterns."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from studio.language.text.word_lists import data


def pattern(wordings: Mapping[str, str]) -> re.Pattern[str]:
    english, korean = (re.sub(r"\s*\|\s*", "|", wordings.get(key, "").strip()) for key in ("en", "ko"))
    return re.compile("|".join(filter(None, (english and rf"\b(?:{english})(?![\w'])", korean))), re.I)


@cache
def cue(name: str) -> re.Pattern[str]:
    return pattern(data("cues")[name])


@lru_cache(maxsize=65536)
def has(name: str, text: str) -> bool:
    return cue(name).search(text) is not None
