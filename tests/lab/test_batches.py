"""Playing a batch: its cap, its concurrency, its failures, and going on after a stop."""

import asyncio
import threading
import time
from itertools import count

import pytest

from studio.lab.batches.jobs import estimate
from studio.lab.batches.runner import play_batch
from studio.lab.batches.store import SavedBatch, find_unfinished
from studio.lab.reports.results import results_of
from studio.schema.ports import ModelError
from studio.schema.problems import StudioError
from tests.builders import ScriptedActor, new_speech, served_speech, speech
from tests.fake_server import PROMPT_TOKENS, FakeServer
from tests.full_disk import full_disk
from tests.lab.batches import ROOT, created, finished, play, served, side


@pytest.fixture
def server():
    with FakeServer() as server:
        yield server


class BusyServer:
    """A server's rule that takes a moment over each reply, and refuses those beyond its room."""

    def __init__(self, room=1000):
        self.room, self.inside, self.peak, self.refused = room, 0, 0, 0
        self.lock = threading.Lock()

    def __call__(self, body):
        with self.lock:
            if self.inside == self.room:
                self.refused += 1
                return 429
            self.inside += 1
            self.peak = max(self.peak, self.inside)
        time.sleep(0.03)
        with self.lock:
            self.inside -= 1
        return served_speech(body)


def numbers(batch):
    return sorted(job.number for job in batch.job_results())


@pytest.mark.parametrize(
    ("reply", "stated"), [(served_speech, "calls"), (lambda body: "No.", "most_calls")], ids=["pass", "fail"]
)
def test_the_stated_calls_are_those_made(server, reply, stated):
    server.improvise(reply)
    sides = [served(server)]
    results = finished(*sides, runs=2)
    calls = getattr(estimate(results.header.spec, sides), stated)
    assert len(server.requests) == results.reports[0].calls == calls
    assert results.reports[0].prompt_tokens == calls * PROMPT_TOKENS


def test_each_call_has_its_own_seed_which_both_sides_and_a_rerun_share(server):
    server.improvise(served_speech)

    def seeds(*sides, seed):
        server.requests.clear()
        finished(*sides, runs=2, seed=seed)
        return [request["seed"] for request in server.requests]

    first = seeds(served(server), seed=1)
    assert len(set(first)) == 4
    assert seeds(served(server), served(server), seed=1) == first[:2] * 2 + first[2:] * 2
    assert not set(first) & set(seeds(served(server), seed=2))


@pytest.mark.parametrize("said", [None, "No.", 500, 429], ids=["passes", "is retried", "500", "429"])
@pytest.mark.parametrize("cap", [0, 5, 19])
def test_the_cap_is_never_passed(server, said, cap):
    server.improvise(lambda body: said or served_speech(body))
    sides = [served(server)]
    progress = play(created(sides, runs=20), sides, 4, max_calls=cap)
    assert cap - 2 < len(server.requests) == progress.budget.made <= cap
    assert f"cap of {cap} calls" in progress.stopped_by


def test_retries_under_a_cap_cost_one_interrogation_at_most(server):
    server.say("No.")
    sides = [served(server)]
    assert play(created(sides, runs=8), sides, 8, max_calls=20).done == 20 // 8


def test_a_cap_of_just_the_stated_calls_is_enough(server):
    server.improvise(served_speech)
    sides = [served(server)]
    progress = play(created(sides, runs=6), sides, 3, max_calls=12)
    assert (progress.done, progress.stopped_by) == (6, "")


def test_as_many_requests_go_at_once_as_were_asked_for_and_no_more(server):
    busy, together = BusyServer(), threading.Barrier(3, timeout=10)

    def first_three_together(body):
        if any(body is request for request in server.requests[:3]):
            together.wait()
        return busy(body)

    server.improvise(first_three_together)
    sides = [served(server)]
    progress = play(created(sides, runs=9), sides, 3)
    assert (busy.peak, progress.done, progress.failed) == (3, 9, 0)


def test_a_busy_server_is_given_longer_each_time_and_the_batch_ends_whole(server, pauses):
    for _ in range(6):
        server.fail(429)
    server.improvise(served_speech)
    results = finished(served(server), runs=2)
    assert results.is_finished and not results.reports[0].faults
    assert all(any(0.75 * wait <= pause <= wait for pause in pauses) for wait in (1, 2, 4, 8, 16, 32))


def test_the_wait_that_a_server_asks_of_one_turn_holds_for_the_next(server, pauses):
    server.fail(429, retry_after="50")
    server.improvise(served_speech)
    finished(served(server))
    # The tests' pauses take no time, so the wait is still due when the second question is asked.
    assert pauses == pytest.approx([50] * len(server.requests), abs=10)


