"""Fit the network that gives each topic's chance of answering a line."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from studio.language.questions.weights import TopicRanker, feature_matrix
from tests.fitting.talk_examples import play, targets

NETWORKS, UNITS, EPOCHS, PENALTY = 3, 48, 8, 0.05
THRESHOLD = 0.4
ODDS_SHIFTS = {"words": (0.1, 0.2), "meaning": (0.1, 0)}
"""For English and Korean. With them, 7 to 9% of lines get a wrong topic in cross-validation."""


def fit_topic_ranker(heard_talks, name):
    """Return a `TopicRanker`'s arrays. A second fit also learns from talks as the first one reads them."""
    first = _examples(heard_talks, None)
    ranker = TopicRanker(_fit(name, *first, networks=1), name)
    names, matrix, labels = _examples(heard_talks, ranker)
    return _fit(name, names, matrix, labels, NETWORKS)


def _examples(heard_talks, ranker):
    turns = [
        (features, targets(heard.index, turn))
        for heard in heard_talks
        for turn, features, _ in play(heard, ranker, THRESHOLD)
    ]
    names = sorted(turns[0][0])
    matrix = np.concatenate([feature_matrix(features, names, len(right)) for features, right in turns])
    return names, matrix, np.concatenate([right for _, right in turns])


def _fit(name, names, matrix, labels, networks):
    """Fit small networks, and join them into one that averages their log odds and takes unscaled features."""
    mean, spread = matrix.mean(axis=0), matrix.std(axis=0) + 1e-3
    fitted = []
    for seed in range(networks):
        model = MLPClassifier(
            (UNITS,),
            alpha=PENALTY,
            batch_size=256,
            learning_rate_init=0.002,
            max_iter=EPOCHS,
            random_state=seed,
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is meant.
            fitted.append(model.fit((matrix - mean) / spread, labels))
    hidden = np.hstack([model.coefs_[0] for model in fitted]) / spread[:, None]
    parts = {
        "features": np.array(names),
        "hidden": hidden,
        "bias": np.concatenate([model.intercepts_[0] for model in fitted]) - mean @ hidden,
        "output": np.concatenate([model.coefs_[1][:, 0] for model in fitted]) / networks,
        "intercept": np.mean([model.intercepts_[1][0] for model in fitted]),
        "shifts": ODDS_SHIFTS[name],
    }
    return {f"{name}.{part}": np.asarray(array) for part, array in parts.items()}
