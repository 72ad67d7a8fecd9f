"""Put values of the wrong shape into every field of every kind of file, and use whatever still loads."""

import asyncio
import json
import random
from collections.abc import Iterator
from contextlib import suppress

from studio.analysis.crowd.fairness import measure
from studio.analysis.preview.context import preview_context
from studio.backends.factory import understudy_only
from studio.cli.commands.crowd import casting_record, fairness_record
from studio.engine.crowd.casting import cast_crowd
from studio.engine.prompt import write_prompt
from studio.game import narration
from studio.game.crowd.game import CrowdGame
from studio.game.crowd.loading import layout_for
from studio.game.json_output import prompt_record, turn_record
from studio.playtest.plans.runner import play_plan
from studio.project.checks import check
from studio.project.kinds import SCHEMAS, FileKind
from studio.project.loading.project import Project
from studio.schema.problems import StudioError
from studio.schema.shapes import FieldShape, ValueKind, field_shapes
from tests.project import small_case
from tests.project.small_case import ADA, CASE, MEMORY, PLAN

ODD = [
    *("", " ", "x", "칼", "-1", "0", "0.5", "7", "1e308", "-1e308", "9" * 400, "nan", "true", "*", "{{X}}"),
    *("a,b", "a\nb", "(", "NERVOUS", "flour", "contradiction-template", "25:99", None),
    *([], [None], [""], [[]], [["x"]], [{}], ["1", "2", "3"], ["0", "1e308"], [{"x": "y"}], [{"en": ""}]),
    *({}, {"x": "y"}, {"": ""}, {"x": None}, {"x": ["y"]}, {"ko": "칼"}, {"en": "1", "ko": {"x": "y"}}),
]

_FLOUR = {"triggers": {"keywords": "flour"}}
_ALIBI = {"id": "alibi", "asked": "Where were you?", "says": "At the inn.", "broken_by": "sack"}
_ADA = {"name": "Ada", "archetype": "business-partner", "guilty": "true", "memories": "flour"}
_SECRET = {"id": "push", "says": "I pushed him.", "unlock": {"broken": "alibi"}}
_STEPS = [
    {"ask": "Where were you?"},
    {"ask": "Is this flour?", "after": "100"},
    {"ask": "You killed him.", "present": "sack", "after": "100"},
    {"ask": "Where were you?", "reply": "I was in the loft at 9pm."},
]
_SHY = {"type": "crowd-profile", "says": ["Oh.", "Ah."], "alibis": ["By {{PLACE}}.", "At {{PLACE}}."]}
_FAIR = {
    "when": "9pm",
    "shares": {"shy": "100"},
    "vignettes": [{"id": "well"}, {"id": "gate"}, {"id": "barn"}],
    "props": [{"id": "lock", "rules_out": "barn"}],
    "actors": [{"id": "carter"}, {"id": "maid"}],
}
# For each kind, a file that the plan below plays from, and the least that it holds.
_HOSTS = {
    FileKind.VOICE: ("skills/voice.yaml", {"type": "archetype-voice", "archetype": "loyal-butler"}),
    FileKind.ARCHETYPE: ("skills/archetypes/business-partner.yaml", {"type": "archetype"}),
    FileKind.EMOTION: ("skills/emotions/cooperative.yaml", {"type": "emotion"}),
    FileKind.TACTIC: ("skills/tactics/guilty-evasion.yaml", {"type": "tactic"}),
    FileKind.MEMORY: (MEMORY, _FLOUR),
    FileKind.TUNING: ("skills/tuning.yaml", {"type": "tuning"}),
    FileKind.VALIDATOR: ("skills/validator.yaml", {"type": "validator"}),
    FileKind.WORDING: ("skills/wording.yaml", {"type": "prompt-wording"}),
    FileKind.QUESTIONS: ("skills/questions.yaml", {"type": "question-types"}),
    FileKind.QUESTION_SET: ("skills/asks.yaml", {"type": "question-set", "questions": "Why?"}),
    FileKind.CASE: (CASE, {"evidence": [{"id": "sack"}], "places": [{"id": "loft", "names": "loft"}]}),
    FileKind.SUSPECT: (ADA, {**_ADA, "testimony": [_ALIBI], "secrets": [_SECRET]}),
    FileKind.PLAN: (PLAN, {"suspect": "ada", "steps": _STEPS}),
    FileKind.PROFILE: ("skills/shy.yaml", _SHY),
    FileKind.SCENE: ("cases/mill/scenes/fair.yaml", _FAIR),
}


