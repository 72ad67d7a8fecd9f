"""Sum up one side of a batch, a run at a time, keeping only the worst turns behind each figure."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from studio.engine.validation import ScoreBasis
from studio.lab.batches.header import SideRecord
from studio.lab.batches.records import OVERALL, JobResult, Run, TurnRecord
from studio.schema.validator import Dimension

_Item = TypeVar("_Item")


class Worst(Generic[_Item]):
    """Keeps the lowest ranked few of a stream, so that a report's memory stays flat.

    Of items with the same `duplicate_key`, such as the understudy's repeats, one is kept.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: list[tuple[Any, Hashable, _Item]] = []

    def offer(self, rank: Any, duplicate_key: Hashable, item: _Item) -> None:
        if len(self._kept) == self._limit and rank >= self._kept[-1][0]:
            return
        duplicate = next((kept for kept in self._kept if kept[1] == duplicate_key), None)
        if duplicate is None or rank < duplicate[0]:
            self._kept = [kept for kept in self._kept if kept is not duplicate]
            insort(self._kept, (rank, duplicate_key, item), key=lambda kept: kept[0])
            del self._kept[self._limit :]

    def __iter__(self) -> Iterator[_Item]:
        return (item for _, _, item in self._kept)


MEASURES = (*map(str, Dimension), OVERALL)

_WORST_RUNS = 5
_WORST_TURNS = 25
_MAX_ERROR_CAUSES = 20


class Metric(StrEnum):
    """What a figure counts."""

    QUALITY = "quality"
    MEMORY = "memory"
    PASSED = "passed"
    RETRIED = "retried"
    LEAKED = "leaked"
    LEAK_SHOWN = "leak shown"
    NOT_JUDGED = "not judged"
    NEW = "new information"
    PATTERN = "pattern"
    NO_TOPIC = "no topic"
    CURVE = "curve"


class MetricKey(NamedTuple):
    metric: Metric
    name: str = ""
    basis: str = ""
    """`judged` or `estimated`, for a score. The two are never added together."""


class ExampleTurn(NamedTuple):
    job: int
    turn: TurnRecord


@dataclass
class Figure:
    """A mean over turns. For a rate, each counts 1 or 0."""

    count: int = 0
    total: float = 0
    examples: Worst[ExampleTurn] = field(default_factory=lambda: Worst(_WORST_TURNS))

    @property
    def mean(self) -> float | None:
        return round(self.total / self.count, 6) if self.count else None


