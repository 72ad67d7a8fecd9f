"""Turns, prompts and problems as plain JSON values. Other programs read these keys, so they only grow."""

from dataclasses import asdict
from typing import Any

from studio.engine.prompt import Prompt
from studio.engine.quality.findings import Pattern
from studio.engine.replies import Attempt
from studio.engine.turn import Turn
from studio.engine.turn_context import TurnContext
from studio.engine.validation import Validation
from studio.schema.problems import Problem
from studio.support.calls import Cost


def problem_record(problem: Problem) -> dict[str, Any]:
    return {
        "code": problem.code,
        "severity": problem.severity,
        "file": problem.source.file,
        "line": problem.source.line,
        "message": problem.message,
    }


def prompt_record(context: TurnContext, prompt: Prompt) -> dict[str, Any]:
    return {
        "state": context.shown.state,
        "layers": [
            {
                "name": layer.name,
                "priority": _number(layer.priority),
                "kind": layer.kind,
                "file": layer.source.file,
            }
            for layer in context.composition.layers
        ],
        "messages": [message._asdict() for message in prompt.messages],
        "lines": [
            {"text": line.text, "layer": line.layer, "file": line.source.file, "line": line.source.line}
            for line in (*prompt.standing, *prompt.latest)
        ],
    }


def turn_record(turn: Turn) -> dict[str, Any]:
    shown = turn.reply_result.shown
    contradictions = [asdict(contradiction) for contradiction in turn.contradictions]
    return {
        "turn": turn.number,
        "suspect": turn.after.suspect,
        "question": turn.context.question.words,
        "evidence": turn.context.question.evidence,
        "type": turn.context.type,
        "topic": turn.topic,
        "text_models": turn.prepared.reading.by_models,
        "reading": _reading_record(turn),
        "suspicion": turn.after.meter.value,
        "ledger": [asdict(line) for line in turn.after.meter.ledger],
        "mood": turn.after.mood.state,
        "mood_move": asdict(turn.prepared.mood_move) if turn.prepared.mood_move else None,
        "state": turn.context.shown.state,
        "memories": turn.memories,
        "candidates": [asdict(candidate) for candidate in turn.prepared.candidates],
        "contradiction": contradictions[0] if contradictions else None,
        "contradictions": contradictions,
        "unlocked": turn.unlocked,
        "granted": turn.granted,
        "volunteered": turn.volunteered,
        "reply": shown.reply,
        "origin": shown.origin,
        "model_failed": turn.reply_result.model_failed,
        "validation": _validation_record(shown.validation),
        "attempts": [_attempt_record(attempt) for attempt in turn.reply_result.attempts],
        "dropped_turns": shown.prompt.dropped_turns,
        "cost": _cost_record(turn.cost) if turn.cost else None,
    }


def _reading_record(turn: Turn) -> dict[str, Any]:
    reading = turn.prepared.reading
    return {
        "kind": reading.line.kind,
        "fact": reading.line.fact,
        "candidates": [candidate._asdict() for candidate in reading.line.candidates],
        "options": [option.topic for option in reading.line.options if option.topic],
        "mentioned": turn.mentioned,
        "chat_model": reading.by_chat_model,
        "reader_fault": reading.reader_fault or None,
    }


def _cost_record(cost: Cost) -> dict[str, Any]:
    return {
        "seconds": round(cost.seconds, 3),
        "prompt_tokens": cost.prompt_tokens,
        "reply_tokens": cost.reply_tokens,
        "calls": [call._asdict() | {"seconds": round(call.seconds, 3)} for call in cost.calls],
    }


def _attempt_record(attempt: Attempt) -> dict[str, Any]:
    validation = attempt.validation
    outcome = {"passed": validation.passed, "score": validation.score, "failures": validation.failures}
    return {"reply": attempt.reply, "origin": attempt.origin, **outcome}


def _validation_record(validation: Validation) -> dict[str, Any]:
    return {
        "passed": validation.passed,
        "score": validation.score,
        "basis": validation.basis,
        "checks": [{"name": c.name, "outcome": c.outcome, "message": c.message} for c in validation.checks],
        "dimensions": dict(validation.quality.dimensions),
        "overall": validation.quality.overall,
        "band": validation.quality.band,
        "reasons": dict(validation.reasons),
        "judge_fault": validation.judge_fault or None,
        "checklist": [tick._asdict() for tick in validation.quality.checklist],
        "patterns": [_pattern_record(pattern) for pattern in validation.quality.patterns],
    }


def _pattern_record(pattern: Pattern) -> dict[str, Any]:
    file, line, path = pattern.source
    said = {"name": pattern.name, "message": pattern.message, "hint": pattern.hint}
    return {**said, "file": file, "line": line, "field": list(path)}


def _number(value: float) -> float:
    return int(value) if value == int(value) else value
