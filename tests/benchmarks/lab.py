"""Batches: how fully they use a server, how fast the understudy plays them, and the memory that they take."""

import asyncio
import json
import math
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import openai

from studio.backends.local.catalog import missing, store_in
from studio.lab.batches.header import header_for, side_of
from studio.lab.batches.runner import play_batch
from studio.lab.batches.spec import DEFAULT_SET, BatchSpec, QuestionSource
from studio.lab.batches.store import SavedBatch
from studio.project.storage.preferences import home
from studio.schema.profiles import Profile
from tests.benchmarks.figures import Figure
from tests.builders import ROOT, ScriptedActor, lenient_project, played, sample_case, served

CASE = "lantern-house"
# The delay in seconds, the concurrency and the target in percent. In the last, the processor is the limit.
SETTINGS = ((1.0, 8, 90), (0.25, 16, 95), (0.05, 32, 70))
INTERROGATIONS_A_WORKER = 2


@contextmanager
def slow_server(delay):
    command = [sys.executable, "-m", "tests.benchmarks.slow_server", str(delay)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            yield f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
        finally:
            server.terminate()


async def bare_rate(url, concurrency, each):
    """Calls a second of a loop that only streams the replies to one real prompt."""
    content, actor = sample_case(), ScriptedActor()
    await asyncio.to_thread(played, content, content.plans["the-knife"], actor)
    messages = [message._asdict() for message in actor.requests[0].messages]
    direct = openai.DefaultAsyncHttpxClient(trust_env=False)
    async with openai.AsyncOpenAI(base_url=url, api_key="none", http_client=direct) as client:

        async def work(calls):
            for _ in range(calls):
                stream = await client.chat.completions.create(model="slow", messages=messages, stream=True)
                assert "".join([c.choices[0].delta.content or "" async for c in stream if c.choices])

        await work(1)
        started = time.perf_counter()
        await asyncio.gather(*(work(each) for _ in range(concurrency)))
        return concurrency * each / (time.perf_counter() - started)


async def batch(url, source, runs, concurrency):
    """Its calls and seconds, from making its client to saving its last interrogation."""
    actor = Profile(name="slow", base_url=url, model="slow")
    side = side_of("Slow", lenient_project(), CASE, served(actor))
    # One suspect, so that every worker has as much to do, as in the bare loop.
    spec = BatchSpec(CASE, (source,), ("eleanor",), runs)
    with TemporaryDirectory() as folder, patch.dict(os.environ, SLEUTH_STUDIO_HOME=folder):
        saved = SavedBatch.create(ROOT, header_for(spec, [side]))
        started = time.perf_counter()
        progress = await play_batch(saved, [side], concurrency)
        elapsed = time.perf_counter() - started
    assert (progress.done, progress.failed) == (runs, 0)
    return progress.budget.made, elapsed


def throughput():
    """Each side makes one call first, so that neither is timed loading its libraries."""
    source = QuestionSource.of_set(DEFAULT_SET, sample_case())
    with slow_server(0) as url:
        _, seconds = asyncio.run(batch(url, QuestionSource.of_list("first", source.questions[:1]), 1, 1))
    yield Figure("A batch's first call, loading the dictionary and the client", seconds, "s")
    for delay, concurrency, target in SETTINGS:
        with slow_server(delay) as url:
            calls, seconds = asyncio.run(
                batch(url, source, concurrency * INTERROGATIONS_A_WORKER, concurrency)
            )
            bare = asyncio.run(bare_rate(url, concurrency, calls // concurrency))
        setting = f"{calls:,} calls of {delay:g} s, {concurrency} at once"
        what = f"Throughput beside a bare loop's {bare:.1f} a second: {setting}"
        yield Figure(what, 100 * calls / seconds / bare, "%", target, at_least=True)


def simulated(turns, with_models):
    """The whole command, in a process of its own: its turns, seconds and peak megabytes."""
    content = sample_case()
    sets = content.skills.question_sets
    a_run = len(content.suspects) * sum(len(questions.questions) for questions in sets.values())
    words = [f"--questions={name}" for name in sets] + [f"--runs={math.ceil(turns / a_run)}", "--json"]
    command = [sys.executable, "-m", "studio", "simulate", ROOT, f"--case={CASE}", *words]
    with TemporaryDirectory() as folder:
        if with_models:
            store_in(Path(folder)).symlink_to(store_in(home()))
        started = time.perf_counter()
        with subprocess.Popen(
            [*command, f"--models={'cached' if with_models else 'off'}"],
            env={**os.environ, "SLEUTH_STUDIO_HOME": folder},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            report = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
        elapsed = time.perf_counter() - started
    assert report["turns"] >= turns and not report["failed_runs"]
    return report["turns"], elapsed, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def understudy():
    has_models = not missing(sample_case().language, store_in(home()))
    for with_models in (False, True) if has_models else (False,):
        how = "with the text models" if with_models else "by rules"
        _, _, small_peak = simulated(1000, with_models)
        many, seconds, large_peak = simulated(10_000, with_models)
        yield Figure(f"Simulate {many:,} understudy turns, {how}", seconds, "s", 60)
        yield Figure(
            "Its peak memory, at most a tenth above a short batch's",
            large_peak,
            "MB",
            round(1.1 * small_peak),
        )


def figures():
    yield from throughput()
    yield from understudy()
