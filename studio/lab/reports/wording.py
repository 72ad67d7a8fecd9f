"""Results in plain words."""

from collections.abc import Iterator

from studio.lab.batches.header import BatchHeader, SideRecord
from studio.lab.batches.jobs import STAGES
from studio.lab.batches.records import JobResult, Run, TurnRecord
from studio.lab.batches.spec import SourceKind
from studio.lab.reports.comparison import SCORE, Comparison, Difference
from studio.lab.reports.figures import RATES
from studio.lab.reports.report import MEASURES, Metric, MetricKey, Report, basis_of
from studio.lab.reports.results import Results
from studio.schema.phrasing import counted


def batch_name(header: BatchHeader) -> str:
    sources = header.spec.sources
    what = "Sweep" if sources[0].kind is SourceKind.SWEEP else ", ".join(source.name for source in sources)
    return f"{header.started_to_the_minute} · {'A/B: ' * (len(header.sides) > 1)}{what}"


def models_used(side: SideRecord) -> str:
    roles = {
        "Actor": side.actor,
        "Judge": side.judge or "none",
        "Detective": side.detective,
        "Reader": side.reader,
    }
    read = "with the text models" if side.text_models else "by the rules alone"
    return " ".join([*(f"{role}: {who}." for role, who in roles.items() if who), f"Read {read}."])


def introduce_side(letter: str, side: SideRecord) -> str:
    return f"{letter} is {side.label}. {models_used(side)}"


def speaker(suspect: str, side: SideRecord) -> str:
    return side.suspects[suspect].name if suspect in side.suspects else suspect


def run_title(job: JobResult, side: SideRecord) -> str:
    return ", ".join(filter(None, (speaker(job.suspect, side), job.source, f"run {job.repeat}")))


def unfinished_warning(results: Results) -> str:
    if results.is_finished:
        return ""
    return f"This batch is not finished: {results.played:,} of {results.header.spec.total:,} are played."


def verdict(report: Report, only: str | None = None) -> Iterator[str]:
    if failed := report.faults.total():
        yield f"{failed:,} of {counted(report.runs, 'interrogation')} could not be played to the end."
    if not report.turns:
        return
    leaked, others = round(report.figures[MetricKey(Metric.LEAKED)].total), report.turns - report.unanswered
    leaks = f"The actor tried to give a secret away in {leaked:,}." if leaked else "None gave a secret away."
    passed = f"{report.passed_and_answered:,} of {others:,} replies passed."
    if report.unanswered:
        missed = f"{report.unanswered:,} of {counted(report.turns, 'question')} had no written answer."
        passed = f"{missed} Of the rest, {passed}" if others else missed
    yield f"{passed} {leaks}"
    if (silent := report.figures.get(MetricKey(Metric.NOT_JUDGED))) and silent.total:
        cause = next(iter(silent.examples)).turn.judge_fault
        yield f"The judge gave no answer on {silent.total:,.0f} of them. {cause}".rstrip()
    if short := report.shortfalls(only):
        means = {name: report.mean(Metric.QUALITY, name, report.basis) for name in short}
        text = (
            f"{name} was not measured"
            if mean is None
            else f"{name} is {int(mean)} against {report.side.targets[name]:g}"
            for name, mean in means.items()
        )
        yield f"Below the targets, as {report.basis}: {', '.join(text)}."
    else:
        yield f"{(only or 'every score').capitalize()} meets its target, as {report.basis}."


def failed_runs(report: Report) -> list[str]:
    return [f"{count:,} × {cause}" for cause, count in report.faults.most_common()]


def turn_details(turn: TurnRecord) -> str:
    scores = ", ".join(f"{name} {turn.scores[name]:.0f}" for name in MEASURES if name in turn.scores)
    parts = [
        f"suspicion {turn.suspicion:g}",
        f"{'passed' if turn.passed else 'failed'} {turn.score:.4g}",
        f"{turn.attempts} attempts" * (turn.attempts > 1),
        f"{basis_of(turn)}: {scores}" * bool(scores),
        "new information" * turn.is_new,
    ]
    return " · ".join(filter(None, parts))


def problems(turn: TurnRecord) -> list[str]:
    """List what is wrong with a reply, the gravest first."""
    found = []
    if turn.rejected:
        found.append(
            f"No attempt could be shown, so an authored line stood in. The best was: “{turn.rejected}”"
        )
    if turn.leak and turn.leak not in turn.failures:
        found.append(f"{'A warning' if turn.leak_shown else 'An attempt was rejected'}: {turn.leak}")
    found += turn.failures
    found += (f"{pattern.name.capitalize()}: {pattern.message} {pattern.hint}" for pattern in turn.patterns)
    return found


