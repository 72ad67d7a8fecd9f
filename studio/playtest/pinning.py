"""Turn a line of a playtest into a plan that expects what happened."""

from dataclasses import replace
from typing import Any

import yaml

from studio.backends.factory import understudy_only
from studio.engine.question_reading import interpret_question
from studio.engine.replies import Origin
from studio.engine.turn import Turn
from studio.playtest.branch import Branch
from studio.playtest.events import Opening
from studio.playtest.plans.runner import play_plan
from studio.schema.content import Content
from studio.schema.plans import Plan, Setting
from studio.schema.ports import Models
from studio.schema.problems import StudioError
from studio.schema.records import FORMAT
from studio.schema.text import encodable
from studio.support.time_slicer import TimeSlicer

Keys = dict[str, Any]

_UNWRAPPED = 100_000


async def pinned_plan(content: Content, line: Branch, title: str, models: Models) -> str:
    """The text of its file. It calls no chat model: a model's replies are pinned."""
    plan = {"format": FORMAT, "title": title, **await _moves(content, line)}
    # A judge may have caught what the plan will not, so the expectations come from playing it.
    steps, pace = iter(plan["steps"]), TimeSlicer()
    async for played in play_plan(content, Plan.model_validate(_plain(plan)), understudy_only(models)):
        next(steps)["expect"] = _expected(played.turn)
        await pace.give_way()
    return yaml.safe_dump(
        _plain(plan), allow_unicode=True, sort_keys=False, default_flow_style=None, width=_UNWRAPPED
    )


async def _moves(content: Content, line: Branch) -> Keys:
    openings = {e.id: line.fitted(e.event) for e in line.entries if isinstance(e.event, Opening)}
    # Evidence that one suspect's start gives can be shown to any of them.
    given = list(dict.fromkeys(name for opening in openings.values() for name in opening.start.evidence))
    plan: Keys = {}
    steps: list[Keys] = []
    waiting: dict[str, Opening] = {}
    met: list[str] = []
    pace = TimeSlicer()
    for entry in line.entries:
        suspect, row = line.whose(entry), line.row(entry.id)
        if entry.id in openings:
            waiting[suspect] = openings[entry.id]
        if row is None or row.turn is None:
            continue
        step: Keys = {} if met[-1:] in ([], [suspect]) else {"suspect": suspect}
        if row.turn.number == 1:
            opening = waiting.get(suspect)
            setting = opening.setting if opening else Setting.blank()
            start = opening.start.model_dump(exclude_defaults=True) if opening else {}
            start |= {"evidence": given} if given and (not met or suspect == met[0]) else {}
            if not met:
                chosen = setting.model_dump(exclude_defaults=True)
                plan = _without_empty({"suspect": suspect, "setting": chosen, "start": start})
            elif (
                suspect in met
                or start
                or setting.model_dump(exclude_defaults=True) != plan.get("setting", {})
            ):
                step |= _without_empty({"setting": _in_full(setting, content), "start": start})
        met.append(suspect)
        steps.append(step | await _asked(row.turn))
        await pace.give_way()
    if not steps:
        raise StudioError("There is no turn to pin. Ask something first.")
    return {**plan, "steps": steps}


async def _asked(turn: Turn) -> Keys:
    """What only the text models made out is pinned, so that the plan passes where they are not installed."""
    context, question, heard = turn.context, turn.context.question, turn.prepared.reading
    plainly = await interpret_question(
        context.character, replace(turn.before, statements=()), question, understudy_only()
    )
    topic = question.topic if plainly.topic == heard.topic else heard.topic or ""
    is_theirs = turn.reply_result.shown.origin in (Origin.MODEL, Origin.PINNED)
    step = _without_empty(
        {"ask": question.words, "present": question.evidence, "dismiss": question.dismissed}
    )
    pins = {
        "after": question.seconds,
        "type": heard.type,
        "topic": topic,
        "reply": turn.reply if is_theirs else None,
    }
    return step | {key: value for key, value in pins.items() if value is not None}


def _expected(turn: Turn) -> Keys:
    return {
        "suspicion": turn.after.meter.value,
        "state": turn.context.shown.state,
        **({"topic": turn.topic} if turn.topic else {}),
        "memories": turn.memories,
        "contradiction": bool(turn.contradictions),
        "unlocked": turn.unlocked,
    }


def _in_full(setting: Setting, content: Content) -> Keys:
    default = content.skills.tuning.settings.default
    return {key: getattr(setting, key) or getattr(default, key) for key in Setting.file_keys()}


def _without_empty(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return encodable(value) if isinstance(value, str) else value
