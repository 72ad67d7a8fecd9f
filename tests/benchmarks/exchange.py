"""Imports at their limits, and the API as a game uses it."""

import json
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from studio.api import load
from studio.project.exchange.cards.card_import import MAX_ENTRIES
from studio.project.exchange.exporting import bundle_export
from studio.project.exchange.importing import read_import, write_import
from studio.project.loading.project import Project
from studio.project.storage.shipped import create_project
from studio.schema.problems import StudioError
from tests.benchmarks.figures import Figure, milliseconds
from tests.project.exchange.outside import card, entry

TURNS = 100


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        root, file = Path(scratch, "project"), Path(scratch, "file.json")
        create_project(root)
        bundle_export(Project.open(root), file).write(root)
        yield from _in_a_game(file)
        file.write_bytes(b" " * 21_000_000)
        yield Figure("Refuse a file of 21 MB", _seconds_to_import(file, root), "s", 1)
        entries = [entry(keys=[f"key{n}"], content="A line of lore. " * 40) for n in range(MAX_ENTRIES)]
        file.write_text(json.dumps(card(*entries)))
        yield Figure(
            f"Import a card with {MAX_ENTRIES:,} lorebook entries", _seconds_to_import(file, root), "s"
        )


def _in_a_game(bundle):
    started = time.perf_counter()
    project = load(bundle, text_models=False)
    game = project.start("lantern-house")
    game.ask("eleanor", "Who are you?")
    yield Figure("API: load the sample's bundle and play a first turn", time.perf_counter() - started, "s")
    questions = [f"Where were you at {number} minutes past nine?" for number in range(TURNS)]
    yield Figure(
        "API: an understudy turn, rules only", milliseconds(lambda q: game.ask("eleanor", q), questions), "ms"
    )
    took = milliseconds(lambda _: project.restore(game.save()), range(20))
    yield Figure(f"API: save and restore after {TURNS} turns", took, "ms")


def _seconds_to_import(file, root):
    started = time.perf_counter()
    with suppress(*[StudioError] * (file.stat().st_size > 20_000_000)):
        write_import(read_import(file, Project.open(root), root), root)
    return time.perf_counter() - started
