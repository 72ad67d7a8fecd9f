"""Read a saved batch into its reports and, if there is something to set it against, a comparison."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from studio.lab.batches.header import BatchHeader
from studio.lab.batches.records import JobResult, Run
from studio.lab.batches.spec import SourceKind
from studio.lab.batches.store import SavedBatch
from studio.lab.reports.comparison import Comparison
from studio.lab.reports.report import Report
from studio.schema.problems import StudioError


@dataclass
class Results:
    batch: SavedBatch
    reports: list[Report]
    """A's, then B's. The last is the one under test."""
    baseline: SavedBatch | None = None
    """The saved batch that is A, if this one has no second side."""
    comparison: Comparison | None = None
    sweeps: list[JobResult] = field(default_factory=list)
    """Each suspect's first sweep."""
    played: int = 0

    @property
    def header(self) -> BatchHeader:
        return self.batch.header

    @property
    def is_finished(self) -> bool:
        return self.played >= self.header.spec.total

    @property
    def own_reports(self) -> list[Report]:
        """The reports of this batch's sides, without the baseline's."""
        return self.reports[-1:] if self.baseline else self.reports

    @property
    def succeeded(self) -> bool:
        """Whether every interrogation was played to its end."""
        return self.is_finished and not any(report.faults for report in self.own_reports)


def read_in_steps(batch: SavedBatch, baseline: SavedBatch | None = None) -> Iterator[Results]:
    """Fill one `Results`, yielding it after each job so that a window can stay responsive."""
    sides, earlier = list(batch.header.sides), {}
    if baseline:
        check_comparable(batch.header, baseline.header)
        label = f"The batch of {baseline.header.started_to_the_minute}"
        sides = [replace(baseline.header.sides[-1], label=label), sides[-1]]
    results = Results(batch, list(map(Report, sides)), baseline)
    if len(sides) > 1:
        results.comparison = Comparison(results.reports[0].basis, sides[0].estimator == sides[1].estimator)
    yield results
    for job in baseline.job_results() if baseline else ():
        earlier[_pairing_key(job)] = job.runs[-1]
        results.reports[0].add(job, job.runs[-1])
        yield results
    sweeps = {source.name for source in batch.header.spec.sources if source.kind is SourceKind.SWEEP}
    for job in batch.job_results():
        results.played += 1
        own = job.runs[-1:] if baseline else job.runs
        for report, run in zip(results.own_reports, own, strict=True):
            report.add(job, run)
        against: Run | None = earlier.get(_pairing_key(job)) if baseline else job.runs[0]
        if results.comparison and against:
            results.comparison.add(against, job.runs[-1])
        elif results.comparison:
            results.comparison.unpaired += 1
        if job.source in sweeps and job.repeat == 1:
            results.sweeps.append(job)
        yield results


def results_of(batch: SavedBatch, baseline: SavedBatch | None = None) -> Results:
    return deque(read_in_steps(batch, baseline), maxlen=1).pop()


def check_comparable(header: BatchHeader, baseline: BatchHeader) -> None:
    if bool(header.sides[-1].judge) != bool(baseline.sides[-1].judge):
        raise StudioError(
            "Only one of the two batches has a judge, and judged scores cannot be set against others."
        )
    ours, theirs = ({(s.name, suspect) for s, suspect in h.spec.pairings} for h in (header, baseline))
    if ours.isdisjoint(theirs):
        raise StudioError("The two batches share no suspect with the same source of questions.")


def _pairing_key(job: JobResult) -> tuple[str, str, int]:
    return job.source, job.suspect, job.repeat
