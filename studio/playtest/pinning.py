"""Turn a branch of a playtest into a plan that expects what happened."""

from dataclasses import replace
from typing import Any

import yaml

from studio.backends.factory import understudy_only
from studio.engine.question_reading import interpret_question
from studio.engine.replies import Origin
from studio.engine.turn import Turn
from studio.language.questions import Candidate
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

_NO_WRAP = 100_000
_REMOTE = 0.25


async def pinned_plan(content: Content, branch: Branch, title: str, models: Models) -> str:
    """Return the text of a branch's plan. No chat model is called: a model's replies are pinned."""
    plan = {"format": FORMAT, "title": title, **await _plan_keys(content, branch)}
    # A judge may have caught what the plan will not, so the expectations come from playing it.
    steps, slicer = iter(plan["steps"]), TimeSlicer()
    async for played in play_plan(content, Plan.model_validate(_for_yaml(plan)), understudy_only(models)):
        next(steps)["expect"] = _expected(played.turn)
        await slicer.yield_if_due()
    keys = _for_yaml(plan)
    return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False, default_flow_style=None, width=_NO_WRAP)


async def _plan_keys(content: Content, branch: Branch) -> Keys:
    openings = {e.id: branch.current_opening(e.event) for e in branch.entries if isinstance(e.event, Opening)}
    # Evidence that one suspect's start gives can be shown to any of them.
    given = list(dict.fromkeys(name for opening in openings.values() for name in opening.start.evidence))
    plan: Keys = {}
    steps: list[Keys] = []
    latest_openings: dict[str, Opening] = {}
    met: list[str] = []
    slicer = TimeSlicer()
    for entry in branch.entries:
        suspect, replayed = branch.suspect_of(entry), branch.turn_at(entry.id)
        if entry.id in openings:
            latest_openings[suspect] = openings[entry.id]
        if replayed is None or replayed.turn is None:
            continue
        step: Keys = {} if met[-1:] in ([], [suspect]) else {"suspect": suspect}
        if replayed.turn.number == 1:
            opening = latest_openings.get(suspect)
            setting = opening.setting if opening else Setting.blank()
            start = opening.start.model_dump(exclude_defaults=True) if opening else {}
            start |= {"evidence": given} if given and (not met or suspect == met[0]) else {}
            chosen = setting.model_dump(exclude_defaults=True)
            if not met:
                plan = _without_empty({"suspect": suspect, "setting": chosen, "start": start})
            elif suspect in met or start or chosen != plan.get("setting", {}):
                step |= _without_empty({"setting": _full_setting(setting, content), "start": start})
        met.append(suspect)
        steps.append(step | await _step_for(replayed.turn))
        await slicer.yield_if_due()
    if not steps:
        raise StudioError("There is no turn to pin. Ask something first.")
    return {**plan, "steps": steps}


async def _step_for(turn: Turn) -> Keys:
    """Write a turn as a step. A reading that was a guess is pinned, so it passes with or without models."""
    context, question, reading = turn.context, turn.context.question, turn.prepared.reading
    by_rules = await interpret_question(
        context.character, replace(turn.before, statements=()), question, understudy_only()
    )
    best = next(iter(by_rules.line.candidates), Candidate("", 0))
    is_written = best.is_certain and not turn.before.thread.options
    is_plain = by_rules.topic == reading.topic and (is_written if reading.topic else best.chance < _REMOTE)
    topic = question.topic if is_plain else reading.topic or ""
    pins_reply = turn.reply_result.shown.origin in (Origin.MODEL, Origin.PINNED)
    step = {"ask": question.words, "present": question.evidence, "dismiss": question.dismissed}
    pins = {
        "after": question.seconds,
        "type": turn.type_to_pin,
        "topic": topic,
        "reply": turn.reply if pins_reply else None,
    }
    return _without_empty(step) | {key: value for key, value in pins.items() if value is not None}


def _expected(turn: Turn) -> Keys:
    return {
        "suspicion": turn.after.meter.value,
        "state": turn.context.shown.state,
        **({"topic": turn.topic} if turn.topic else {}),
        "memories": turn.memories,
        "contradiction": bool(turn.contradictions),
        "unlocked": turn.unlocked,
    }


def _full_setting(setting: Setting, content: Content) -> Keys:
    default = content.skills.tuning.settings.default
    return {key: getattr(setting, key) or getattr(default, key) for key in Setting.file_keys()}


def _without_empty(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}


def _for_yaml(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _for_yaml(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_for_yaml, value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return encodable(value) if isinstance(value, str) else value
