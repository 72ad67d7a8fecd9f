"""Import and export the outside cards, cases and archetypes, and look for spoilers in the example's cards."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from studio.project.exchange.cards.png import card_in
from studio.project.exchange.exporting import game_archetype_text
from studio.project.loading.project import Project
from studio.project.storage.shipped import create_project
from studio.schema.terms import Language
from tests.project.exchange.outside import bring, sent_back, spoilers_in_cards


def failures(data: Path, root: Path) -> Iterator[str]:
    create_project(root, ())
    cards, cases, archetypes = (
        sorted(data.glob(pattern)) for pattern in ("cards/*.png", "game-cases/*.json", "archetypes/*.yaml")
    )
    if not (cards and cases and archetypes):
        yield f"{data} lacks cards, cases or archetypes."
    for path in cards:
        original = json.loads(card_in(path.read_bytes(), path.name, 10**8))["data"]
        back = sent_back(root, bring(root, path.read_bytes(), path.name))["data"]
        yield from (
            f"{path.name}: {key} changed." for key in original if original[key] not in (back.get(key), None)
        )
    for path in cases:
        case = next(iter(bring(root, path.read_bytes(), path.name).texts)).split("/")[1]
        found = {one.name: one.guilty for one in Project.open(root).content(case).suspects.values()}
        if found != {one["name"]: one["isGuilty"] for one in json.loads(path.read_bytes())["suspects"]}:
            yield f"{path.name}: the suspects differ."
    for path in archetypes:
        text = path.read_text(encoding="utf-8")
        project = Project.from_texts({f"skills/archetypes/{path.name}": text})
        archetype = project.skills(Language.ENGLISH).archetype(path.stem)
        original, back = map(
            yaml.safe_load, (text, game_archetype_text(project, archetype, Language.ENGLISH))
        )
        yield from (f"{path.name}: {key} changed." for key in original if original[key] != back.get(key))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = list(failures(Path(sys.argv[1], "data"), Path(scratch, "project")))
    example = Project.open(Path(sys.argv[1], "example"))
    found += [spoiler for case in example.case_ids for spoiler in spoilers_in_cards(example, case)]
    print(*found, f"{len(found)} failures", sep="\n")
    sys.exit(bool(found))
