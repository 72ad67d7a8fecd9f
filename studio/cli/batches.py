"""Play a batch and report on it, for `simulate` and `compare`."""

import asyncio
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from studio.cli.output import complain, say, say_json
from studio.cli.report_text import results_text
from studio.lab.batches.estimate import estimate, estimate_for
from studio.lab.batches.header import header_for
from studio.lab.batches.jobs import Side
from studio.lab.batches.runner import BatchProgress, default_concurrency, play_batch
from studio.lab.batches.spec import BatchSpec
from studio.lab.batches.store import SavedBatch, find_unfinished
from studio.lab.reports.exports import export
from studio.lab.reports.json_output import results_record
from studio.lab.reports.results import Results, check_comparable, results_of
from studio.schema.problems import UsageError


def play_and_report(
    arguments: Namespace, spec: BatchSpec, sides: Sequence[Side], baseline: SavedBatch | None = None
) -> Results | None:
    """Play or resume a batch, and show its results. A dry run shows only the estimate, and returns None."""
    header, planned = header_for(spec, sides), estimate(spec, sides)
    if baseline:
        check_comparable(header, baseline.header)
    if arguments.dry_run:
        if arguments.json:
            say_json(planned._asdict())
        else:
            say(planned)
        return None
    complain(planned)
    if arguments.max_calls is not None:
        calls = max(estimate_for(source, sides).calls for source in spec.sources)
        if calls > arguments.max_calls:
            raise UsageError(f"One run needs about {calls:,} calls, so --max-calls must be at least that.")
    unfinished = None if arguments.fresh else find_unfinished(arguments.project, header)
    batch = unfinished or SavedBatch.create(arguments.project, header)
    concurrency = arguments.concurrency or default_concurrency(sides)
    again = "The same command goes on from here."
    try:
        with closing(_ProgressLine()) as line:
            progress = asyncio.run(play_batch(batch, sides, concurrency, arguments.max_calls, line.show))
    except KeyboardInterrupt:
        complain(f"Stopped. {again}")
        raise
    if progress.stopped_by:
        is_stuck = progress.done == progress.resumed
        complain(f"{progress.stopped_by} {'Raise --max-calls to go on.' if is_stuck else again}")
    return show_results(arguments, results_of(batch, baseline))


def show_results(arguments: Namespace, results: Results) -> Results:
    try:
        if arguments.json:
            say_json(results_record(results, arguments.dimension))
            for cause, count in sum((side.faults for side in results.own_reports), Counter[str]()).items():
                complain(f"{count:,} × {cause}")
        else:
            say(results_text(results, arguments.dimension))
    finally:  # Whoever reads the output may have left, as `head` does.
        for path in arguments.out:
            export(results, path, arguments.dimension)
    return results


class _ProgressLine:
    """Shows progress. A terminal's line is rewritten each turn; a log gets the first turn and each tenth."""

    def __init__(self) -> None:
        self._is_open = False
        self._tenths = -1

    def show(self, progress: BatchProgress) -> None:
        if not progress.turns and progress.done == progress.resumed:
            if progress.resumed:
                complain(
                    f"Going on with the same batch: {progress.resumed:,} are played. --fresh starts anew."
                )
        elif sys.stderr.isatty():
            print(f"\r{progress}", end="", file=sys.stderr, flush=True)
            self._is_open = True
        elif (tenths := 10 * progress.position // max(progress.planned_turns, 1)) > self._tenths:
            self._tenths = tenths
            complain(progress)

    def close(self) -> None:
        if self._is_open:
            complain("")
