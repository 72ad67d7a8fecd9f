"""Undo and redo, against a model that keeps one list of steps for the whole project."""

import random

import pytest

from studio.project.editing.drafts import History, UndoStep
from studio.schema.problems import StudioError


class Model:
    """A step is (before, after, run). It can move only while no later one shares a file with it."""

    def __init__(self):
        self.done, self.undone = [], []

    def push(self, before, after, run):
        self.undone = self._still_redoable(after)
        last = next((step for step in self.done[::-1] if step[1].keys() & after.keys()), None)
        if last and run and last[2] is run and last[1].keys() == after.keys():
            last[1] = after
        else:
            self.done.append([before, after, run])

    def _still_redoable(self, changed):
        stale, kept = set(changed), []
        for step in self.undone[::-1]:
            if stale & step[1].keys():
                stale |= step[1].keys()
            else:
                kept.insert(0, step)
        return kept

    def move(self, verb, name):
        source, to = (self.done, self.undone) if verb == "undo" else (self.undone, self.done)
        index = max((index for index, step in enumerate(source) if name in step[1]), default=None)
        if index is None:
            return {}
        if any(later[1].keys() & source[index][1].keys() for later in source[index + 1 :]):
            return None
        before, after, _ = source.pop(index)
        to.append([before, after, None])
        return before if verb == "undo" else after


@pytest.mark.parametrize("seed", range(20))
def test_it_does_what_the_model_does(seed):
    rng, history, model = random.Random(seed), History(), Model()
    texts, run = dict.fromkeys("abc", ""), object()
    for number in range(400):
        verb, names = rng.choice(["edit", "undo", "redo"]), rng.sample("abc", rng.choice([1, 1, 2]))
        if verb == "edit":
            before, after = {name: texts[name] for name in names}, dict.fromkeys(names, str(number))
            merging = rng.choice([run, None])
            history.push(UndoStep("Edit", before, after, merging))
            model.push(before, after, merging)
        elif (after := model.move(verb, names[0])) is None:
            with pytest.raises(StudioError, match="also changed"):
                getattr(history, verb)(names[0])
        else:
            assert getattr(history, verb)(names[0]) == after
        texts |= after or {}


def test_there_is_nothing_to_undo_in_a_file_just_opened():
    assert (History().undo("a"), History().redo("a")) == ({}, {})
