"""Fit the linear models that give a line's type, kind and subject."""

import math
import re
import zlib
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from studio.language.questions.lines import line_features
from studio.language.text import main_words

MIN_LINES = 3
"""A feature that fewer lines have is left out."""
MIN_CASES = 2
STRENGTHS = {"kind": 4, "subject": 8}
NEUTRAL = "neutral_question"
TYPE_WEIGHTS = {"shipped": 3, "typed": 1, "talk": 0.3, "neutral talk": 0.06}
"""The shipped examples define the types. Most lines of a talk are neutral, and would swamp the rest."""
GIST_PERCENT = {True: 7, False: 25}
"""How many of the talks' neutral lines, and of their others, go through the slow inference model."""
MARGIN_TO_ODDS = 4
# Other labellers call these neutral, but by the shipped examples they challenge an alibi.
ASKS_FOR_PROOF = re.compile(
    "confirm|vouch|prove|proof|corrobor|verify|back (?:that|you) up|증명|증인|입증|확인해", re.I
)


class LabelledLine(NamedTuple):
    text: str
    vector: np.ndarray
    labels: dict[str, str]
    case: str = ""
    is_shipped: bool = False


def fit_line_classifier(lines, models=None):
    """Return a `LineClassifier`'s arrays. The type is fitted only if there are `models` to give the gists."""
    vectorizer = TfidfVectorizer(
        analyzer=lambda line: line_features(line.text), min_df=MIN_LINES, dtype=np.float32
    )
    blocks = {
        "features": vectorizer.fit_transform(lines),
        "embedding": np.array([line.vector for line in lines]),
    }
    arrays = {
        "features": vectorizer.get_feature_names_out().astype(str),
        "idf": vectorizer.idf_,
        **_rarities(lines),
    }
    for head, strength in STRENGTHS.items():
        rows = [row for row, line in enumerate(lines) if head in line.labels]
        labels = [lines[row].labels[head] for row in rows]
        # Halfway to balanced, so that rare labels are heard without swamping the common ones.
        shares = {label: (len(labels) / len(set(labels)) / n) ** 0.5 for label, n in Counter(labels).items()}
        for tier, inputs in _tiers(blocks, rows).items():
            model = LogisticRegression(C=strength, class_weight=shares, tol=3e-4, max_iter=300)
            arrays |= _fitted(model, f"{head}.{tier}", inputs, labels)
    return arrays | (_fit_type(lines, blocks, models) if models else {})


def _fit_type(lines, blocks, models):
    def is_plain(line):
        return not line.is_shipped and line.labels["type"] == NEUTRAL

    def source(line):
        if line.case:
            return "neutral talk" if is_plain(line) else "talk"
        return "shipped" if line.is_shipped else "typed"

    rows = [
        row for row, line in enumerate(lines) if not (is_plain(line) and ASKS_FOR_PROOF.search(line.text))
    ]
    labels, arrays = [lines[row].labels["type"] for row in rows], {}
    weights = [TYPE_WEIGHTS[source(lines[row])] for row in rows]
    for tier, inputs in _tiers(blocks, rows).items():
        arrays |= _fitted(_machine(), f"type.{tier}", inputs, labels, weights, MARGIN_TO_ODDS)
    rows = [
        row
        for row in rows
        if not lines[row].case
        or zlib.crc32(lines[row].text.encode()) % 100 < GIST_PERCENT[is_plain(lines[row])]
    ]
    gists = np.array([models.gist(lines[row].text) for row in rows])
    mean, spread = gists.mean(axis=0), gists.std(axis=0) * math.sqrt(gists.shape[1])
    inputs = _tiers(blocks, rows)["meaning"] | {"gist": (gists - mean) / spread}
    labels = [lines[row].labels["type"] for row in rows]
    weights = [TYPE_WEIGHTS["shipped"] if lines[row].is_shipped else 1 for row in rows]
    arrays |= _fitted(_machine(), "type.gist", inputs, labels, weights, MARGIN_TO_ODDS)
    arrays["type.gist.gist"] = arrays["type.gist.gist"] / spread[:, None]
    arrays["type.gist.intercept"] -= mean @ arrays["type.gist.gist"]
    return arrays


def _machine():
    return LinearSVC(C=0.5, tol=1e-2, random_state=0)


def _tiers(blocks, rows):
    chosen = {name: block[rows] for name, block in blocks.items()}
    return {"words": {"features": chosen["features"]}, "meaning": chosen}


def _fitted(model, name, inputs, labels, weights=None, scale=1):
    model.fit(sparse.hstack(list(inputs.values())).tocsr(), labels, sample_weight=weights)
    ends = np.cumsum([block.shape[1] for block in inputs.values()])
    parts = np.split((model.coef_.T * scale).astype(np.float16), ends[:-1])
    return {
        f"{name.partition('.')[0]}.labels": model.classes_,
        f"{name}.intercept": (model.intercept_ * scale).astype(np.float32),
        **{f"{name}.{block}": part for block, part in zip(inputs, parts, strict=True)},
    }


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
