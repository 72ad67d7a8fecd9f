"""Parse and randomly edit the YAML test suite and the game's archetypes, and report any violation."""

import argparse
import json
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from studio.project.yaml_text.edits import plain, set_value
from studio.project.yaml_text.tree import Form, Node, YamlError, parse
from tests.project.yaml_text.random_edits import Tally, run_edits


def reads_as(node: Node | None, expected: Any) -> bool:
    """Whether the node is the expected JSON, given that every scalar stays text."""
    if node is None:
        return expected in (None, "")
    if isinstance(expected, dict):
        pairs = {key.value: child for key, child in zip(node.keys, node.children, strict=False)}
        same_keys = node.form is Form.MAPPING and pairs.keys() == expected.keys()
        return same_keys and all(reads_as(pairs[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        same_length = node.form is Form.LIST and len(node.children) == len(expected)
        return same_length and all(map(reads_as, node.children, expected))
    if node.form is not Form.SCALAR:
        return False
    if expected is None:
        return node.is_null
    if isinstance(expected, str | bool):
        return node.value == (expected if isinstance(expected, str) else json.dumps(expected))
    return expected == (int(node.value, 16) if node.value.startswith("0x") else float(node.value))


def edit_violations(name: str, text: str, sequences: int, length: int, tally: Tally) -> list[str]:
    violations = []
    if (data := plain(parse(text))) is not None and set_value(text, (), data) != text:
        violations.append(f"{name}: setting the same data changed the text")
    for sequence in range(sequences):
        try:
            run_edits(text, random.Random(f"{name} {sequence}"), length, tally)
        except AssertionError as violation:
            violations.append(f"{name}: {violation}")
    return violations


def check_suite(path: Path, sequences: int) -> list[str]:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    tally, violations, rejected = Tally(), [], 0
    for case in cases:
        try:
            root = parse(case["yaml"])
        except YamlError as error:
            rejected += 1
            if not 1 <= error.line <= case["yaml"].count("\n") + 1:
                violations.append(f"{case['id']}: the error is on line {error.line}, outside the file")
            continue
        if not reads_as(root, case["json"]):
            violations.append(
                f"{case['id']}: {case['yaml']!r} reads as {plain(root)!r}, not {case['json']!r}"
            )
        violations += edit_violations(case["id"], case["yaml"], sequences, 6, tally)
    report(f"YAML test suite: {len(cases)} files, {rejected} with a located error", tally)
    return violations


def check_archetypes(folder: Path, sequences: int) -> list[str]:
    paths = sorted(folder.glob("*.yaml"))
    tally, violations = Tally(), [] if paths else [f"{folder} holds no YAML files"]
    for path in paths:
        violations += edit_violations(path.name, path.read_bytes().decode(), sequences, 25, tally)
    report(f"Archetypes: {len(paths)} files", tally)
    return violations + [f"an ordinary file refused {edit}: {why}" for _, edit, why in tally.refusals]


def report(title: str, tally: Tally) -> None:
    print(f"{title}, {tally.edits} edits, {len(tally.refusals)} refusals")
    for message, count in Counter(why.split(".")[0] for _, _, why in tally.refusals).most_common():
        print(f"  {count:5} {message}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds data/yaml and data/archetypes")
    parser.add_argument("--sequences", type=int, default=10, help="edit sequences for each file")
    arguments = parser.parse_args()
    data = arguments.shared / "data"
    violations = check_suite(data / "yaml" / "valid.jsonl", arguments.sequences)
    violations += check_archetypes(data / "archetypes", arguments.sequences)
    print(*violations, f"{len(violations)} violations", sep="\n")
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main())
