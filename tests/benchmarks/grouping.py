"""How well the inbox groups the lines of labelled talks, as if none of them had an answer.

Two lines to one suspect mean the same if a topic answers both. Follow-ups are left out, since their topic is
that of the line before. So are pairs in which neither has a topic, of which the labels say nothing.
"""

from collections import defaultdict
from contextlib import closing
from itertools import combinations

from studio.backends.factory import ModelFactory
from studio.engine.character import character_of
from studio.lab.evaluation.rows import TalkRow, read_rows
from studio.lab.inbox.grouping import THRESHOLDS, grouped
from studio.lab.inbox.groups import Wording
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.schema.ports import no_models
from studio.schema.terms import Language
from tests.benchmarks.reading import LABELLED

KINDS = ("new", "repeat", "unwritten")


def main():
    print("| Lines | Precision | Recall |\n|---|---|---|")
    with closing(ModelFactory(home())) as factory:
        for language in Language:
            suspects = labelled_lines(LABELLED / "held_out", language)
            for name, models in (("text models", factory.text_models), ("words", no_models)):
                right, joined, alike = pairs(suspects, models)
                shares = " | ".join(f"{right / whole:.1%} of {whole:,}" for whole in (joined, alike))
                print(f"| {language.label}, {name} | {shares} |")


def labelled_lines(folder, language, cases=()):
    """Each suspect's different lines, with the topics that answer them."""
    project, suspects = Project.open(folder), defaultdict(dict)
    for content in map(project.content, cases or project.case_ids):
        if content.language is language:
            for row in read_rows(folder / "talks" / f"{content.id}.jsonl", TalkRow):
                lines = {line.question: set(line.topics) for line in row.turns if line.kind in KINDS}
                suspects[character_of(content, row.suspect)] |= lines
    return suspects


def pairs(suspects, models, thresholds=THRESHOLDS):
    """Count the pairs that are rightly joined, all that are joined, and all that mean the same."""
    right = joined = alike = 0
    for character, topics in suspects.items():
        groups = grouped(list(map(Wording, topics)), character, models, lambda: None, thresholds)
        places = {wording.text: place for place, group in enumerate(groups) for wording in group}
        for one, other in combinations(topics, 2):
            is_alike = bool(topics[one] & topics[other])
            is_joined = places[one] == places[other] and bool(topics[one] or topics[other])
            right, joined, alike = right + (is_alike and is_joined), joined + is_joined, alike + is_alike
    return right, joined, alike
