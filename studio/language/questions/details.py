"""Find the sentence of an answer that holds the detail which a follow-up asks for."""

import re
from functools import cache, lru_cache

from studio.language.text.data_files import data_file, word_list
from studio.language.text.patterns import bilingual_pattern
from studio.language.text.surface import name_forms, sentences
from studio.language.text.words import main_words

_MIN_WORDS_ALONE = 4


@lru_cache(maxsize=4096)
def detail_in(answer: str, question: str, names: tuple[str, ...] = ()) -> str:
    """Return the sentence with the question's words or the kind of detail that it asks for, if any."""
    said, asked = sentences(answer), main_words(question) - word_list("no_subject")
    wanted = [name for name in data_file("manner")["details"] if _pattern(name, "asks").search(question)]
    people = [form for name in names for form in name_forms(name)] if "company" in wanted else []

    def score(sentence: str) -> float:
        kinds = sum(_pattern(name, "holds").search(sentence) is not None for name in wanted)
        names_someone = any(form in sentence for form in people)
        return len(asked & main_words(sentence)) + 1.2 * kinds + 1.1 * names_someone

    scores = list(map(score, said))
    if not any(scores):
        return ""
    best = scores.index(max(scores))
    # "Ten, perhaps." means little without the sentence that it leans on.
    is_fragment = len(said[best].split()) < _MIN_WORDS_ALONE
    return " ".join(said[best : best + 1 + is_fragment] if best == 0 else said[best - is_fragment : best + 1])


@cache
def _pattern(detail: str, part: str) -> re.Pattern[str]:
    return bilingual_pattern(data_file("manner")["details"][detail][part])
