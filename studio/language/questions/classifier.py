"""Work out what kind of question was asked, from the writers' examples of each kind."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from studio.language.text import analyser
from studio.language.text.data_files import word_list
from studio.language.text.surface import has_hangul, language_of
from studio.language.text.words import split_words
from studio.schema.ports import TextModels, Vector
from studio.schema.terms import Language, QuestionType

Examples = tuple[tuple[str, QuestionType], ...]

_RIDGE = 0.1
_WORDS_WEIGHT = 1
_GIST_WEIGHT = 2
_PAIR_WEIGHT = 0.6
# With nothing to go on, a question should cost the suspect least.
_NEUTRAL_BIAS = 0.05


@lru_cache(maxsize=8)
def classifier(examples: Examples, language: Language, models: TextModels | None) -> "Classifier":
    return Classifier([(line, kind) for line, kind in examples if language_of(line) is language], models)


class Classifier:
    """Classifies questions by kernel ridge regression on their words and, with models, their gists."""

    def __init__(self, examples: Sequence[tuple[str, QuestionType]], models: TextModels | None) -> None:
        lines = [str(line) for line, _ in examples]
        self._models = models
        self._exact = {_spelling(line): kind for line, kind in examples}
        frequency = Counter(feature for line in lines for feature in _features(line))
        self._columns = {feature: column for column, feature in enumerate(frequency)}
        self._idf = np.sqrt(np.log((len(lines) + 1) / np.array(list(frequency.values()), np.float32)))
        self._idf *= [_PAIR_WEIGHT if " " in feature else 1 for feature in frequency]
        if not lines:
            return
        gists = np.array(models.gists(lines)) if models else np.zeros((1, 1))
        self._mean, self._deviation = gists.mean(axis=0), gists.std(axis=0) + 1e-6
        self._vectors = self._vectorize(lines)
        targets = np.array([[kind is other for other in QuestionType] for _, kind in examples], np.float32)
        kernel = self._kernel(self._vectors)
        self._coefficients = np.linalg.solve(kernel + _RIDGE * np.eye(len(lines)), targets)

    def classify(self, question: str) -> QuestionType:
        if not self._exact or not _spelling(question):
            return QuestionType.NEUTRAL
        if exact := self._exact.get(_spelling(question)):
            return exact
        scores: dict[QuestionType, float] = dict(
            zip(QuestionType, self._kernel(self._vectorize([question]))[0] @ self._coefficients, strict=True)
        )
        scores[QuestionType.NEUTRAL] += _NEUTRAL_BIAS
        return max(scores, key=scores.__getitem__)

    def _vectorize(self, lines: Sequence[str]) -> list[Vector]:
        words = np.zeros((len(lines), len(self._columns)), np.float32)
        for row, line in zip(words, lines, strict=True):
            row[[self._columns[feature] for feature in _features(line) if feature in self._columns]] = 1
        vectors = [words * self._idf]
        if self._models:
            vectors.append((np.array(self._models.gists(lines)) - self._mean) / self._deviation)
        return [matrix / (np.linalg.norm(matrix, axis=1, keepdims=True) + 1e-9) for matrix in vectors]

    def _kernel(self, vectors: Sequence[Vector]) -> Vector:
        cosines = [matrix @ known.T for matrix, known in zip(vectors, self._vectors, strict=True)]
        mixed = np.average(cosines, axis=0, weights=(_WORDS_WEIGHT, _GIST_WEIGHT)[: len(cosines)])
        return np.asarray(np.exp(mixed - 1), np.float32)


def _spelling(line: str) -> tuple[str, ...]:
    return tuple("".join(filter(str.isalnum, line.casefold())))


def _features(line: str) -> list[str]:
    """Return the words and pairs of words. Korean keeps its endings, which carry the tone."""
    if has_hangul(line):
        words = [f"{token.form}/{token.tag[:2]}" for token in analyser.tokenize(line) if token.tag[0] != "S"]
        denied = []
    else:
        words, denied = [word.lemma for word in split_words(line)], _negated_words(line)
    return list(
        dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words])), *denied, *"?" * ("?" in line)])
    )


def _negated_words(line: str) -> list[str]:
    found, negated_clause = [], None
    for word in split_words(line):
        if word.clause == negated_clause and not word.is_minor:
            found.append(f"not:{word.lemma}")
        if word.forms & word_list("negations"):
            negated_clause = word.clause
    return found
