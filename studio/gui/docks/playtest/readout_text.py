"""The readouts' rich text: the ledger, the mood, the memories and the validation."""

from studio.engine import memories
from studio.engine.character import Character
from studio.engine.interrogation import Interrogation
from studio.engine.quick_checks import CheckOutcome
from studio.engine.replies import Attempt
from studio.engine.turn import Turn
from studio.engine.validation import ScoreBasis, Validation
from studio.game import narration
from studio.gui.docks.playtest import quality_text
from studio.gui.widgets.markup import coloured, heading, muted, paragraph, plain, strong, table
from studio.schema.phrasing import counted
from studio.schema.validator import Dimension

_MARKS = {
    CheckOutcome.PASS: ("✔", "good"),
    CheckOutcome.WARN: ("▲", "warning"),
    CheckOutcome.FAIL: ("✖", "error"),
    CheckOutcome.OFF: ("–", "muted"),
}
_BASES = {
    ScoreBasis.ESTIMATED: "estimated",
    ScoreBasis.JUDGED: "judged",
    ScoreBasis.NOT_JUDGED: "estimated, not judged",
}


def ledger(state: Interrogation, character: Character, turn: Turn | None) -> str:
    if character.is_witness:
        return paragraph(muted("A witness has no suspicion."), 0)
    rows = [(_factors(line.cause), strong(f"{line.change:+g}")) for line in state.meter.ledger]
    html = heading(f"Ledger of turn {turn.number}" if turn else "Starting suspicion", 0)
    html += table(rows) or paragraph(muted("No change." if turn else "Nothing adds to it."))
    return html + (paragraph(muted(_how_heard(turn))) if turn else "")


def _factors(cause: str) -> str:
    """A narrow ledger wraps between them, and not between a factor's name and its number."""
    first, *others = plain(cause).split(" × ")
    return " ×&nbsp;".join([first, *(factor.replace(" ", "&nbsp;") for factor in others)])


def _how_heard(turn: Turn) -> str:
    question = turn.context.question
    corrected = ", and corrected" if question.type or question.topic is not None else ""
    return f"Read {'with text models' if turn.prepared.reading.by_models else 'by rules only'}{corrected}."


def mood(state: Interrogation, character: Character, turn: Turn | None) -> str:
    current = state.mood.state
    html = paragraph(f"{muted('Mood')} {coloured(current, current, True)}", 0)
    band = character.content.skills.band(state.meter.value)
    if band is not current and not character.is_witness:
        html += paragraph(muted(f"It lags behind suspicion, which is at {band}."))
    if turn and (move := turn.prepared.mood_move):
        html += paragraph(f"<i>{plain(f'From {move.before}. {move.cue}')}</i>")
    shown = turn.context.shown if turn else None
    if shown and (shown.forced_by or shown.raised_by):
        cause = f"raised by {shown.raised_by}" if shown.raised_by else f"forced by {shown.forced_by}"
        html += paragraph(f"{muted('Shown')} {coloured(shown.state, shown.state, True)} {plain(cause)}")
        if (
            turn
            and (cue := turn.context.character.emotion(shown.state).rising)
            and shown.state.rank > current.rank
        ):
            html += paragraph(
                f"<i>{plain(cue.cue.filled({'NAME': turn.context.character.suspect.name}))}</i>"
            )
    return html


def memory_list(state: Interrogation, character: Character, turn: Turn | None) -> str:
    cooldowns = {
        name: until - state.turn for name, until in state.blocked_until.items() if until > state.turn
    }
    active = {memory.name: memory for memory in memories.active(state, character)}
    shaped = {memory.name: memory for memory in turn.context.active} if turn else {}
    html = ""
    for name, memory in (shaped | active).items():
        left = "has just ended" if name not in active else _turns_left(memory.turns_left)
        cooldown = cooldowns.pop(memory.memory.name, 0)
        title = coloured(
            f"{'●' if name in active else '○'} {name}", memory.memory.kind.partition("-")[0], True
        )
        html += paragraph(f"{title}<br>{plain(left)}{muted(f', cooldown {cooldown}') if cooldown else ''}")
    html += "".join(paragraph(muted(f"○ {name}: cooldown {left}")) for name, left in cooldowns.items())
    for found in turn.prepared.candidates if turn else ():
        html += (
            paragraph(muted(f"{found.name} did not fire: {found.passed_over}."), 4)
            if found.passed_over
            else ""
        )
    return heading("Memories") + (html or paragraph(muted("None is active.")))


def validation(turn: Turn | None) -> str:
    if turn is None:
        return heading("Validation", 0) + paragraph(muted("Ask something, and the reply is checked here."))
    reply_result = turn.reply_result
    result = reply_result.shown.validation
    html = paragraph(_verdict(reply_result.shown, bold=True), 0)
    html += "".join(paragraph(coloured(f"✖ {shortfall}", "error"), 1) for shortfall in result.shortfalls)
    html += heading("The line that stood in", 6) * reply_result.model_failed
    for check in result.checks:
        mark, colour = _MARKS[check.outcome]
        html += paragraph(f"{coloured(mark, colour)} {plain(check.message)}", 1)
    if not turn.prepared.reading.by_models and not reply_result.shown.is_authored:
        html += paragraph(muted("Rules only: a leak in other words needs the text models."), 1)
    html += quality_text.patterns(result.quality.patterns)
    html += _dimensions(result) + quality_text.checklist(result.quality.checklist)
    if len(reply_result.attempts) > 1:
        html += heading("Attempts")
        for number, attempt in enumerate(reply_result.attempts, 1):
            html += paragraph(
                f"{number}. {_verdict(attempt)}{muted(' (shown)' * (number == reply_result.place + 1))}", 4
            )
            html += paragraph(f"<i>{muted(attempt.reply)}</i>", 0)
            html += "".join(paragraph(plain(failure), 0) for failure in attempt.validation.failures)
    return html


def _dimensions(result: Validation) -> str:
    scores = [(name.capitalize(), result.quality.dimensions.get(name)) for name in Dimension]
    grade = f" ({result.quality.band})" if result.quality.band else ""
    rows = [(plain(name), _score(score)) for name, score in scores] + [
        (strong("Overall") + muted(grade), _score(result.quality.overall))
    ]
    html = heading(f"Quality, {_BASES[result.basis]}", 6) + table(rows)
    html += "".join(
        paragraph(muted(f"{name.capitalize()}: {reason}")) for name, reason in result.reasons.items()
    )
    return html + (paragraph(coloured(result.judge_fault, "warning")) if result.judge_fault else "")


def _score(score: float | None) -> str:
    return muted("not measured") if score is None else plain(f"{score:.0f}")


def _verdict(attempt: Attempt, bold: bool = False) -> str:
    mark, colour = _MARKS[CheckOutcome.PASS if attempt.validation.passed else CheckOutcome.FAIL]
    return coloured(f"{mark} {narration.verdict(attempt).capitalize()}", colour, bold)


def _turns_left(count: int | None) -> str:
    return "always on" if count is None else f"{counted(count, 'turn')} left"
