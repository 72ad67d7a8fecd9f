"""Play a batch's jobs, several at once, and save each as it ends."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from studio.backends.server.limiter import sharing_limits
from studio.lab.batches.estimate import estimate, estimate_for
from studio.lab.batches.jobs import Side, play_job
from studio.lab.batches.progress import BatchProgress
from studio.lab.batches.records import JobResult
from studio.lab.batches.spec import Job
from studio.lab.batches.store import SavedBatch
from studio.language.text import load_dictionary
from studio.support.calls import CallBudget, CallBudgetExceeded, capped

MAX_CONCURRENCY = 256
USUAL_CONCURRENCY = 4

# So many in a row mean that the server is gone. The rest are kept for when it is back.
_MOST_FAILURES_IN_A_ROW = 25


def usual_concurrency(sides: Sequence[Side]) -> int:
    """Only a server gains by it. The built-in model would read each prompt again for every reply."""
    is_local = all(
        (side.model_set.actor.authored or side.model_set.actor.small) and not side.model_set.judge
        for side in sides
    )
    return 1 if is_local and not sides[0].voice else USUAL_CONCURRENCY


async def play_batch(
    batch: SavedBatch,
    sides: Sequence[Side],
    concurrency: int,
    max_calls: int | None = None,
    on_progress: Callable[[BatchProgress], object] = lambda progress: None,
) -> BatchProgress:
    """It goes on from what the batch's file holds. To stop it, cancel it."""
    recipe = batch.heading.recipe
    with batch.held():
        done = await asyncio.to_thread(batch.tidy)
        planned = estimate(recipe, sides).turns
        progress = BatchProgress(recipe.total, planned, CallBudget(max_calls), len(done), len(done))
        each = [estimate_for(source, sides).turns for source, _ in recipe.pairings]
        progress.position = sum(each[(number - 1) % len(each)] for number in done)
        on_progress(progress)
        await asyncio.to_thread(load_dictionary, sides[0].content.language)
        crew = _BatchRunner(
            batch, sides, (job for job in recipe.jobs() if job.number not in done), progress, on_progress
        )
        with capped(progress.budget), sharing_limits():
            workers = [asyncio.create_task(crew.work()) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.wait(workers)
    if progress.done == progress.total:
        progress.stopped_by = ""
    return progress


@dataclass
class _BatchRunner:
    batch: SavedBatch
    sides: Sequence[Side]
    jobs: Iterator[Job]
    progress: BatchProgress
    on_progress: Callable[[BatchProgress], object]
    promised: int = 0
    """The most calls that the jobs under way can make."""
    spent: int = 0
    """Those that finished jobs have made."""
    failures_in_a_row: int = 0
    one_ended: asyncio.Event = field(default_factory=asyncio.Event)
    choosing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def work(self) -> None:
        while taken := await self._take():
            job, calls = taken
            try:
                self._keep(await self._play(job))
            except CallBudgetExceeded as fault:
                self.progress.stopped_by = str(fault)
            finally:
                self.promised -= calls
                self.one_ended.set()

    async def _play(self, job: Job) -> JobResult:
        progress, left = self.progress, estimate_for(job.source, self.sides).turns

        def on_turn() -> None:
            nonlocal left
            progress.turns += 1
            if left:  # A sweep may take more turns than were planned.
                left, progress.position = left - 1, progress.position + 1
            self.on_progress(progress)

        played = await play_job(job, self.sides, self.batch.heading.recipe.seed, on_turn)
        progress.position += left
        return played

    async def _take(self) -> tuple[Job, int] | None:
        """A job that the cap cuts short is lost, so near it they go one by one, and only if likely to end."""
        progress, cap = self.progress, self.progress.budget.most
        async with self.choosing:
            if (job := next(self.jobs, None)) is None:
                return None
            needs = estimate_for(job.source, self.sides)
            while cap is not None and self.promised and self.spent + self.promised + needs.most_calls > cap:
                self.one_ended.clear()
                await self.one_ended.wait()
            if progress.stopped_by:
                return None
            if cap is not None and self.spent + needs.calls > cap:
                progress.stopped_by = f"The next interrogation would pass the cap of {cap:,} calls."
                return None
            self.promised += needs.most_calls
            return job, needs.most_calls

    def _keep(self, played: JobResult) -> None:
        progress = self.progress
        self.batch.add(played)
        self.spent += sum(run.calls for run in played.runs)
        progress.done += 1
        progress.failed += played.has_failed
        is_servers = any(run.fault and run.calls for run in played.runs)
        self.failures_in_a_row = self.failures_in_a_row + 1 if is_servers else 0
        if self.failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            progress.stopped_by = f"{self.failures_in_a_row} interrogations in a row have failed."
        self.on_progress(progress)
