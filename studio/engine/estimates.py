"""Rough scores for the quality criteria that can be measured without a judge. They decide nothing."""

import re

from studio.engine.moment import Moment
from studio.language.phrases import phrases_in
from studio.language.sentences import count_words, is_question, sentences, spoken
from studio.language.words import main_words
from studio.schema.validator import Dimension

_WRITTEN_FORM = re.compile(r"^\s*(?:[-*•#]\s|\d+[.)]\s)|\n\s*\n", re.MULTILINE)
_USUAL_SENTENCES = (2, 4)


def estimate(reply: str, moment: Moment) -> dict[Dimension, dict[str, float]]:
    speech = spoken(reply)
    shares: dict[Dimension, dict[str, float | None]] = {
        Dimension.CHARACTER: {"vocabulary_match": _vocabulary(speech, moment)},
        Dimension.EMOTIONAL: {
            "tone_match": _tone(speech, moment),
            "emotional_markers": _markers(speech, moment),
        },
        Dimension.INFORMATION: {
            "relevance": _relevance(speech, moment),
            "appropriate_detail": _within(count_words(reply), *moment.word_range)
            if moment.word_range
            else None,
        },
        Dimension.NATURAL: {
            "conversational_flow": 0.0 if _WRITTEN_FORM.search(reply) else 1.0,
            "length_appropriate": _within(len(sentences(speech)), *_USUAL_SENTENCES),
        },
    }
    return {
        dimension: {name: 100 * share for name, share in criteria.items() if share is not None}
        for dimension, criteria in shares.items()
    }


def _vocabulary(speech: str, moment: Moment) -> float | None:
    words = moment.composition.vocabulary
    return _saturating(len(phrases_in(words, speech))) if words else None


def _markers(speech: str, moment: Moment) -> float | None:
    markers = [marker for layer in moment.composition.layers for marker in layer.markers]
    return _saturating(len(phrases_in(markers, speech))) if markers else None


def _tone(speech: str, moment: Moment) -> float | None:
    """Hostile speech is made of exclamations, counter-questions and very short sentences."""
    hostility, said = moment.composition.value("hostility"), sentences(speech)
    if not isinstance(hostility, float) or not said:
        return None
    sharp = sum("!" in sentence or is_question(sentence) or count_words(sentence) <= 5 for sentence in said)
    return 1 - abs(sharp / len(said) - hostility)


def _relevance(speech: str, moment: Moment) -> float | None:
    lines = moment.must_say or [answer.line for answer in moment.answers]
    wanted = main_words(" ".join(lines))
    return len(wanted & main_words(speech)) / len(wanted) if wanted else None


def _saturating(hits: int) -> float:
    """The first hit shows the most; each further one adds less."""
    return 1 - 0.25**hits


def _within(count: float, least: float, most: float) -> float:
    if count < least:
        return count / least
    return most / count if count > most else 1.0
