"""Find what shows that a text is not a suspect's speech."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from studio.language.cleaning.markers import marker_in
from studio.language.text.data_files import data_file
from studio.language.text.patterns import data_pattern
from studio.language.text.surface import QUOTATION, name_forms, sentences, spoken, straightened

UNFINISHED = "[…]"
"""Ends a reply that was cut off, so that it fails again whenever it is checked."""

_WORD = re.compile(r"[\w']+")
_MAX_LOOP_WORDS = 40
_QUOTED_LENGTH = 60
# A sentence of so many words, said so many times anywhere in a reply, is a loop too.
_LONG_SENTENCE, _SENTENCE_REPEATS = 4, 4


class Speakers(NamedTuple):
    """The names of a reply's speaker and of the other people."""

    own: str
    others: tuple[str, ...] = ()


@lru_cache(maxsize=2048)
def speaker_pattern(speakers: Speakers, *keys: str) -> re.Pattern[str]:
    """Compile the pattern under these keys of not_speech.yaml, for this speaker."""
    others = tuple(form for name in speakers.others for form in name_forms(name))
    shared = tuple(form for form in name_forms(speakers.own)[1:] if form in others)
    own = tuple(form for form in name_forms(speakers.own) if form not in shared)
    return data_pattern("not_speech", keys, own=own, others=others, shared=shared)


class Fault(NamedTuple):
    kind: str
    """unfinished, marker, document, loop, or a key under `faults` in not_speech.yaml."""
    quote: str


def fault_in(reply: str, speakers: Speakers, question: str = "", written: str = "") -> Fault | None:
    """Find a cleaned reply's first fault. Words that are also in what the writer has `written` are none."""
    found = _all_faults(reply, speakers, question)
    unwritten = (one for one in found if one.quote.strip().casefold() not in straightened(written).casefold())
    fault = next(unwritten, None)
    return fault and fault._replace(quote=" ".join(fault.quote.split())[:_QUOTED_LENGTH])


@lru_cache(maxsize=4096)  # Any edit changes what is written, and each reply is then checked again.
def _all_faults(reply: str, speakers: Speakers, question: str) -> tuple[Fault, ...]:
    return tuple(_faults(straightened(reply), speakers, question))


def _faults(reply: str, speakers: Speakers, question: str) -> Iterator[Fault]:
    if reply.endswith(UNFINISHED):
        yield Fault("unfinished", reply[-_QUOTED_LENGTH:])
    if marker := marker_in(reply):
        yield Fault("marker", marker)
    if speaker_pattern(speakers, "document").search(reply):
        yield Fault("document", reply)
    unquoted = QUOTATION.sub('""', reply)
    for kind in data_file("not_speech")["faults"]:
        text = spoken(unquoted).strip() if kind == "narration" else unquoted
        yield from (
            Fault(kind, found[0]) for found in speaker_pattern(speakers, "faults", kind).finditer(text)
        )
    if _is_assistants_refusal(unquoted, speakers):
        yield Fault("refusal", reply)
    if _is_narrated(spoken(reply), speakers, question):
        yield Fault("narration", reply)
    if loop := _loop(reply, speakers):
        yield Fault("loop", loop)


def _is_assistants_refusal(reply: str, speakers: Speakers) -> bool:
    def matches(cue: str) -> bool:
        return speaker_pattern(speakers, "refusal", cue).search(reply) is not None

    return not matches("addressee") and (matches("bare") or (matches("declines") and matches("offers")))


def _is_narrated(reply: str, speakers: Speakers, question: str) -> bool:
    """Whether the speech is in quotation marks, with a storyteller's words around it."""
    around = QUOTATION.split(reply)
    is_a_line = any(before.strip()[-1:] in ("", *".!?,:…") for before in around[:-1])
    if not is_a_line or speaker_pattern(speakers, "narrator", "asks_for_words").search(question):
        return False
    has_narration = any(speaker_pattern(speakers, "narrator", "tells").search(part) for part in around)
    return has_narration and not any(
        speaker_pattern(speakers, "narrator", "witness").search(part) for part in around
    )


def _loop(reply: str, speakers: Speakers) -> str | None:
    if bare := speaker_pattern(speakers, "bare_loop").search(reply):
        return bare[0]
    found = list(_WORD.finditer(reply))
    words, repeats = [word[0].casefold() for word in found], data_file("not_speech")["loop_repeats"]
    said_again = len(words) - len(set(words))
    for length in range(1, min(_MAX_LOOP_WORDS, len(words) // 2, said_again) + 1):
        needed, run = length * (int(repeats[min(length, len(repeats)) - 1]) - 1), 0
        if needed > said_again:
            continue
        for place in range(length, len(words)):
            run = run + 1 if words[place] == words[place - length] else 0
            if run == needed:
                return reply[found[place - run - length + 1].start() : found[place].end()]
    long = Counter(sentence for sentence in sentences(reply) if len(sentence.split()) >= _LONG_SENTENCE)
    return next((reply for times in long.values() if times >= _SENTENCE_REPEATS), None)
