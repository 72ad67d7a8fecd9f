"""See that the quality design's good examples outscore its poor ones, each in its own dimension.

Run as: python -m tests.shared_checks.quality_examples SHARED
"""

import re
import sys
from pathlib import Path

from studio.analysis.preview.context import preview_context
from studio.engine.validation import validate_locally
from studio.language.text.surface import language_of
from studio.schema.terms import State
from studio.schema.validator import Dimension
from tests.builders import small_case

EXAMPLE = re.compile(r"\*\*(Good|Poor)\*\*(?: \((.*?)\))?:\n```\n(.*?)\n```", re.DOTALL)
STATE_MARKERS = re.compile(r"\*\*([A-Z]+) \(\d+-\d+\):\*\*\n(.*?)\n\n", re.DOTALL)
# The design names no archetype for most of its examples.
ARCHETYPE = "wealthy-heir"


def validated(reply, state, guilty=False, archetype=ARCHETYPE):
    suspect = {"name": "Ada Moss", "archetype": archetype, "guilty": guilty}
    content = small_case(language=language_of(reply).value, files={"cases/mill/suspects/ada.yaml": suspect})
    return validate_locally(reply, preview_context(content, "ada", state), authored=False)


def scores(dimension, label, reply):
    """By state. An example that names none is tried in all four."""
    notes = [note.strip() for note in label.split(",") if note.strip()]
    states = [state for state in State if state in notes] or State
    archetype = next((note for note in notes if note not in (*State, "Guilty", "Innocent")), ARCHETYPE)
    said = " ".join(reply.strip('"').split())
    return [
        validated(said, state, "Guilty" in notes, archetype).quality.dimensions[dimension] for state in states
    ]


def comparisons(design):
    """Each is a name, the scores of what is good, and the scores of what is poor."""
    sections = re.split(r"\n### \d\. ", design.split("\n## Overall")[0])[1:]
    for dimension, section in zip(Dimension, sections, strict=True):
        found = {kind: scores(dimension, label, reply) for kind, label, reply in EXAMPLE.findall(section)}
        if found:
            yield dimension, found["Good"], found["Poor"]
    # The emotional dimension has no pair. A state's own phrases must do better there than at the far end.
    for name, markers in STATE_MARKERS.findall(design):
        if phrases := re.findall(r'"(.*?)"', markers):
            state, reply = State(name), " ".join(phrases)
            opposite = State.COOPERATIVE if state is State.AGGRESSIVE else State.AGGRESSIVE
            good, poor = (scores(Dimension.EMOTIONAL, each, reply) for each in (state, opposite))
            yield f"emotional, {state}", good, poor


def main(shared):
    compared = list(comparisons((shared / "designs/response-quality.md").read_text(encoding="utf-8")))
    for name, good, poor in compared:
        print(f"{name}: good at least {min(good):.0f}, poor at most {max(poor):.0f}")
    if len(compared) < len(Dimension):
        return "The design's examples were not found."
    return "A poor example is not outscored." if any(min(g) <= max(p) for _, g, p in compared) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
