"""Drop what a model puts around a suspect's speech: name tags, notes, wrappers and other people's lines."""

import re

from studio.language.cleaning.faults import UNFINISHED, Speakers, speaker_pattern
from studio.language.cleaning.markers import without_markers
from studio.language.text.data_files import data_file
from studio.language.text.surface import count_words, straightened, whole_sentences

_LONG_GAP = re.compile(r"\s{20,}")
_MAX_REPLY_LENGTH = 4000
"""In characters. No suspect says so much at once."""
_IN_QUOTES = re.compile(r'(\*[^*]*\*\s*)?["“「]([^"“”「」]*)["”」]?')


def cleaned(raw: str, speakers: Speakers, cut_off: bool = False) -> str:
    """Return the speech in a reply, as far as it is certain. `fault_in` says whether the rest may be shown.

    A reply that was `cut_off` goes back to its last whole sentence, or else is marked as unfinished.
    """
    text, before = without_markers(_LONG_GAP.sub("\n\n", raw.replace("\r\n", "\n"))), None
    if len(text) > _MAX_REPLY_LENGTH:
        return f"{text[:_MAX_REPLY_LENGTH]} {UNFINISHED}"
    while text != before:
        before = text
        for kind in data_file("not_speech")["dropped"]:
            if found := speaker_pattern(speakers, "dropped", kind).search(straightened(text)):
                text = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip()
        if quoted := _IN_QUOTES.fullmatch(text):
            text = f"{quoted[1] or ''}{quoted[2]}".strip()
    # If the end was dropped, so was the place where it was cut off.
    if not (cut_off and text and raw.rstrip().endswith(text[-20:].rpartition("\n")[2])):
        return text
    is_short = count_words(text) <= int(data_file("not_speech")["longest_cut_off"])
    return (is_short and whole_sentences(text)) or f"{text} {UNFINISHED}"
