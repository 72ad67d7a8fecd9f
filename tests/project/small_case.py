"""A small, whole case for tests to vary, and ways to load and play it."""

import asyncio
from pathlib import Path

from studio.backends.factory import understudy_only
from studio.engine.turn import Turn
from studio.playtest.plans.runner import play_plan
from studio.project.checks import check
from studio.project.loading.project import Project
from studio.schema.problems import Problem

CASE = "cases/mill/case.yaml"
ADA = "cases/mill/suspects/ada.yaml"
BEN = "cases/mill/suspects/ben.yaml"
MEMORY = "cases/mill/memories/flour.yaml"
PLAN = "cases/mill/plans/sack.yaml"

FILES = {
    CASE: """\
title: The Mill
summary: The miller was found dead in the loft.
victim: Tom Hale
places:
  - {id: loft, names: [loft]}
  - {id: inn, names: [inn]}
evidence:
  - id: sack
    name: Torn sack
  - id: key
    available: false
solution: {who: ada}
""",
    ADA: """\
name: Ada Finch
archetype: business-partner
guilty: true
memories: [flour]
testimony:
  - id: alibi
    asked: Where were you?
    says: I was at the inn all evening.
    claims: {where: inn, from: 20:00, to: 23:00}
    lie: true
    broken_by: sack
    when_broken: Fine, I stepped out.
secrets:
  - id: push
    fact: You pushed him.
    says: I pushed him.
    tells: [I pushed]
    unlock: {broken: alibi, prompted_by: direct_accusation}
""",
    BEN: """\
name: Ben Orr
archetype: loyal-butler
""",
    MEMORY: """\
name: flour
triggers:
  keywords: [flour]
effects:
  suspicion_modifier: +20
  force_state: AGGRESSIVE
""",
    PLAN: """\
suspect: ada
steps:
  - ask: Where were you?
    type: neutral_question
    expect: {suspicion: 14.5}
  - ask: Is this flour?
    type: neutral_question
    expect: {suspicion: 39, state: AGGRESSIVE}
""",
}


def replaced(file: str, old: str, new: str) -> dict[str, str]:
    assert old in FILES[file]
    return {file: FILES[file].replace(old, new, 1)}


def extended(file: str, more: str) -> dict[str, str]:
    return {file: f"{FILES[file]}{more}\n"}


def texts(changes: dict[str, str | None] | None = None) -> dict[str, str]:
    return {name: text for name, text in (FILES | (changes or {})).items() if text is not None}


def project(changes: dict[str, str | None] | None = None) -> Project:
    return Project.from_texts(texts(changes))


def problems(changes: dict[str, str | None] | None = None) -> list[Problem]:
    return check(project(changes))


def places(found: list[Problem]) -> list[tuple[str, str, int]]:
    return [(problem.code, problem.source.file, problem.source.line) for problem in found]


def write(root: Path, changes: dict[str, str | None] | None = None) -> Path:
    for name, text in texts(changes).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    return root


def play(loaded: Project, model_set=None) -> list[Turn]:
    async def turns():
        content = loaded.content("mill")
        return [
            step.turn
            async for step in play_plan(content, content.plans["sack"], model_set or understudy_only())
        ]

    return asyncio.run(turns())
