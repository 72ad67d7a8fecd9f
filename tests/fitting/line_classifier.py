"""Fit the logistic regressions that give a line's type, kind and subject."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from studio.language.questions.lines import line_features
from studio.language.text import main_words

MIN_LINES = 3
"""A feature that fewer lines have is left out."""
MIN_CASES = 2
STRENGTHS = {"type": 12, "kind": 6, "subject": 12}
EMBEDDING_SCALE = 0.9


class LabelledLine(NamedTuple):
    text: str
    vector: np.ndarray
    labels: dict[str, str]
    case: str = ""


def fit_line_classifier(lines):
    """Return the arrays of a `LineClassifier`, all but `subject_fit`."""
    listed = [line_features(line.text) for line in lines]
    counts = Counter(feature for features in listed for feature in features)
    columns = {feature: at for at, feature in enumerate(sorted(f for f in counts if counts[f] >= MIN_LINES))}
    words = sparse.lil_matrix((len(lines), len(columns)), dtype=np.float32)
    for row, features in enumerate(listed):
        words[row, [columns[feature] for feature in features if feature in columns]] = len(features) ** -0.5
    vectors = np.array([line.vector for line in lines]) * EMBEDDING_SCALE
    inputs = {"words": words.tocsr(), "meaning": sparse.hstack([words, vectors]).tocsr()}
    arrays = {"features": np.array(list(columns)), **_rarities(lines)}
    for head, strength in STRENGTHS.items():
        rows = [row for row, line in enumerate(lines) if head in line.labels]
        labels = [lines[row].labels[head] for row in rows]
        # Halfway to balanced, so that rare labels are heard without swamping the common ones.
        weights = {label: (len(labels) / len(set(labels)) / n) ** 0.5 for label, n in Counter(labels).items()}
        for reading, matrix in inputs.items():
            model = LogisticRegression(C=strength, class_weight=weights, tol=1e-3, max_iter=300)
            model.fit(matrix[rows], labels)
            coefficients = model.coef_.T.astype(np.float16)
            arrays[f"{head}.labels"] = model.classes_
            arrays[f"{head}.{reading}.features"] = coefficients[: len(columns)]
            arrays[f"{head}.{reading}.intercept"] = model.intercept_.astype(np.float32)
            if reading == "meaning":
                arrays[f"{head}.meaning.embedding"] = coefficients[len(columns) :] * EMBEDDING_SCALE
    return arrays


def _rarities(lines):
    """Weigh the words that several cases' detectives use. Any other is as rare as can be."""
    asked = [line for line in lines if line.case]
    counts, cases = Counter(), defaultdict(set)
    for line in asked:
        for word in main_words(line.text):
            counts[word] += 1
            cases[word].add(line.case)
    words = sorted(word for word in counts if len(cases[word]) >= MIN_CASES)
    rarity = [math.log(len(asked) / counts[word]) for word in words]
    return {"words": np.array(words), "rarity": np.array(rarity, np.float32)}