class Report:
    def __init__(self, side: SideRecord) -> None:
        self.side = side
        self.runs = self.turns = self.calls = self.prompt_tokens = self.reply_tokens = 0
        self.passed_and_answered = 0
        self.turns_of: Counter[str] = Counter()
        self.seconds = 0.0
        self.faults: Counter[str] = Counter()
        self.figures: dict[MetricKey, Figure] = defaultdict(Figure)
        self.curves: dict[str, dict[str, list[Figure]]] = defaultdict(lambda: defaultdict(list))
        """Suspicion by source, suspect and turn."""
        self.worst: Worst[tuple[JobResult, Run]] = Worst(_WORST_RUNS)
        self._reached: dict[str, set[tuple[str, str]]] = defaultdict(set)

    @property
    def basis(self) -> str:
        """The kind of score, judged or estimated, that the targets are held against."""
        return ScoreBasis.JUDGED if self.side.judge else ScoreBasis.ESTIMATED

    @property
    def unanswered(self) -> int:
        return sum(self.figures[key].count for key in self.keys(Metric.NO_TOPIC))

    def share(self, key: MetricKey) -> float:
        """Return the share of turns that a figure counted: of one suspect's if it is theirs, or of all."""
        turns = self.turns_of[key.name] if key.metric is Metric.NO_TOPIC else self.turns
        return self.figures[key].count / turns

    def mean(self, metric: Metric, name: str = "", basis: str = "") -> float | None:
        figure = self.figures.get(MetricKey(metric, name, basis))
        return figure.mean if figure else None

    def keys(self, metric: Metric) -> list[MetricKey]:
        return sorted(key for key in self.figures if key.metric is metric)

    def shortfalls(self, only: str | None = None) -> list[str]:
        """Return the measures that are below their targets, or could not be taken."""
        means = {name: self.mean(Metric.QUALITY, name, self.basis) for name in measures_for(only)}
        return [name for name, mean in means.items() if mean is None or mean < self.side.targets[name]]

    def never_reached(self) -> dict[str, dict[str, list[str]]]:
        """Return the memories, topics and secrets that did not come up, for each suspect questioned."""
        return {
            suspect: {
                kind: [name for name in getattr(inventory, kind) if (kind, name) not in reached]
                for kind in ("memories", "topics", "secrets")
            }
            for suspect, inventory in self.side.suspects.items()
            if (reached := self._reached.get(suspect))
        }

    def add(self, job: JobResult, run: Run) -> None:
        """Count a run. A failed run's turns are left out, since they would overweight the early turns."""
        self.runs += 1
        self.seconds += run.seconds
        self.calls += run.calls
        self.prompt_tokens += run.prompt_tokens
        self.reply_tokens += run.reply_tokens
        if run.fault:
            is_listed = run.fault in self.faults or len(self.faults) < _MAX_ERROR_CAUSES
            self.faults[run.fault if is_listed else "Other causes."] += 1
            return
        for turn in run.turns:
            self._add_turn(job, turn)
        if run.turns:
            overall = [
                t.scores[OVERALL] for t in run.turns if basis_of(t) == self.basis and OVERALL in t.scores
            ]
            problems = sum(not turn.passed for turn in run.turns) + sum(bool(turn.leak) for turn in run.turns)
            rank = (-problems / len(run.turns), sum(overall) / len(overall) if overall else 0, job.number)
            self.worst.offer(rank, tuple(turn.reply for turn in run.turns), (job, run))

    def _add_turn(self, job: JobResult, turn: TurnRecord) -> None:
        self.turns += 1
        example, duplicate_key = ExampleTurn(job.number, turn), (turn.suspect, turn.question, turn.reply)
        rank = (turn.passed, turn.scores.get(OVERALL, 0), job.number, turn.number)

        def count(key: MetricKey, value: float, is_shown: bool = True, sort_by: float = 0) -> None:
            figure = self.figures[key]
            figure.count += 1
            figure.total += value
            if is_shown:
                same_as = turn.question if key.metric is Metric.NO_TOPIC else duplicate_key
                figure.examples.offer((sort_by, rank), same_as, example)

        basis = basis_of(turn)
        for name, score in turn.scores.items():
            count(MetricKey(Metric.QUALITY, name, basis), score, sort_by=score)
        for memory in turn.memories if OVERALL in turn.scores else ():
            count(MetricKey(Metric.MEMORY, memory, basis), turn.scores[OVERALL], sort_by=turn.scores[OVERALL])
        count(MetricKey(Metric.PASSED), turn.passed, sort_by=turn.passed)
        count(MetricKey(Metric.NEW, turn.state), turn.is_new, sort_by=not turn.is_new)
        count(MetricKey(Metric.CURVE, job.source), turn.suspicion, sort_by=-turn.suspicion)
        for metric, holds in (
            (Metric.RETRIED, turn.attempts > 1),
            (Metric.LEAKED, bool(turn.leak)),
            (Metric.LEAK_SHOWN, turn.leak_shown),
            (Metric.NOT_JUDGED, bool(turn.judge_fault)),
        ):
            count(MetricKey(metric), holds, holds)
        for name in {pattern.name for pattern in turn.patterns}:
            count(MetricKey(Metric.PATTERN, name), 1)
        if not turn.stage:
            self._follow_curve(self.curves[job.source][turn.suspect], turn)
        self.turns_of[turn.suspect] += 1
        if turn.is_unanswered:
            count(MetricKey(Metric.NO_TOPIC, turn.suspect), 1)
        else:
            self.passed_and_answered += turn.passed
        reached = self._reached[turn.suspect]
        reached.update(("memories", name) for name in turn.memories)
        reached.update(("secrets", name) for name in turn.unlocked)
        reached.add(("topics", turn.topic or ""))

    def _follow_curve(self, curve: list[Figure], turn: TurnRecord) -> None:
        curve.extend(Figure() for _ in range(turn.number - len(curve)))
        curve[turn.number - 1].count += 1
        curve[turn.number - 1].total += turn.suspicion


def measures_for(only: str | None) -> tuple[str, ...]:
    return (only,) if only else MEASURES


def basis_of(turn: TurnRecord) -> str:
    """Return the kind of a turn's scores, which are estimated unless the judge gave them."""
    return ScoreBasis.JUDGED if turn.basis is ScoreBasis.JUDGED else ScoreBasis.ESTIMATED
