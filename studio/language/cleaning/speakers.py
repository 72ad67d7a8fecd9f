"""The names of a reply's speaker and of the other people, and the patterns that use them."""

import re
from functools import lru_cache
from typing import NamedTuple

from studio.language.text.patterns import any_name, compiled
from studio.language.text.surface import name_forms
from studio.language.text.word_lists import data


class Speakers(NamedTuple):
    own: str
    others: tuple[str, ...] = ()


@lru_cache(maxsize=2048)
def pattern(speakers: Speakers, *keys: str) -> re.Pattern[str]:
    """The pattern under these keys of not_speech.yaml, for this speaker."""
    lines = file = data("not_speech")
    for key in keys:
        lines = lines[key]
    others = tuple(form for name in speakers.others for form in name_forms(name))
    shared = tuple(form for form in name_forms(speakers.own)[1:] if form in others)
    own = tuple(form for form in name_forms(speakers.own) if form not in shared)
    names = {"own": any_name(own), "others": any_name(others), "shared": any_name(shared)}
    return compiled(str(lines), file["parts"] | names)
