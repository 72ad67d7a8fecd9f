"""Notice a time, a sighting, a whereabouts or a deed that nothing given to the actor supports."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, starmap
from typing import NamedTuple

from studio.language.claims.parsed_claim import DAY_IN_QUESTION, SPEAKER, ParsedClaim
from studio.language.claims.parser import Names, claims_in
from studio.language.claims.times import clock_times
from studio.language.leaks.wording import (
    Support,
    Wording,
    is_past,
    support_for,
    text_group,
    wording_of,
    written_words,
)
from studio.language.text.data_files import word_list
from studio.language.text.patterns import cue, has_cue
from studio.language.text.surface import folded, has_hangul, is_question, language_of, sentences, spoken
from studio.language.text.weights import Features, log_odds, probability
from studio.schema.ports import Inference, TextModels
from studio.schema.terms import Language

WORTH_INFERRING = 0.02
_MAX_INFERRED, _MAX_LOG_ODDS = 3, 4.0
_IN_DOUBT = {Language.ENGLISH: (-6.0, 4.2), Language.KOREAN: (-4.0, 1.0)}
"""The log odds, before the inference model is asked, outside which it is not asked.

In English no answer could change the verdict there, and in Korean none did on the tuning rows.
"""
_PRESENT_QUESTION = re.compile(r"\b(?:do|are) you (?:\w+ (?:to )?)??\w+(?=\W*$)", re.I)
_NAME = re.compile(
    r"(?=[A-Z])(?:(?<=[a-z,] )|(?<=\bMr\. )|(?<=\bM[rs]s\. )|(?<=\b(?:Ms|Dr)\. ))[A-Z][a-z]{2,}"
)

Given = tuple[tuple[str, ...], ...]
"""The texts that an actor was given, in groups that change together. Each group is compared only once."""


class Assertion(NamedTuple):
    sentence: str
    clause: str
    nearest: str
    """The given text that has most of its words."""
    features: Features


@dataclass(frozen=True, eq=False)
class _Clause:
    """All that can be read from a clause without the given texts, which any edit may change."""

    sentence: str
    text: str
    said: Wording
    unasked: frozenset[str]
    """Its words that the question does not have."""
    past_places: frozenset[str]
    """The words that say where, if it tells of the past."""
    marks: dict[str, bool]


_Compared = tuple[tuple[_Clause, Support], ...]


class Doubt(NamedTuple):
    """A sentence that may invent. One with no clause surely does."""

    sentence: str
    chance: float = 1
    clause: str = ""
    nearest: str = ""


def invention_in(
    reply: str, question: str, given: Given, names: Names, models: TextModels | None = None
) -> str | None:
    """Find the sentence of a reply that states a case fact which none of the `given` texts holds."""
    for doubt in doubts_in(reply, question, given, names):
        if _is_invented(doubt, language_of(reply), models) if models and doubt.clause else doubt.chance > 0.5:
            return doubt.sentence
    return None


def doubts_in(reply: str, question: str, given: Given, names: Names) -> tuple[Doubt, ...]:
    """Return what the rules suspect, likeliest first. The verdict needs nothing more of the `given` texts."""
    texts = (question, *chain.from_iterable(given))
    if sentence := _with_new_time(reply, texts) or _with_new_name(reply, texts):
        return (Doubt(sentence),)
    return _doubts(compared(reply, question, given, names), language_of(reply))


@lru_cache(maxsize=4096)
def _doubts(clauses: _Compared, language: Language) -> tuple[Doubt, ...]:
    doubts = [
        Doubt(one.sentence, probability("invention", language, one.features), one.clause, one.nearest)
        for one in assertions(clauses)
    ]
    doubts.sort(key=lambda doubt: -doubt.chance)
    return tuple(doubt for doubt in doubts[:_MAX_INFERRED] if doubt.chance > WORTH_INFERRING)


def _is_invented(doubt: Doubt, language: Language, models: TextModels) -> bool:
    """Weigh a clause with the text models. The slow one is asked only if the others leave it in doubt."""
    known = {
        "by_words": log_odds(doubt.chance),
        "similarity": similarity(doubt.clause, doubt.nearest, models),
    }
    least, most = _IN_DOUBT[language]
    if least < log_odds(probability("inferred_invention", language, known)) < most:
        known |= inference_features(models.infer(doubt.nearest, doubt.clause))
    return probability("inferred_invention", language, known) > 0.5


def similarity(clause: str, text: str, models: TextModels) -> float:
    """How near a clause is, in meaning, to the nearest sentence of a text."""
    said, *parts = models.vectors([clause, *sentences(text)])
    return max((float(said @ part) for part in parts), default=0)


def inference_features(inference: Inference) -> dict[str, float]:
    return {
        "entailment": log_odds(inference.entailment, _MAX_LOG_ODDS),
        "contradiction": log_odds(inference.contradiction, _MAX_LOG_ODDS),
    }


def compared(reply: str, question: str, given: Given, names: Names) -> _Compared:
    """Pair each clause of a reply with what the given texts have in common with it."""
    clauses = _clauses(reply, question, names)
    groups = [text_group(texts, names) for texts in list(filter(None, given)) or [()]]
    return tuple(zip(clauses, support_for(tuple(clause.said for clause in clauses), groups), strict=True))


def assertions(clauses: _Compared) -> Iterator[Assertion]:
    """Yield each clause that has new words, with how far it is supported and whether it is about the case."""
    for clause, ((_, text, nearest), (_, part, _), known) in clauses:
        said = clause.said
        unsupported = said.words - text.words
        if not unsupported and said.people <= part.people:
            continue
        share = len(unsupported) / len(said.words)
        support = {
            "unsupported": share,
            "unsupported_count": math.log1p(len(unsupported)),
            "outside_sentence": len(said.words - part.words) / len(said.words),
            "unknown": len(clause.unasked - known) / len(said.words),
            "borrowed_count": math.log1p(len(unsupported & known & clause.unasked)),
            "new_place": bool(unsupported & clause.past_places),
            "other_person": bool(said.people - text.people),
            "other_person_in_sentence": bool(said.people - part.people),
        }
        weighted = {f"{name}_unsupported": value * share for name, value in clause.marks.items()}
        yield Assertion(clause.sentence, clause.text, nearest, support | clause.marks | weighted)


@lru_cache(maxsize=4096)
def _clauses(reply: str, question: str, names: Names) -> tuple[_Clause, ...]:
    asked, found = wording_of(question, names), []
    of_question = {"asked_of_past": is_past(question), "asked_of_person": bool(asked.people)}
    for claim in claims_in(cue("aside").sub("", reply), True, question, names):
        # A Korean claim's text is its whole sentence.
        text = claim.text
        if claim.remark or (has_cue("denying", text) and not claim.where):
            continue
        if (said := wording_of(text, names)).words:
            marks = _marks(claim, said) | of_question
            places = " ".join(cue("located").findall(text)) if marks["past"] else ""
            sentence = sentences(claim.sentence)[-1]  # A short answer comes with its question.
            found.append(
                _Clause(
                    sentence, text, said, said.words - asked.words, wording_of(places, names).words, marks
                )
            )
    return tuple(found)


def asks_about_them(question: str) -> bool:
    """Whether a question is about the suspect as they are, and not about an occasion or another person."""
    # "Do you like to read?" and "Are you married?" are in the present, whatever their last words look like.
    is_of_an_occasion = (
        is_past(_PRESENT_QUESTION.sub("", question))
        or has_cue("occasion", question)
        or has_cue("on_the_case", question)
    )
    is_addressed = has_hangul(question) or bool({"you", "your", "u", "ur"} & written_words(question))
    return is_addressed and not is_of_an_occasion and not has_cue("third_person", question)


def _marks(claim: ParsedClaim, said: Wording) -> dict[str, bool]:
    """What shows that a clause is about the case, or is only colour."""
    text, when = claim.text, claim.when
    return {
        "past": is_past(text),
        "event": is_past(re.sub(r"\b(?:was|were|had|been|did)(?:n't)?\b", "", text)) and not claim.negated,
        "sighting": has_cue("sighting", text) and not claim.negated,
        "place": bool(claim.where) or has_cue("located", text),
        "time": when.has_hours or bool(when.days & DAY_IN_QUESTION) or has_cue("occasion", text),
        "named": bool(said.people),
        "another": claim.who != SPEAKER and (bool(said.people) or has_cue("third_person", text)),
        "own": claim.who == SPEAKER,
        "negated": claim.negated,
        "colour": has_cue("colour", text) or has_cue("taste", text),
        "long_ago": has_cue("reminiscing", claim.sentence),
    }


def _with_new_time(reply: str, texts: tuple[str, ...]) -> str | None:
    """Find the sentence with an hour or a recent date that neither they nor the detective has named."""

    def is_new(time: int | None, words: frozenset[str]) -> bool:
        # "From eight to ten" and "eight, or so" are not always read as times.
        is_written = any(map(words.issubset, map(written_words, texts)))
        return not is_written and not any(time in _times(text) for text in texts)

    return next((one for one in sentences(spoken(reply)) if any(starmap(is_new, _stated_times(one)))), None)


@lru_cache(maxsize=4096)
def _stated_times(sentence: str) -> tuple[tuple[int | None, frozenset[str]], ...]:
    """Return the words of each date and hour, the latter with its minutes on a clock's face."""
    minor = word_list("minor")
    found = (
        *((None, written_words(date) - minor) for date in cue("dated").findall(sentence)),
        *(
            (time, written_words(wording) - minor - word_list("no_subject") - {"o"})
            for time, wording in clock_times(sentence).items()
        ),
    )
    return () if not found or is_question(sentence) or has_cue("reminiscing", sentence) else found


def _with_new_name(reply: str, texts: tuple[str, ...]) -> str | None:
    """Find the sentence that tells what happened with a name that neither they nor the detective has used."""

    def is_new(name: str) -> bool:
        return not any(name in written_words(text) for text in texts)

    return next((one for one in sentences(spoken(reply)) if any(map(is_new, _told_names(one)))), None)


@lru_cache(maxsize=4096)
def _told_names(sentence: str) -> tuple[str, ...]:
    """Return the names in a sentence, if it tells what happened."""
    common = [word_list(kind) for kind in ("minor", "abbreviations", "no_subject", "oaths")]
    names = tuple(
        one for one in map(folded, _NAME.findall(sentence)) if not any(one in each for each in common)
    )
    is_told = names and is_past(sentence) and not is_question(sentence) and not has_cue("long_ago", sentence)
    return names if is_told else ()


@lru_cache(maxsize=4096)
def _times(text: str) -> tuple[int, ...]:
    return tuple(clock_times(text))
