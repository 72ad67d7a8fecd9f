"""The line that a small model is given to say in its own words, and the check that its times survive."""

from collections.abc import Sequence

from studio.engine.moment import Moment
from studio.engine.quick_checks import Check, fault
from studio.engine.script import write_script
from studio.language.claims.times import clock_times
from studio.schema.validator import CheckMode, CheckName


def line_to_say(moment: Moment) -> str | None:
    if len(moment.must_say) == 1:
        return moment.must_say[0]
    if moment.must_say:
        return " ".join(moment.must_say)
    script = write_script(moment)
    lines = script.answers or script.outbursts or script.excuses or script.stock_replies
    if script.answers and not script.repeated:
        return lines[0]
    return lines[moment.state.turn % len(lines)] if lines else None


def with_times_checked(checks: Sequence[Check], reply: str, moment: Moment) -> tuple[Check, ...]:
    """It rounds "a quarter past nine" to "nine", which is too near to contradict but spoils an alibi."""
    mode = moment.character.content.skills.validator.checks[CheckName.TESTIMONY].mode
    given = clock_times(line_to_say(moment) or "")
    made_up = [wording for time, wording in clock_times(reply).items() if time not in given]
    if not made_up or mode is CheckMode.OFF:
        return tuple(checks)
    message = f"It names a time that its line does not: “{made_up[0]}”."
    changed = fault(CheckName.TESTIMONY, message, "retry_testimony", moment)
    return (*(check for check in checks if check.name is not CheckName.TESTIMONY), changed)
