"""Measure how a line follows from the conversation so far."""

from collections.abc import Collection

import numpy as np

from studio.language.questions.people import VICTIM
from studio.language.questions.repertoire import Thread
from studio.language.questions.topic_index import PARTICULAR_SUBJECTS, Features, HeardLine, TopicIndex


def line_features(index: TopicIndex, line: HeardLine) -> Features:
    """What the line classifier makes of the line."""
    classifier = index.classifier
    kinds = classifier.shares("kind", line.parsed.anonymous, line.vector)
    subjects = dict(zip(classifier.labels("subject"), line.subjects, strict=True))
    return {
        **{f"line_is_{kind}": share for kind, share in zip(classifier.labels("kind"), kinds, strict=True)},
        **{f"line_is_about_{name}": subjects[name] for name in (*PARTICULAR_SUBJECTS, "alibi", "vouch")},
    }


def context_features(
    index: TopicIndex, line: HeardLine, static: Features, thread: Thread, given: Collection[str]
) -> Features:
    chances = dict(thread.chances)
    last = np.array([chances.get(topic.id, 0) for topic in index.topics], np.float32)
    is_last = last == 1
    meant = None if line.parsed.others else index.cast.by_pronoun(line.parsed.text, thread.person)
    subject = thread.person if thread.person != VICTIM else None

    def of_last(name: str) -> float:
        return float(np.max(last * static[name]))

    return {
        "last_chance": last,
        "is_last": is_last,
        "follows_last": last * static["line_is_follow_up"],
        "is_earlier": [topic.id == thread.earlier for topic in index.topics],
        "was_given": [topic.id in given for topic in index.topics],
        "best_last_chance": last.max(),
        "last_covered": of_last("covered"),
        "last_fit": of_last("subject_fit"),
        "last_meaning": of_last("whole_meaning") if "whole_meaning" in static else 0,
        "is_opening": not (thread.chances or thread.earlier or thread.misses),
        "has_pronoun": meant is not None,
        "pronoun_means_victim": meant == VICTIM,
        "asks_about_the_one_meant": [meant in topic.about for topic in index.topics],
        "is_about_last_person": [subject in topic.about | topic.mentioned for topic in index.topics],
        "names_a_new_person": bool(line.parsed.others - {thread.person}),
    }


def person_meant(index: TopicIndex, line: HeardLine, topic: str | None, thread: Thread) -> str | None:
    """Return whom the conversation is about once this line has been answered."""
    about = next((one.about for one in index.topics if one.id == topic), frozenset())
    for people in (line.parsed.others, about - {VICTIM}, line.parsed.people):
        if people:
            return min(people)
    return index.cast.by_pronoun(line.parsed.text, thread.person) or (VICTIM if about else thread.person)
