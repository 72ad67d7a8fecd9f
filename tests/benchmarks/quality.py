"""How well the quality estimates tell a poor reply from a good one, on model-labelled pairs.

Run as: python -m tests.benchmarks.quality [tuning]
"""

import json
import sys
from functools import cache
from typing import NamedTuple

from studio.analysis.preview.context import preview_context
from studio.engine.validation import Validation, validate_locally
from studio.schema.terms import State
from studio.schema.validator import Dimension
from tests.builders import ROOT, SUSPECT_FILE, small_case

DIMENSIONS = {
    "drift": Dimension.CHARACTER,
    "mismatch": Dimension.EMOTIONAL,
    "overload": Dimension.INFORMATION,
    "drought": Dimension.INFORMATION,
    "unnatural": Dimension.NATURAL,
}


class Pair(NamedTuple):
    language: str
    pattern: str
    good: Validation
    poor: Validation

    @property
    def is_ranked(self):
        dimension = DIMENSIONS[self.pattern]
        return self.good.quality.dimensions[dimension] > self.poor.quality.dimensions.get(dimension, 100)

    @property
    def is_named(self):
        return self.pattern in [pattern.name for pattern in self.poor.quality.patterns]


@cache
def staged(language, archetype, state, guilty=False):
    suspect = {"name": "Ada Moss", "archetype": archetype, "guilty": guilty}
    return preview_context(small_case(language=language, files={SUSPECT_FILE: suspect}), "ada", State(state))


def rows(split):
    lines = (ROOT / "tests/labelled" / split / "replies.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def scored(row):
    context = staged(row["language"], row["archetype"], row["state"])
    good, poor = (validate_locally(row[kind], context, authored=False) for kind in ("good", "poor"))
    return Pair(row["language"], row["pattern"], good, poor)


def main(split="held_out"):
    pairs = [scored(row) for row in rows(split)]
    print("| Pairs | Number | Good outscores poor | Pattern named | False alarms |\n|---|---|---|---|---|")
    for name in ("en", "ko"):
        group = [pair for pair in pairs if pair.language == name]
        ranked, named = sum(pair.is_ranked for pair in group), sum(pair.is_named for pair in group)
        alarms = sum(bool(pair.good.quality.patterns) for pair in group)
        print(f"| {name} | {len(group)} | {ranked} | {named} | {alarms} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
