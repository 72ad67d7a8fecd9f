"""Mend a line's chat spellings and typing slips."""

import re
from collections.abc import Sequence

from studio.language.text.data_files import data_file
from studio.language.text.surface import folded

_WORD = re.compile(r"(?<![\w'’.-])[A-Za-z][A-Za-z0-9]*(?![\w'’-])")
_MIN_LETTERS = 4
_LETTERS_FOR_TWO_SLIPS = 8


def mended(line: str, vocabularies: Sequence[Sequence[str]]) -> str:
    """Replace each English word that the dictionary lacks with the nearest in the vocabularies."""
    import simplemma
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    def nearest(typed: re.Match[str]) -> str:
        word, english = folded(typed[0]), data_file("en")
        if word in english["chat_spellings"]:
            return str(english["chat_spellings"][word])
        if len(word) < _MIN_LETTERS or word in english["contractions"] or simplemma.is_known(word, "en"):
            return typed[0]
        slips = 1 + (len(word) >= _LETTERS_FOR_TWO_SLIPS)
        matches = (
            process.extractOne(word, words, scorer=OSA.distance, score_cutoff=slips) for words in vocabularies
        )
        best = min(filter(None, matches), key=lambda match: match[1], default=None)
        return best[0] if best and best[1] else typed[0]

    return _WORD.sub(nearest, line)
