"""Small batches of the mill, played in the test's own home."""

import asyncio
from pathlib import Path

from studio.backends.troupes import assemble
from studio.engine.interrogation import Question
from studio.playtest.lab.batch import play_batch
from studio.playtest.lab.heading import heading_for, side_of
from studio.playtest.lab.recipe import Recipe, Source
from studio.playtest.lab.results import results_of
from studio.playtest.lab.store import SavedBatch
from studio.schema.profiles import Profile
from tests.builders import NEUTRAL, small_project, troupe, validator

ROOT = Path("mystery")
NO_RETRIES = validator(retries=0)


def asking(*lines):
    return Source.of_list("list", [Question(line, seconds=0, type=NEUTRAL) for line in lines])


TWO_QUESTIONS = asking("Hm?", "And then?")


def side(actor=None, judge=None, label="Mill", **keys):
    """Spare keywords go to `small_project`."""
    return side_of(label, small_project(**keys), "mill", troupe(actor, judge))


def served(server, **keys):
    profile = Profile(name="fake", base_url=server.url, model="fake")
    return side_of("Mill", small_project(**keys), "mill", assemble(profile))


def created(sides, source=TWO_QUESTIONS, runs=1, seed=0):
    return SavedBatch.create(ROOT, heading_for(Recipe("mill", (source,), ("ada",), runs, seed), sides))


def play(batch, sides, concurrency=1, **keys):
    return asyncio.run(play_batch(batch, sides, concurrency, **keys))


def finished(*sides, **keys):
    batch = created(sides, **keys)
    play(batch, sides)
    return results_of(batch)
