"""Tell a phrase that is stated from one that is only asked about, denied or put in another's mouth."""

import re
import unicodedata
from collections.abc import Sequence

from studio.language.text.data_files import word_list
from studio.language.text.phrases import Match, find_phrases
from studio.language.text.surface import has_hangul, is_question, sentences
from studio.language.text.words import Word, split_words

_KOREAN_SENTENCE = re.compile(r" [가-힣]+[다요어야]\.?$")


def stated_phrases(phrases: Sequence[str], text: str) -> list[str]:
    """Return the phrases that the text states. One that ends in a full stop must also end its clause."""
    words = split_words(text)
    stated = [
        phrases[match.phrase]
        for match in find_phrases(phrases, text)
        if not _is_asked(match, words, text) and _is_stated(phrases[match.phrase], match, words)
    ]
    return list(dict.fromkeys(stated))


def is_negated(match: Match, words: Sequence[Word]) -> bool:
    return _has_word_from("negations", _scope(match, words))


def _is_asked(match: Match, words: Sequence[Word], text: str) -> bool:
    """Whether the match is in a question. In "I killed her, all right?" only the last clause is one."""
    last = words[match.end - 1]
    ends_sentence = all(
        word.clause == last.clause for word in words[match.end :] if word.sentence == last.sentence
    )
    return ends_sentence and is_question(sentences(unicodedata.normalize("NFKC", text))[last.sentence])


def _is_stated(phrase: str, match: Match, words: Sequence[Word]) -> bool:
    runs_on = match.end < len(words) and words[match.end].clause == words[match.end - 1].clause
    if phrase.endswith(".") and not phrase.endswith("..") and runs_on:
        return False
    if _KOREAN_SENTENCE.search(phrase) and _ends_another_way(phrase, match, words):
        return False
    return not is_negated(match, words) and not _is_hypothetical(_scope(match, words))


def _ends_another_way(phrase: str, match: Match, words: Sequence[Word]) -> bool:
    """Whether a Korean ending changes what the phrase means."""
    # A match ignores endings, so "I am the killer" also finds "if I were" and "I saw the killer".
    last = words[match.end - 1]
    if phrase.removesuffix(".").endswith(last.text):
        return False
    is_noun = last.lemma == last.text
    if is_noun and last.written.removeprefix(last.text) in ("", *word_list("case_particles")):
        return True
    is_reported = last.written.endswith(tuple(word_list("reporting_endings")))
    return is_reported and not _has_word_from("owning_up", _scope(match, words))


def _is_hypothetical(scope: Sequence[Word]) -> bool:
    """Whether the words put a phrase in doubt or in another's mouth: "you think" does, "I think" not."""
    before = ["", *(word.text for word in scope)]
    return any(
        _has_word_from("distancing", [word]) and (previous != "i" or word.lemma in ("deny", "if"))
        for previous, word in zip(before, scope, strict=False)
    )


def _scope(match: Match, words: Sequence[Word]) -> list[Word]:
    """Return the words that can cancel a phrase: those before it in English, and after it in Korean."""
    first = words[match.start]
    if has_hangul(first.text):
        nearby = [*words[max(match.start - 1, 0) : match.start], *words[match.end : match.end + 3]]
        return [word for word in nearby if word.clause == first.clause]
    before = [word for word in words[: match.start] if word.clause == first.clause]
    turns = [index for index, word in enumerate(before) if word.text in ("but", "and", "so", "because")]
    return before[turns[-1] :] if turns else before


def _has_word_from(list_name: str, words: Sequence[Word]) -> bool:
    return any(not word.forms.isdisjoint(word_list(list_name)) for word in words)