def run_summary(run: Run) -> str:
    counts = {
        "had no written answer": sum(turn.is_unanswered for turn in run.turns),
        "failed validation": sum(not turn.passed for turn in run.turns),
        "had an attempt that leaked": sum(bool(turn.leak) for turn in run.turns),
        "showed a failure pattern": sum(bool(turn.patterns) for turn in run.turns),
    }
    text = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    return f"Of its {counted(len(run.turns), 'turn')}, {text or 'none has a fault that rules can name'}."


def cost(report: Report) -> str:
    if not report.runs:
        return "No interrogation has ended yet."
    time = f"{counted(report.turns, 'turn')} took {report.seconds:,.1f} s of play"
    if not report.calls:
        return f"{time}, with no call to a chat model."
    counts = f"{report.prompt_tokens:,} tokens in and {report.reply_tokens:,} out"
    tokens = counts if report.prompt_tokens else "no count of tokens"
    return f"{time}, with {counted(report.calls, 'call')} and {tokens}."


def never_reached(report: Report) -> Iterator[tuple[str, str]]:
    for suspect, kinds in report.never_reached().items():
        text = " ".join(f"{kind.capitalize()}: {', '.join(names)}." for kind, names in kinds.items() if names)
        if text:
            yield speaker(suspect, report.side), text


def stage_name(stage: int) -> str:
    return f"{STAGES[stage - 1]}{' again' * (stage > len(set(STAGES)))}"


def sweep_details(turn: TurnRecord) -> str:
    forced = "" if turn.state is STAGES[turn.stage - 1] else f", shown as {turn.state}"
    return f"suspicion {turn.suspicion:g}{forced}"


def sweep_warning(run: Run) -> str:
    reached = max((turn.stage for turn in run.turns), default=0)
    if run.fault or reached == len(STAGES):
        return run.fault
    return f"The sweep ends early: pressing and calming never made them {stage_name(reached + 1)}."


def comparison_verdict(comparison: Comparison, reports: list[Report]) -> Iterator[str]:
    """Yield the verdict, and then any warnings about it."""
    score, (a, b) = comparison.score, (report.side for report in reports)
    if score is None and comparison.pairs:
        yield "The judge gave no answer that could be set against another, so there is nothing to compare."
    elif score is None:
        yield "No interrogation was played to its end on both sides, so there is nothing to compare."
    elif winner := comparison.winner:
        label, lead = (a if winner == "a" else b).label, abs(score.change.mean)
        yield f"{winner.upper()} is better: {label}. Its mean validation score is {lead:.3g} higher."
    elif score.change.low is None:
        yield "No winner: one interrogation gives no interval. Play more runs."
    else:
        yield "No winner: the interval for the validation score includes zero."
    if not comparison.compares_quality:
        yield "Quality is left out, because another version of the studio estimated A's. Play A again."
    if comparison.left_out:
        yield f"Left out, because a side failed: {counted(comparison.left_out, 'pair')}."
    if comparison.unpaired:
        yield f"Left out, because A has none like them: {counted(comparison.unpaired, 'interrogation')} of B."
    if comparison.asked_otherwise:
        yield f"The questions were not the same in {counted(comparison.asked_otherwise, 'pair')}."
    if a.judge != b.judge:
        yield f"The judges differ, which alone can move the scores: {a.judge} for A and {b.judge} for B."
    if a.text_models != b.text_models:
        letter = "A" if a.text_models else "B"
        yield f"Only {letter} was read with the text models, which alone can move the scores."


def difference_cells(found: Difference, basis: str) -> tuple[str, str, str, str, str]:
    """Format the measure, A, B, the change and its interval."""
    is_rate = found.measure not in (SCORE, *MEASURES)
    name = RATES[Metric(found.measure)] if is_rate else f"{found.measure.capitalize()}, {basis}"
    name = "Validation score" if found.measure == SCORE else name
    form = ".1%" if is_rate else ".2f"
    mean, low, high = found.change
    spread = "none" if low is None else f"{low:+{form}} to {high:+{form}}"
    return name, f"{found.a:{form}}", f"{found.b:{form}}", f"{mean:+{form}}", spread