def test_a_server_with_little_room_fails_no_run(server):
    server.improvise(busy := BusyServer(room=2))
    sides = [served(server)]
    progress = play(created(sides, runs=12), sides, 12)
    assert (progress.done, progress.failed) == (12, 0)
    assert 0 < busy.refused < 60


def test_a_server_that_is_always_busy_is_given_up_on(server):
    server.fail(429)
    (error,) = finished(served(server)).reports[0].faults
    assert "tried 8 times" in error


def test_one_failed_run_is_counted_and_the_rest_are_played():
    actor = ScriptedActor(*[new_speech] * 3, ModelError("Cut off at \ud83d."), new_speech)
    results = finished(side(actor), runs=4)
    (report,) = results.reports
    assert (results.is_finished, report.runs, report.turns, report.faults) == (
        True,
        4,
        6,
        {"Cut off at ?.": 1},
    )


def test_a_server_that_is_gone_stops_the_batch_and_its_failures_are_played_again(server):
    is_up, calls = False, count()
    server.improvise(lambda body: served_speech(body) if is_up or next(calls) < 2 else 404)
    sides = [served(server)]
    batch = created(sides, runs=28)
    progress = play(batch, sides)
    assert (progress.done, progress.failed) == (26, 25) and "in a row" in progress.stopped_by
    is_up = True
    progress = play(batch, sides, 4)
    assert (progress.resumed, progress.failed, numbers(batch)) == (1, 0, list(range(1, 29)))


@pytest.mark.parametrize("lost", [1, 2, 200, "half a letter"])
def test_a_torn_last_line_costs_only_its_own_run(lost):
    actor = ScriptedActor(lambda request: speech(opening="Flour 밀", take=request.script.turn))
    batch = finished(side(actor), runs=3).batch
    stored = batch.path.read_bytes()
    batch.path.write_bytes(stored[: stored.rindex("밀".encode()) + 1 if lost == "half a letter" else -lost])
    actor.requests.clear()
    play(find_unfinished(ROOT, batch.header), [side(actor)])
    assert len(actor.requests) == (0 if lost == 1 else 2)
    assert numbers(batch) == [1, 2, 3] and batch.is_finished


def test_a_batch_that_is_stopped_keeps_its_runs_and_no_other_may_play_it_meanwhile():
    sides = [side(ScriptedActor())]
    batch = created(sides, runs=10)

    async def stop_after_three():
        playing = asyncio.create_task(
            play_batch(batch, sides, 1, on_progress=lambda progress: progress.done == 3 and playing.cancel())
        )
        await asyncio.sleep(0)
        with pytest.raises(StudioError, match="another window or command"):
            await play_batch(SavedBatch.open(batch.path), sides, 1)
        await asyncio.wait([playing])

    asyncio.run(stop_after_three())
    assert numbers(batch) == [1, 2, 3] and not results_of(batch).is_finished
    assert play(batch, sides).resumed == 3


def test_only_the_latest_batch_of_the_same_texts_and_spec_is_resumed():
    left = created([side()], runs=2)
    for other in (created([side(name="Ida")], runs=2), created([side()], runs=2, seed=1)):
        other.delete()
        assert find_unfinished(ROOT, other.header) is None
    assert find_unfinished(ROOT, left.header).path == left.path
    finished(side(), runs=2)
    assert find_unfinished(ROOT, left.header) is None


def test_a_full_disk_leaves_no_half_batch_and_costs_no_finished_run(studio_home):
    sides = [side(ScriptedActor())]
    with full_disk(room=50), pytest.raises(StudioError, match="No space"):
        created(sides)
    assert [path for path in studio_home.rglob("*") if path.is_file()] == []

    batch = finished(*sides, runs=3).batch
    before = batch.path.read_bytes()
    for write in (batch.drop_failed_jobs, lambda: batch.add(next(batch.job_results()))):
        with full_disk(room=50), pytest.raises(StudioError, match="No space"):
            write()
    assert {path.suffix for path in batch.path.parent.iterdir()} <= {".jsonl", ".lock"}
    assert batch.path.read_bytes() == before


def test_progress_moves_with_each_turn_and_goes_on_from_what_was_played():
    sides, seen = [side(ScriptedActor())], []
    batch = created(sides, runs=3)
    for _ in range(2):
        asyncio.run(
            play_batch(
                batch, sides, 2, on_progress=lambda one: seen.append((one.position, one.planned_turns))
            )
        )
        assert list(dict.fromkeys(seen)) == [(turn, 6) for turn in range(seen[0][0], 7)]
        first, seen[:] = seen[0][0], []
        batch.path.write_bytes(b"".join(batch.path.read_bytes().splitlines(True)[:2]))
    assert first == 2
