"""Load the tuning talks and typed lines, and turn them into the reader's training examples."""

import json
import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from studio.engine.character import character_of
from studio.engine.repertoire import repertoire_of
from studio.language.questions.context import context_features, line_features, person_meant
from studio.language.questions.lines import parse_line
from studio.language.questions.people import NOBODY, Cast
from studio.language.questions.question_types import example_key
from studio.language.questions.reader import KEPT_CANDIDATES
from studio.language.questions.repertoire import Repertoire, Thread
from studio.language.questions.spelling import mended
from studio.language.questions.topic_index import TopicIndex
from studio.language.questions.weights import LineClassifier
from studio.language.text import language_of
from studio.project.loading.project import Project
from studio.schema.terms import Language
from tests.fitting.adapters import Batch
from tests.fitting.line_classifier import LabelledLine, fit_line_classifier

TUNING = Path(__file__).parents[1] / "labelled" / "tuning"
KINDS = {"unwritten": "new"}
"""Whether a question has a written answer does not show in its words."""
CUT_EVERY = 7


class Talk(NamedTuple):
    case: str
    repertoire: Repertoire
    turns: list[dict]


class HeardTalk(NamedTuple):
    talk: Talk
    index: TopicIndex
    lines: list
    features: list
    """Each line's features that do not depend on the lines before it."""


def read_rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def load_talks():
    project = Project.open(TUNING)
    rows = (row for path in sorted((TUNING / "talks").iterdir()) for row in read_rows(path))
    return [
        Talk(
            row["case"],
            repertoire_of(character_of(project.content(row["case"]), row["suspect"])),
            row["turns"],
        )
        for row in rows
    ]


def typed_lines(language, models):
    """Return the lines that have only a type: the shipped examples, and those in `questions.jsonl`."""
    examples = Project(()).skills(language).questions()
    rows = [(str(line), kind.value, True) for kind, lines in examples.items() for line in lines]
    rows += [(row["text"], row["type"], False) for row in read_rows(TUNING / "questions.jsonl")]
    return [
        _labelled(text, NOBODY, {"type": kind}, "", models)._replace(is_shipped=is_shipped)
        for text, kind, is_shipped in rows
        if language_of(text) is language
    ]


def talk_lines(talk, models):
    own_texts = [text for topic in talk.repertoire.topics for text in (topic.answer, *topic.asked)]
    cast = Cast(talk.repertoire.people, talk.repertoire.speaker, own_texts)
    for turn in talk.turns:
        labels = {
            "type": turn["type"],
            "kind": KINDS.get(turn["kind"], turn["kind"]),
            "subject": turn["subject"],
        }
        yield _labelled(turn["question"], cast, labels, talk.case, models)


def _labelled(text, cast, labels, case, models):
    parsed = parse_line(mended(text, ()), cast)
    return LabelledLine(parsed.anonymous, models.vectors([parsed.text])[0], labels, case)


def classifier_arrays(talks, typed, models, with_type=True):
    """Fit one language's line classifier to these talks and typed lines."""
    arrays = fit_line_classifier(
        [*typed, *(line for talk in talks for line in talk_lines(talk, models))], with_type and models
    )
    shipped = Project(()).skills(Language.ENGLISH).questions()
    arrays["examples"] = np.array(
        [example_key(line, kind) for kind in shipped for line in shipped[kind]], np.uint32
    )
    return arrays | {"subject_fit": _subject_fit(talks, LineClassifier(arrays), models)}


def _subject_fit(talks, classifier, models):
    """Return how often a topic whose question has the column's subject answers a line of the row's."""
    subjects = classifier.labels("subject")
    hits, offers = np.zeros((2, len(subjects), len(subjects)))
    for index, talk in _indexed(talks, classifier, models):
        for turn in talk.turns:
            if turn["kind"] != "follow_up":
                hits[subjects.index(turn["subject"])] += targets(index, turn) @ index.topic_subjects
                offers[subjects.index(turn["subject"])] += index.topic_subjects.sum(axis=0)
    return ((hits + 0.2) / (offers + 4)).astype(np.float32)


def adapter_batches(talks, classifier):
    by_index = defaultdict(list)
    for heard in hear(talks, classifier, None):
        by_index[heard.index] += zip(heard.talk.turns, heard.lines, _previous(heard.talk), strict=True)
    return [
        Batch(
            [index.line_text(line.parsed, previous) for _, line, previous in turns],
            index.topic_texts(),
            np.array([targets(index, turn) for turn, _, _ in turns]),
            [(turn["subject"], turn["kind"]) for turn, _, _ in turns],
        )
        for index, turns in by_index.items()
    ]


def _previous(talk):
    return ["", *(turn["question"] for turn in talk.turns[:-1])]


def with_few_topics(talks):
    """Cut some suspects down to two topics, so that the reader also learns what a first draft is like."""
    chooser = random.Random(0)
    for talk in talks[::CUT_EVERY]:
        topics = talk.repertoire.topics
        kept = chooser.sample([topic for topic in topics if not topic.is_fact], 2)
        yield talk._replace(
            repertoire=talk.repertoire._replace(topics=(*kept, *(t for t in topics if t.is_fact)))
        )


def hear(talks, classifier, models):
    for index, talk in _indexed(talks, classifier, models):
        lines = list(map(index.hear, (turn["question"] for turn in talk.turns), _previous(talk)))
        yield HeardTalk(
            talk, index, lines, [index.features(one) | line_features(index, one) for one in lines]
        )


def _indexed(talks, classifier, models):
    indexes = {
        repertoire: TopicIndex(repertoire, classifier, models)
        for repertoire in dict.fromkeys(t.repertoire for t in talks)
    }
    return ((indexes[talk.repertoire], talk) for talk in talks)


def targets(index, turn):
    right = {*turn["topics"], *(f"@{fact}" for fact in turn.get("facts", ()))}
    return np.array([topic.id in right for topic in index.topics])


def play(heard, ranker, threshold):
    """Yield each turn with its features and chances. With no ranker, the labels stand in for those."""
    index, thread, given = heard.index, Thread(), set()
    for turn, line, static in zip(heard.talk.turns, heard.lines, heard.features, strict=True):
        features = static | context_features(index, line, static, thread, given)
        right = targets(index, turn)
        chances = ranker.chances(features, len(right)) if ranker else right * 0.9
        yield turn, features, chances
        order = np.argsort(-chances, kind="stable")[:KEPT_CANDIDATES]
        topic = index.topics[order[0]].id if chances[order[0]] > threshold else None
        if topic or static["line_is_social"] < 0.5:
            near = [(index.topics[at].id, float(chances[at])) for at in order]
            thread = thread.after(topic, near, person_meant(index, line, topic, thread))
            given.add(topic)
