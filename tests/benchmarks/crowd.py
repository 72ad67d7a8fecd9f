"""A click on an actor, in the shipped scene and in one of 250, and the shipped scene's fairness."""

import tempfile
import time
from pathlib import Path

import yaml

from studio.analysis.crowd.fairness import GUESSES, SEEDS, measure
from studio.project.storage.shipped import create_project
from tests.benchmarks.figures import Figure, p95
from tests.benchmarks.window import probe
from tests.game.crowd.crowds import shipped_ground


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        for count in (25, 250):
            root = project_with(Path(scratch, str(count)), count)
            clicks = probe(Path(scratch, f"home{count}"), "crowd", root)["clicks"]
            yield Figure(f"{count} actors: click to painted line", p95(clicks), "ms", 50)
            yield Figure(f"{count} actors: the slowest of {len(clicks)} clicks", max(clicks), "ms")
    started = time.perf_counter()
    report = measure(shipped_ground(), range(SEEDS))
    yield Figure(f"Fairness report of {SEEDS:,} seeds", time.perf_counter() - started, "s")
    yield Figure("Killer singled out", 100 - 100 * len(report.missed) / SEEDS, "%", 100, at_least=True)
    best = max(report.rate(guess, after_props) for guess in GUESSES for after_props in (False, True))
    yield Figure("Killer guessed by style, at best", 100 * best, "%", 12)


def project_with(root, count):
    create_project(root)
    file = root / "cases/lantern-house/scenes/lifeboat-day.yaml"
    scene = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    for number in range(count - len(scene["actors"])):
        row, column = divmod(number, 19)
        place = {"x": 3 + 5 * column + 2 * (row % 2), "y": 22 + 6.5 * row}
        scene["actors"].append({"id": f"visitor-{number}", "name": f"Visitor {number}", **place})
    file.write_text(yaml.safe_dump(scene, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return root