def fields(kind: FileKind) -> list[tuple]:
    return [path for key, shape in field_shapes(SCHEMAS[kind]).items() for path in _paths(shape, (key,))]


def _paths(shape: FieldShape, path: tuple) -> Iterator[tuple]:
    yield path
    if shape.kind is ValueKind.LIST:
        yield from _paths(shape.item, (*path, 0))
    elif shape.kind is ValueKind.TABLE:
        yield from _paths(shape.item, (*path, (*shape.key.choices, "neutral")[0]))
    elif path.count("any") < 2:
        for key, inner in shape.fields.items():
            yield from _paths(inner, (*path, key))


def _put(data, path: tuple, value):
    if not path:
        return value
    if path[0] == 0:
        items = data if isinstance(data, list) and data else [None]
        return [_put(items[0], path[1:], value), *items[1:]]
    block = data if isinstance(data, dict) else {}
    return {**block, path[0]: _put(block.get(path[0]), path[1:], value)}


def odd_files(kind: FileKind, seed: int, each: int) -> Iterator[dict[str, str]]:
    """`each` odd values for every field, in an English or a Korean case."""
    rng = random.Random(seed)
    name, least = _HOSTS[kind]
    crowd = [
        _HOSTS[one]
        for one in (FileKind.PROFILE, FileKind.SCENE)
        if kind in (FileKind.PROFILE, FileKind.SCENE, FileKind.TUNING)
    ]
    for path in fields(kind):
        for value in rng.sample(ODD, each):
            yield {
                **{file: json.dumps(keys) for file, keys in crowd},
                CASE: f"{small_case.FILES[CASE]}language: {rng.choice(['en', 'ko'])}\n",
                PLAN: json.dumps(_HOSTS[FileKind.PLAN][1]),
                name: json.dumps(_put(least, path, value), indent=1, ensure_ascii=False),
            }


def use(project: Project, odd_file: str) -> list:
    """Check, compose and play. Returns the problems."""
    problems = check(project)
    if not any(p.code in ("wrong-value", "missing-key") and p.source.file == odd_file for p in problems):
        with suppress(StudioError):
            context = preview_context(project.content("mill"), "ada", memories=["flour"])
            json.dumps(prompt_record(context, write_prompt(context)), allow_nan=False)
        with suppress(StudioError):
            asyncio.run(_play(project))
        with suppress(StudioError):
            asyncio.run(_play_crowds(project))
    return problems


async def _play(project: Project) -> None:
    content = project.content("mill")
    for plan in content.plans.values():
        async for step in play_plan(content, plan, understudy_only()):
            json.dumps(turn_record(step.turn), allow_nan=False)
            narration.before_reply(step.turn)
            narration.after_reply(step.turn)
            narration.verdict(step.turn.reply_result.shown)


async def _play_crowds(project: Project) -> None:
    content = project.content("mill")
    for scene in content.scenes.values():
        game = CrowdGame(cast_crowd(layout_for(content, scene), 0))
        game.inspect(scene.props[0].id)
        for actor in (*scene.actors, *scene.actors):
            await game.question(actor.id, understudy_only())
        json.dumps(
            [casting_record(game.casting), fairness_record(measure(game.casting.scene_layout, range(2)))]
        )


def host(kind: FileKind) -> str:
    return _HOSTS[kind][0]
