"""The line that a small model is given to say in its own words, and the check that its times survive."""

from collections.abc import Sequence

from studio.engine.quick_checks import Check, fault
from studio.engine.script import write_script
from studio.engine.turn_context import TurnContext
from studio.language.claims import clock_times
from studio.schema.validator import CheckMode, CheckName


def line_to_say(context: TurnContext) -> str | None:
    if len(context.must_say) == 1:
        return context.must_say[0]
    if context.must_say:
        return " ".join(context.must_say)
    script = write_script(context)
    lines = script.answers or script.outbursts or script.excuses or script.stock_replies
    if script.answers and not script.repeated:
        return lines[0]
    return lines[context.state.turn % len(lines)] if lines else None


def with_times_checked(checks: Sequence[Check], reply: str, context: TurnContext) -> tuple[Check, ...]:
    """It rounds "a quarter past nine" to "nine", which is too near to contradict but spoils an alibi."""
    mode = context.character.content.skills.validator.checks[CheckName.TESTIMONY].mode
    given = clock_times(line_to_say(context) or "")
    made_up = [wording for time, wording in clock_times(reply).items() if time not in given]
    if not made_up or mode is CheckMode.OFF:
        return tuple(checks)
    message = f"It names a time that its line does not: “{made_up[0]}”."
    changed = fault(CheckName.TESTIMONY, message, "retry_testimony", context)
    return (*(check for check in checks if check.name is not CheckName.TESTIMONY), changed)
