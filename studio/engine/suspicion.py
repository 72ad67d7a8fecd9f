"""How suspicion starts, rises and fades. Each change is a ledger line with its cause."""

from collections.abc import Sequence

from studio.engine.character import Character
from studio.engine.interrogation import LedgerLine, Meter
from studio.schema.layers import Memory
from studio.schema.plans import Setting
from studio.schema.terms import QuestionType
from studio.schema.text import Text

SCALE = 100
_DECIMALS = 6


def starting(
    character: Character, setting: Setting, always_on: Sequence[Memory], given: float | None
) -> Meter:
    if character.is_witness:
        return Meter()
    settings, temper = character.tuning.settings, character.suspect.temper
    parts = [
        (_guilt(character), character.nature.start) if temper.start is None else ("temper", temper.start),
        (setting.location, settings.location[setting.location]),
        (setting.time_of_day, settings.time_of_day[setting.time_of_day]),
        *((memory.name, memory.effects_for(character.guilty).baseline_emotion) for memory in always_on),
    ]
    total, ledger = 0.0, []
    for cause, change in parts if given is None else [("start", given)]:
        total += change  # Only the whole sum is clamped.
        if change:
            ledger.append(LedgerLine(str(cause), change, _clamped(total)))
    return Meter(_clamped(total), ledger=tuple(ledger))


def decayed(meter: Meter, seconds: float, character: Character) -> Meter:
    """Begin a turn's ledger with the time that has passed."""
    interval = character.tuning.suspicion.decay_seconds
    intervals, quiet = divmod(round(meter.quiet + seconds, _DECIMALS), interval)
    rested = Meter(meter.value, quiet)
    if not meter.value:
        return rested
    rate = character.nature.decay
    return changed(
        rested, -intervals * rate, f"{intervals:g} × {interval:g} s of quiet × -{rate:g}", character
    )


def after_question(meter: Meter, kind: QuestionType, approach: str, character: Character) -> Meter:
    rules, gain = character.tuning.suspicion, character.suspect.temper.gain
    impact = rules.impact[kind]
    factors = [
        ("multiplier", rules.multiplier),
        (_guilt(character), character.nature.gain) if gain is None else ("temper", gain),
    ]
    if impact > 0:
        factors.append((approach, character.tuning.settings.approach.get(Text(approach), 1)))
    cause = f"{kind} {impact:g}"
    for name, factor in factors:
        impact *= factor
        cause += f" × {name} {factor:g}" if factor != 1 else ""
    return changed(meter, impact, cause, character)


def changed(meter: Meter, change: float, cause: str, character: Character) -> Meter:
    if not change or character.is_witness:
        return meter
    value = _clamped(meter.value + change)
    line = LedgerLine(str(cause), round(change, _DECIMALS), value)
    return Meter(value, 0 if change > 0 else meter.quiet, (*meter.ledger, line))


def _clamped(value: float) -> float:
    return round(float(min(max(value, 0), SCALE)), _DECIMALS)


def _guilt(character: Character) -> str:
    return "guilty" if character.guilty else "innocent"
