"""Whether an edit to a mindset, and a change of state, can be heard: two A/B tests in the lab, on `builtin`.

Each side gets the same questions and seeds, and the replies go to standard error, to be read.
`uv run python -m tests.benchmarks.cascade`
"""

import csv
import io
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import yaml

from studio.cli.main import main as run_command

QUESTIONS = (
    "Good evening. How are you bearing up?",
    "Where were you last night?",
    "What do you like to read?",
)
CALM = "You are serene, and grateful for the company."
BITTER = "You are bitter and sarcastic, and you think that the detective is a fool."


def project(root, mindset=CALM, mood="COOPERATIVE"):
    suspect = {
        "name": "Ada Moss",
        "bio": "The miller.",
        "voice": {"speech_patterns": {"COOPERATIVE": {"mindset": mindset}}},
        "temper": {"start": {"COOPERATIVE": 0, "AGGRESSIVE": 85}[mood]},
        "testimony": [{"id": "alibi", "asked": [QUESTIONS[1]], "says": "In the loft, mending sacks."}],
    }
    files = {"case.yaml": {"title": "The Mill", "victim": "Tom Reed"}, "suspects/ada.yaml": suspect}
    for name, keys in files.items():
        (path := root / "cases/mill" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(keys), encoding="utf-8")
    return str(root)


def replies(scratch, name, **other):
    """Compare the plain project with another, and return each side's replies from the export."""
    out, questions = scratch / f"{name}.csv", scratch / "questions.txt"
    questions.write_text("\n".join(QUESTIONS), encoding="utf-8")
    sides = (project(scratch / "a"), project(scratch / name, **other))
    flags = [
        "--actor",
        "builtin",
        "--runs",
        "1",
        "--seed",
        "1",
        "--questions",
        str(questions),
        "--out",
        str(out),
    ]
    with redirect_stdout(io.StringIO()):
        assert run_command(["compare", *sides, *flags]) == 0
    with out.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return [[row["reply"] for row in rows if row["side"] == side] for side in "ab"]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        calm, bitter = replies(Path(scratch), "mindset", mindset=BITTER)
        _, angry = replies(Path(scratch), "state", mood="AGGRESSIVE")
    for row in zip(QUESTIONS, calm, bitter, angry, strict=True):
        print(*row, sep="\n    ", file=sys.stderr)
    print("| Edit | Replies changed |\n|---|---|")
    for edit, edited in (("A bitter mindset", bitter), ("An aggressive state", angry)):
        changed = sum(before != after for before, after in zip(calm, edited, strict=True))
        print(f"| {edit} | {changed} of {len(calm)} |")


if __name__ == "__main__":
    main()
