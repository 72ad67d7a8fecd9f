"""Small batches of the mill, played in the test's own home."""

import asyncio
from pathlib import Path

from studio.engine.interrogation import Question
from studio.lab.batches.header import header_for, side_of
from studio.lab.batches.runner import play_batch
from studio.lab.batches.spec import BatchSpec, QuestionSource
from studio.lab.batches.store import SavedBatch
from studio.lab.reports.results import results_of
from studio.schema.profiles import Profile
from tests import builders
from tests.builders import NEUTRAL, full_answers, model_set, small_project, validator

ROOT = Path("mystery")
NO_RETRIES = validator(retries=0)


def asking(*lines):
    return QuestionSource.of_list("list", [Question(line, seconds=0, type=NEUTRAL) for line in lines])


TWO_QUESTIONS = asking("Hm?", "And then?")
TWO_ANSWERS = full_answers("Hm?", "And then?")


def side(actor=None, judge=None, label="Mill", **keys):
    """Spare keywords go to `small_project`."""
    return side_of(label, small_project(**keys), "mill", model_set(actor, judge))


def served(server, **keys):
    profile = Profile(name="fake", base_url=server.url, model="fake")
    return side_of("Mill", small_project(testimony=TWO_ANSWERS, **keys), "mill", builders.served(profile))


def created(sides, source=TWO_QUESTIONS, runs=1, seed=0):
    return SavedBatch.create(ROOT, header_for(BatchSpec("mill", (source,), ("ada",), runs, seed), sides))


def play(batch, sides, concurrency=1, **keys):
    return asyncio.run(play_batch(batch, sides, concurrency, **keys))


def finished(*sides, **keys):
    batch = created(sides, **keys)
    play(batch, sides)
    return results_of(batch)
