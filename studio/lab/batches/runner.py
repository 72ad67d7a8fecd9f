"""Play a batch's jobs, several at once, and save each as it ends.

A batch plays the project as it was when it began, so the writer can go on editing.
"""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from studio.backends.factory import local_servers
from studio.backends.server.limiter import sharing_limits
from studio.backends.server.work_queue import queued_in
from studio.lab.batches.header import BatchHeader
from studio.lab.batches.jobs import Side, estimate, estimate_for, play_job
from studio.lab.batches.records import JobResult
from studio.lab.batches.spec import Job
from studio.lab.batches.store import SavedBatch
from studio.language.text import load_dictionary
from studio.schema.phrasing import counted
from studio.schema.terms import Language
from studio.support.calls import CallBudget, CallBudgetExceeded, capped
from studio.support.gc_pause import gc_slowed

MAX_CONCURRENCY = 256
DEFAULT_CONCURRENCY = 4

# So many in a row mean that the server is gone. The rest are kept for when it is back.
_MAX_FAILURES_IN_A_ROW = 25


@dataclass
class BatchProgress:
    total: int
    """The number of jobs. `done`, `resumed` and `failed` count jobs too."""
    planned_turns: int
    budget: CallBudget
    done: int = 0
    resumed: int = 0
    failed: int = 0
    turns: int = 0
    """The turns played since the batch was started or resumed."""
    position: int = 0
    """The turns done out of `planned_turns`. A job that has ended counts all its planned turns."""
    stopped_by: str = ""

    def __str__(self) -> str:
        calls, failed = self.budget.made, self.failed
        parts = (
            f"{self.done:,} of {self.total:,} played",
            counted(self.turns, "turn") * bool(self.turns),
            f"{failed:,} failed" * bool(failed),
            f"{calls:,} calls" * bool(calls),
        )
        return ", ".join(filter(None, parts))


def default_concurrency(sides: Sequence[Side]) -> int:
    """Return how many jobs to play at once by default."""
    # A model on this computer answers one call at a time, and would read each prompt again for every reply.
    if any(local_servers(side.model_set) for side in sides):
        return 1
    is_local = all(
        (side.model_set.actor.authored or side.model_set.actor.small) and not side.model_set.judge
        for side in sides
    )
    return 1 if is_local and not sides[0].detective else DEFAULT_CONCURRENCY


async def play_batch(
    batch: SavedBatch,
    sides: Sequence[Side],
    concurrency: int,
    max_calls: int | None = None,
    on_progress: Callable[[BatchProgress], object] = lambda progress: None,
) -> BatchProgress:
    """Play the jobs that the batch's file does not hold yet. Cancel the task to stop."""
    spec = batch.header.spec
    with batch.locked():
        done = await asyncio.to_thread(batch.drop_failed_jobs)
        planned = estimate(spec, sides).turns
        progress = BatchProgress(spec.total, planned, CallBudget(max_calls), len(done), len(done))
        each = [estimate_for(source, sides).turns for source, _ in spec.pairings]
        progress.position = sum(each[(number - 1) % len(each)] for number in done)
        on_progress(progress)
        await asyncio.to_thread(load_dictionary, sides[0].content.language)
        jobs = (job for job in spec.jobs() if job.number not in done)
        runner = _BatchRunner(batch, sides, jobs, progress, on_progress, _work_queue(batch.header, sides))
        with capped(progress.budget), sharing_limits(), gc_slowed():
            workers = [asyncio.create_task(runner.work()) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.wait(workers)
    if progress.done == progress.total:
        progress.stopped_by = ""
    return progress


def _work_queue(header: BatchHeader, sides: Sequence[Side]) -> asyncio.Semaphore:
    # The text models and the Korean analyser run outside the interpreter, so they can use other cores.
    is_korean = sides[0].content.language is Language.KOREAN
    is_parallel = is_korean or any(side.text_models for side in header.sides)
    return asyncio.Semaphore(max(os.cpu_count() or 1, 2) if is_parallel else 1)


@dataclass
class _BatchRunner:
    batch: SavedBatch
    sides: Sequence[Side]
    jobs: Iterator[Job]
    progress: BatchProgress
    on_progress: Callable[[BatchProgress], object]
    work_queue: asyncio.Semaphore
    reserved_calls: int = 0
    """The most calls that the jobs under way can make."""
    spent_calls: int = 0
    """The calls that finished jobs have made."""
    failures_in_a_row: int = 0
    job_ended: asyncio.Event = field(default_factory=asyncio.Event)
    next_job_lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def work(self) -> None:
        while taken := await self._next_job():
            job, calls = taken
            try:
                self._record(await self._play(job))
            except CallBudgetExceeded as error:
                self.progress.stopped_by = str(error)
            finally:
                self.reserved_calls -= calls
                self.job_ended.set()

    async def _play(self, job: Job) -> JobResult:
        progress, left = self.progress, estimate_for(job.source, self.sides).turns

        def on_turn() -> None:
            nonlocal left
            progress.turns += 1
            if left:  # A sweep may take more turns than were planned.
                left, progress.position = left - 1, progress.position + 1
            self.on_progress(progress)

        with queued_in(self.work_queue):
            result = await play_job(job, self.sides, self.batch.header.spec.seed, on_turn)
        progress.position += left
        return result

    async def _next_job(self) -> tuple[Job, int] | None:
        """Return the next job with the calls reserved for it, or None to stop."""
        # A job that the cap cuts short is lost, so near it they go one by one, and only if likely to end.
        progress, cap = self.progress, self.progress.budget.most
        async with self.next_job_lock:
            if (job := next(self.jobs, None)) is None:
                return None
            needs = estimate_for(job.source, self.sides)
            while (
                cap is not None
                and self.reserved_calls
                and self.spent_calls + self.reserved_calls + needs.most_calls > cap
            ):
                self.job_ended.clear()
                await self.job_ended.wait()
            if progress.stopped_by:
                return None
            if cap is not None and self.spent_calls + needs.calls > cap:
                progress.stopped_by = f"The next interrogation would pass the cap of {cap:,} calls."
                return None
            self.reserved_calls += needs.most_calls
            return job, needs.most_calls

    def _record(self, result: JobResult) -> None:
        progress = self.progress
        self.batch.add(result)
        self.spent_calls += sum(run.calls for run in result.runs)
        progress.done += 1
        progress.failed += result.has_failed
        is_server_failure = any(run.fault and run.calls for run in result.runs)
        self.failures_in_a_row = self.failures_in_a_row + 1 if is_server_failure else 0
        if self.failures_in_a_row >= _MAX_FAILURES_IN_A_ROW:
            progress.stopped_by = f"{self.failures_in_a_row} interrogations in a row have failed."
        self.on_progress(progress)
