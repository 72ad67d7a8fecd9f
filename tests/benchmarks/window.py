"""The window, in a process of its own each time, on the sample and on projects of 200 and 2,000 files."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from studio.project.storage.folder import list_files
from studio.project.storage.preferences import Preferences
from studio.project.storage.shipped import create_project
from studio.schema.profiles import Profile
from tests.benchmarks.figures import Figure, p95
from tests.fake_server import FakeServer

STARTS = 20
LARGE_RUNS = 3
STREAMED_WORDS = 480


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        probe(Path(scratch, "warm-up"), "ready")
        # A home of its own makes a start a first one, which also copies the sample.
        # Each second start opens on the overview.
        starts = [probe(Path(scratch, f"home{run // 2}"), "ready") for run in range(STARTS)]
        yield Figure("Window ready on the sample", p95([run["ready"] for run in starts]), "s", 1.5)
        yield Figure("Memory when ready", p95([run["memory"] for run in starts]), "MB", 250)
        yield _streaming(Path(scratch))
        for count in (200, 2000):
            root = _project(Path(scratch, str(count)), count)
            runs = [probe(Path(scratch, f"home-{count}-{run}"), "edit", root) for run in range(LARGE_RUNS)]
            files = f"{count:,} files"
            yield Figure(f"{files}: window ready", max(run["ready"] for run in runs), "s", 3)
            yield Figure(f"{files}: all checked, in the background", max(run["checked"] for run in runs), "s")
            for key, where in (("edits", "a tree"), ("sheet_edits", "a sheet")):
                taken = p95([one for run in runs for one in run[key]])
                yield Figure(f"{files}: edit in {where} to painted preview", taken, "ms", 50)
            yield Figure(f"{files}: longest stall", max(run["stall"] for run in runs), "ms", 100)


def _streaming(scratch):
    """From the first request on, which also loads the client. The server runs in this process."""
    with FakeServer() as server:
        server.say(" ".join(["Quite so, sir, as is proper."] * (STREAMED_WORDS // 6)))
        homes = [scratch / f"home-stream-{run}" for run in range(LARGE_RUNS)]
        profile = Profile(name="Fast", base_url=server.url, model="fast")
        for home in homes:
            home.mkdir()
            chosen = Preferences(profiles=[profile], actor=profile.name)
            (home / "preferences.json").write_text(chosen.model_dump_json(), encoding="utf-8")
        stall = max(probe(home, "stream")["stall"] for home in homes)
    return Figure(
        f"Replies of {STREAMED_WORDS} words, streamed with no pause: longest stall", stall, "ms", 100
    )


def _project(root, count):
    """Half the files are copies of the sample case, and the rest are memories in the skills."""
    create_project(root)
    sample = root / "cases" / "lantern-house"
    for number in range(count // 2 // len(list_files(root, ("cases/lantern-house",))) - 2):
        for path in shutil.copytree(sample, root / "cases" / f"mystery-{number}").rglob("*.yaml"):
            with path.open("a", encoding="utf-8") as file:
                file.write(f"# Copy {number}\n")  # Or equal texts would be parsed only once.
    text = (sample / "memories" / "missing-carver.yaml").read_text(encoding="utf-8")
    for number in range(count - len(list_files(root))):
        copy = root / "skills" / "memories" / f"shared-{number}.yaml"
        copy.write_text(text.replace("missing-carver", copy.stem), encoding="utf-8")
    return root


def probe(home, mode, *project):
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "SLEUTH_STUDIO_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    command = [
        sys.executable,
        "-m",
        "tests.benchmarks.window_probe",
        mode,
        repr(time.time()),
        *map(str, project),
    ]
    return json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
