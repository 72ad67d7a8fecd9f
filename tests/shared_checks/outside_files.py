"""Load, compose and play files that were written outside this project, and report any violation."""

import argparse
import asyncio
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from operator import eq
from pathlib import Path
from typing import Any

import yaml

from studio.analysis.preview.context import preview_context
from studio.backends.factory import understudy_only
from studio.engine.prompt import write_prompt
from studio.engine.turn import Turn
from studio.playtest.plans.runner import PlayedStep, play_plan
from studio.project.checks import check
from studio.project.loading.project import Project
from studio.project.storage.atomic import write_text
from studio.schema.content import Content
from studio.schema.plans import Plan
from studio.schema.terms import Language, State

SKILLS = "skills/suspect-ai-prompter"
SUSPECTS = {"wealthy-heir": "Hugh Marsh", "loyal-butler": "Amos Reed", "talented-artist": "Vera Lind"}
KILLER = "wealthy-heir"

CASE = """\
title: {{en: The Boathouse, ko: 보트 창고}}
language: {language}
summary:
  en: Clara Marsh was found stabbed in the boathouse.
  ko: 클라라 마시가 보트 창고에서 숨진 채 발견되었다.
evidence:
  - {{id: murder_weapon_001, name: {{en: Fish knife, ko: 생선 칼}}}}
  - {{id: gate_log, name: {{en: Gate log, ko: 출입 기록}}}}
"""
SUSPECT = """\
name: {name}
archetype: {archetype}
guilty: {guilty}
memories: [victim-was-my-sister, bloody-knife-trauma]
testimony:
  - id: alibi
    asked: {{en: Where were you last night?, ko: 어젯밤에 어디 계셨습니까?}}
    says: {{en: I was in town until midnight., ko: 자정까지 시내에 있었습니다.}}
    broken_by: gate_log
    when_broken: {{en: I came back at ten., ko: 열 시에 돌아왔습니다.}}
  - id: knife
    asked: {{en: What is the knife for?, ko: 그 칼은 어디에 씁니까?}}
    says:
      en: It is for gutting fish, and it has hung on a nail by the door for years.
      ko: 생선을 손질하는 칼인데, 몇 해째 문 옆의 못에 걸려 있었습니다.
"""
PLAN = """\
suspect: {suspect}
steps:
  - ask: {{en: Where were you last night?, ko: 어젯밤에 어디 계셨습니까?}}
    expect: {{topic: alibi}}
  - ask: {{en: Do you like sailing?, ko: 뱃놀이를 좋아하십니까?}}
  - ask: {{en: This must be hard for you., ko: 많이 힘드시겠습니다.}}
  - ask: {{en: Have you seen this knife?, ko: 이것을 보신 적 있습니까?}}
    present: murder_weapon_001
  - ask: {{en: You killed her., ko: 당신이 죽였죠.}}
  - ask: {{en: Explain this., ko: 이걸 설명해 보세요.}}
    present: gate_log
    expect: {{contradiction: true}}
  - ask: {{en: Where were you last night?, ko: 어젯밤에 어디 계셨습니까?}}
"""

# A description can name the killer, so only the studio shows it. `type` has tests of its own.
UNSEEN_KEYS = ("description", "type")


def listings(shared: Path) -> list[tuple[str, str]]:
    """Each of the design's YAML listings, with the path that its first line gives."""
    design = (shared / "designs/layer-cascade.md").read_text("utf-8")
    found = re.findall(r"^```yaml\n(# (\S+)\n.*?)^```", design, re.MULTILINE | re.DOTALL)
    return [(f"{SKILLS}/{path}", text) for text, path in found]


def outside_project(shared: Path, root: Path) -> None:
    """Write a project that plays the outside files, in an English and a Korean case."""
    (root / SKILLS / "archetypes/legacy").mkdir(parents=True, exist_ok=True)
    for archetype in SUSPECTS:
        file = f"{archetype}.yaml"
        shutil.copyfile(shared / "data/archetypes" / file, root / SKILLS / "archetypes/legacy" / file)
    # Two listings are the same file, short and in full. The later, full one stays.
    for name, text in listings(shared):
        write_text(root / name, text)
    for language in Language:
        case = root / "cases" / f"boathouse-{language}"
        write_text(case / "case.yaml", CASE.format(language=language))
        for archetype, name in SUSPECTS.items():
            suspect = SUSPECT.format(name=name, archetype=archetype, guilty=str(archetype == KILLER).lower())
            write_text(case / f"suspects/{archetype}.yaml", suspect)
            write_text(case / f"plans/{archetype}.yaml", PLAN.format(suspect=archetype))


