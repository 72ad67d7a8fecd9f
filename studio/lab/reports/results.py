"""Read a saved batch into its reports and, if there is something to set it against, a comparison."""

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
    """The first of each suspect."""
    played: int = 0

    @property
    def heading(self) -> BatchHeader:
        return self.batch.heading

    @property
    def is_whole(self) -> bool:
        return self.played >= self.heading.recipe.total


def reading(batch: SavedBatch, baseline: SavedBatch | None = None) -> Iterator[Results]:
    """The same results after each job, so that a window can stay awake meanwhile."""
    sides, earlier = list(batch.heading.sides), {}
    if baseline:
        refuse_unlike(batch.heading, baseline.heading)
        label = f"The batch of {baseline.heading.started_to_the_minute}"
        sides = [replace(baseline.heading.sides[-1], label=label), sides[-1]]
    results = Results(batch, list(map(Report, sides)), baseline)
    if len(sides) > 1:
        results.comparison = Comparison(results.reports[0].basis, sides[0].estimator == sides[1].estimator)
    yield results
    for played in baseline.played() if baseline else ():
        earlier[_place(played)] = played.runs[-1]
        results.reports[0].add(played, played.runs[-1])
        yield results
    sweeps = {source.name for source in batch.heading.recipe.sources if source.kind is SourceKind.SWEEP}
    for played in batch.played():
        results.played += 1
        own = played.runs[-1:] if baseline else played.runs
        for report, run in zip(results.reports[-len(own) :], own, strict=True):
            report.add(played, run)
        against: Run | None = earlier.get(_place(played)) if baseline else played.runs[0]
        if results.comparison and against:
            results.comparison.add(against, played.runs[-1])
        elif results.comparison:
            results.comparison.unpaired += 1
        if played.source in sweeps and played.repeat == 1:
            results.sweeps.append(played)
        yield results


def results_of(batch: SavedBatch, baseline: SavedBatch | None = None) -> Results:
    steps = reading(batch, baseline)
    results = next(steps)
    for _ in steps:
        pass
    return results


def refuse_unlike(heading: BatchHeader, baseline: BatchHeader) -> None:
    if bool(heading.sides[-1].judge) != bool(baseline.sides[-1].judge):
        raise StudioError(
            "Only one of the two batches has a judge, and judged scores cannot be set against others."
        )
    ours, theirs = ({(s.name, suspect) for s, suspect in h.recipe.pairings} for h in (heading, baseline))
    if ours.isdisjoint(theirs):
        raise StudioError("The two batches share no suspect with the same source of questions.")


def _place(played: JobResult) -> tuple[str, str, int]:
    return played.source, played.suspect, played.repeat
