"""Fit what the labelled talks show about which kinds of topic answer which kinds of line."""

import numpy as np

DIMENSIONS = 96
SUBJECT_PENALTY = 2.0
MAX_WEIGHT = 3


def subject_counts(index, turns, subjects):
    """Count, for each subject, the lines that each topic answers, and all the lines."""
    answered, asked = np.zeros((len(index.topics), len(subjects))), np.zeros(len(subjects))
    for turn, right in turns:
        answered[:, subjects.index(turn["subject"])] += right
        asked[subjects.index(turn["subject"])] += 1
    return answered, asked


def fit_subject_fit(indexed, subjects):
    """Return how often a topic whose question has the column's subject answers a line of the row's."""
    hits, offers = np.zeros((2, len(subjects), len(subjects)))
    for index, turns in indexed:
        answered, asked = subject_counts(index, turns, subjects)
        hits += answered.T @ index.topic_subjects
        offers += np.outer(asked, index.topic_subjects.sum(axis=0))
    return ((hits + 0.2) / (offers + 4)).astype(np.float32)


def fit_subjects_answered(indexed, subjects):
    """Return a ridge regression from a topic's description to the share of each subject that it answers."""
    counts = [subject_counts(index, turns, subjects) for index, turns in indexed]
    topics = np.vstack([index.descriptions for index, _ in indexed])
    shares = np.vstack([answered / np.maximum(asked, 1) for answered, asked in counts])
    weights = np.vstack(
        [np.tile(np.minimum(asked, MAX_WEIGHT), (len(answered), 1)) for answered, asked in counts]
    )
    penalty = SUBJECT_PENALTY * np.eye(topics.shape[1])
    columns = [
        np.linalg.solve((topics.T * weight) @ topics + penalty, (topics.T * weight) @ share)
        for share, weight in zip(shares.T, weights.T, strict=True)
    ]
    return np.array(columns, np.float16).T


def fit_projections(indexed):
    """Project lines and topics into the space where those that belong together correlate most (CCA)."""
    pairs = [
        (index.hear(turn["question"]).vector, description)
        for index, turns in indexed
        for turn, right in turns
        for description in index.descriptions[right]
    ]
    sides = dict(zip(("line", "topic"), map(np.array, zip(*pairs, strict=True)), strict=True))
    centred = {name: side - side.mean(axis=0) for name, side in sides.items()}
    whiten = {name: _whitening(side, len(pairs) / 640) for name, side in centred.items()}
    lines, topics = (centred[name] @ whiten[name] for name in sides)
    left, strengths, right = np.linalg.svd(lines.T @ topics, full_matrices=False)
    arrays = {}
    for name, axes in (("line", left), ("topic", right.T)):
        arrays[f"{name}.mean"] = sides[name].mean(axis=0).astype(np.float32)
        arrays[f"{name}.axes"] = (whiten[name] @ axes[:, :DIMENSIONS] * strengths[:DIMENSIONS]).astype(
            np.float16
        )
    return arrays


def _whitening(centred, penalty):
    values, vectors = np.linalg.eigh(centred.T @ centred + penalty * np.eye(centred.shape[1]))
    return vectors / np.sqrt(values) @ vectors.T
