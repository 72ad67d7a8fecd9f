"""Put names and times into a written line, so that it still reads as speech."""

import re
from collections.abc import Mapping

from studio.schema.terms import Language
from studio.schema.text import Text

_PARTICLES = (("이랑", "랑"), ("으로", "로"), ("이", "가"), ("은", "는"), ("을", "를"), ("과", "와"))
"""Each particle as it is written after a consonant, and after a vowel."""
_PAIRS = {form: pair for pair in _PARTICLES for form in pair}
_SLOT = re.compile(rf"\{{\{{\s*(\w+)\s*\}}\}}(?:({'|'.join(_PAIRS)})(?=[는도요]?(?![가-힣])))?")
_SENTENCE_START = re.compile(r"(?:^|(?<!\.\.)[.!?][\"'”’]?\s+)[\"'“‘]?$")
_LOOK_BACK = 40
_FINALS = 28
_RIEUL = 8
_HOURS = ("twelve", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")


def spoken_line(line: Text, values: Mapping[str, str]) -> Text:
    """Fill a line's placeholders, with a capital at a sentence's start and Korean particles that agree."""

    def filled(slot: re.Match[str]) -> str:
        if not (value := values.get(slot[1])):
            return slot[0]
        if _SENTENCE_START.search(line, max(0, slot.start() - _LOOK_BACK), slot.start()):
            value = capitalised(value)
        return value + (particle_after(value, slot[2]) if slot[2] else "")

    return Text.at(" ".join(_SLOT.sub(filled, line).split()), line.source)


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def particle_after(noun: str, particle: str) -> str:
    """Return the form of a Korean particle that suits the noun. After another script it is unchanged."""
    if not "가" <= noun[-1] <= "힣":
        return particle
    final = (ord(noun[-1]) - ord("가")) % _FINALS
    after_consonant, after_vowel = _PAIRS[particle]
    return after_vowel if not final or (final == _RIEUL and after_vowel == "로") else after_consonant


def spoken_time(minutes: int, language: Language) -> str:
    hour, past = divmod(minutes, 60)
    if language is Language.KOREAN:
        return f"{hour % 12 or 12}시" + {0: "", 30: " 반"}.get(past, f" {past}분")
    this, following = _HOURS[hour % 12], _HOURS[(hour + 1) % 12]
    return {
        0: f"{this} o'clock",
        15: f"a quarter past {this}",
        30: f"half past {this}",
        45: f"a quarter to {following}",
    }.get(past, f"{hour % 12 or 12}:{past:02}")