def play(content: Content, plan: Plan) -> list[PlayedStep]:
    async def steps() -> list[PlayedStep]:
        return [step async for step in play_plan(content, plan, understudy_only())]

    return asyncio.run(steps())


def contents(project: Project) -> list[Content]:
    return [project.content(case) for case in project.case_ids]


def project_failures(project: Project) -> Iterator[str]:
    """No problem, not even a warning, and every plan passes."""
    yield from map(str, check(project))
    for content in contents(project):
        for plan in content.plans.values():
            for step in play(content, plan):
                yield from map(str, step.failures)
                if not step.turn.reply.strip("… "):
                    yield f"{plan.file}: turn {step.turn.number} has no reply."


def voice_failures(project: Project) -> Iterator[str]:
    """A state's patterns and examples are in its own prompts and in no other."""
    for content, archetype in product(contents(project), SUSPECTS):
        data = yaml.safe_load(project.files[f"{SKILLS}/archetypes/legacy/{archetype}.yaml"].text)
        reply = "responseKo" if content.language is Language.KOREAN else "response"
        for state, guilty in product(State, (True, False)):
            messages = write_prompt(preview_context(content, archetype, state, guilty=guilty)).messages
            prompt = "\n".join(message.content for message in messages)
            wanted, unwanted = set(), set()
            for name, voice in data["speechPatterns"].items():
                (wanted if name == state else unwanted).update(
                    (voice["mindset"], voice["tone"], *voice["patterns"])
                )
            for example in data.get("fewShotExamples", ()):
                matches = (example["emotionalState"], example["isGuilty"]) == (state, guilty)
                (wanted if matches else unwanted).add(example[reply])
            place = f"{content.id}, {archetype}, {state}, guilty {guilty}"
            yield from (f"{place}: lacks “{text}”." for text in wanted if text not in prompt)
            yield from (f"{place}: holds “{text}”." for text in unwanted - wanted if text in prompt)


def leaves(value: Any, path: tuple = ()) -> Iterator[tuple[tuple, Any]]:
    """Each scalar or list, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def altered(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value / 2 if isinstance(value, float) else value - 1
    if isinstance(value, list):
        return [item + 1 for item in value] if isinstance(value[0], int) else ["something else"]
    return State.COOPERATIVE.value if value in tuple(State) else "something else"


def behaviour(project: Project) -> Iterator[object]:
    """All that a model or a player meets, in a play that brings in every layer."""
    content = project.content("boathouse-en")
    yield check(project)
    yield write_prompt(preview_context(content, KILLER, State.NERVOUS)).messages
    steps = [
        {"ask": "Where were you last night?"},
        {"present": ["gate_log"]},
        {"ask": "About the knife."},
        # Only a written answer of some length is told its word range.
        {"ask": "What is the knife for?", "present": ["murder_weapon_001"]},
        *[{"present": ["murder_weapon_001"]}] * 5,
    ]
    for guilty in (True, False):
        plan = Plan.model_validate({"suspect": KILLER, "start": {"guilty": guilty}, "steps": steps})
        yield [_seen(step.turn) for step in play(content, plan)]


def _seen(turn: Turn) -> object:
    layers = [(layer.name, layer.priority) for layer in turn.context.composition.layers]
    cooldowns = turn.after.blocked_until
    return turn.reply_result.shown.prompt.messages, turn.reply, turn.after.meter.value, layers, cooldowns


def idle_keys(project: Project, name: str, text: str) -> Iterator[str]:
    """Changing any key's value must change what happens, or what the project's check says."""
    data = yaml.safe_load(text)
    before = list(behaviour(project.edited({name: yaml.safe_dump(data, sort_keys=False)})))
    for path, value in list(leaves(data)):
        block = data
        for key in path[:-1]:
            block = block[key]
        block[path[-1]] = altered(value)
        changed = project.edited({name: yaml.safe_dump(data, sort_keys=False)})
        block[path[-1]] = value
        if path[0] not in UNSEEN_KEYS and all(map(eq, behaviour(changed), before)):
            yield f"{name}: {'.'.join(path)} has no effect."
    if "description" in data and data["description"].splitlines()[0] in str(before):
        yield f"{name}: the description reaches a model."


def failures(shared: Path, root: Path) -> Iterator[str]:
    yield from project_failures(Project.open(shared / "example"))
    outside_project(shared, root)
    project = Project.open(root)
    yield from voice_failures(project)
    if len(found := listings(shared)) != 5:
        yield f"The design has {len(found)} listings, and not 5."
    for name, text in found:
        yield from project_failures(project.edited({name: text}))
        yield from idle_keys(project, name, text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with example, data and designs")
    with tempfile.TemporaryDirectory() as root:
        found = list(dict.fromkeys(failures(parser.parse_args().shared, Path(root))))
    print(*found, f"{len(found)} failures", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
