"""`simulate` and `compare`, as a designer uses them."""

import json
import random
import subprocess
import sys
import threading

import pytest

from tests.builders import ROOT, full_answers, speech
from tests.fake_server import FakeServer
from tests.project import small_case
from tests.project.small_case import ADA, BEN, CASE, replaced

VALIDATOR = "skills/validator/validator.yaml"
ANY_WORDS = {VALIDATOR: "type: validator\nretries: 0\nchecks: {vocabulary: {mode: off}}\n"}
WEATHER = "What is the weather like?"
FULL_ANSWER = f"testimony: {json.dumps(full_answers(WEATHER))}"
LEAKING = replaced(ADA, "I was at the inn all evening.", "I was at the inn, and I pushed him.")


@pytest.fixture
def server():
    with FakeServer() as server:
        yield server


@pytest.fixture
def simulate(run, root):
    return lambda *words: run("simulate", root, "--models", "off", *words)


@pytest.fixture
def compare(run, root):
    return lambda other, *words: run("compare", root, other, "--models", "off", *words)


@pytest.fixture
def questions(tmp_path):
    (tmp_path / "질문.csv").write_text(f"question\n{WEATHER}\n", encoding="utf-8")
    return tmp_path / "질문.csv"


def saved(home):
    return list(home.glob("batches/*/*.jsonl"))


def test_simulate_gives_the_promised_keys_and_plays_a_plan_as_play_does(simulate, run, root):
    done = simulate("--case", "mill", "--runs", 3, "--plan", root / small_case.PLAN, "--seed", 4, "--json")
    (record,) = done.rows
    assert done.code == 0 and done.err.startswith("3 interrogations and 6 turns")
    assert [record[key] for key in ("runs", "turns", "pass_rate", "leak_rate")] == [3, 6, 1, 0]
    played = run("play", root, "--plan", "sack", "--json").rows
    assert record["suspicion"] == {"sack": {"ada": [turn["suspicion"] for turn in played]}}


def test_every_suspect_meets_every_source(simulate, questions):
    sources = "--questions", questions, "--questions", "leading", "--detective", "breaker", "--turns", 3
    (record,) = simulate(*sources, "--json").rows
    assert (record["runs"], record["turns"]) == (6, 2 * (1 + 12 + 3))
    assert set(record["suspicion"]) == {"질문.csv", "leading", "breaker"}


def test_the_text_opens_on_the_worst_and_one_dimension_hides_the_others(simulate):
    whole, one = simulate("--plan", "sack").out, simulate("--plan", "sack", "--dimension", "natural").out
    assert whole.index("Among the worst") < whole.index("Quality, estimated") < whole.index("Never reached")
    assert "  Character " in whole and "  Character " not in one and "  Natural " in one


def test_a_korean_case_is_swept_in_korean(simulate, root):
    small_case.write(root, replaced(CASE, "title:", "language: ko\ntitle:"))
    done = simulate("--sweep", 1, "--suspect", "ben")
    _, question, *replies = done.out.splitlines()[:9]
    assert done.code == 0 and not any(line.isascii() for line in (question, *replies))
    assert [line.split()[0][0] for line in replies] == list("CNDADNC")


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ((), 0),
        (("--gate",), 1),
        (("--gate", "--dimension", "character"), 1),
        (("--gate", "--dimension", "natural"), 0),
    ],
)
def test_the_gate_shuts_below_a_target(simulate, root, flags, code):
    targets = "{character: 100, emotional: 0, information: 0, natural: 0, overall: 0}"
    small_case.write(root, {VALIDATOR: f"type: validator\ntargets: {targets}\n"})
    done = simulate("--plan", "sack", *flags)
    assert (done.code, "Below target, as estimated: character." in done.err) == (code, bool(code))


def test_a_dry_run_calls_nothing_and_saves_nothing(simulate, server, studio_home):
    flags = "--plan", "sack", "--runs", 5, "--actor", "fake", "--base-url", server.url, "--dry-run"
    assert simulate(*flags, "--json").rows == [{"runs": 5, "turns": 10, "calls": 10, "most_calls": 40}]
    assert "about 10 calls" in simulate(*flags).out
    assert not server.requests and not saved(studio_home)


def test_a_capped_batch_goes_on_under_the_same_command(simulate, root, server, questions):
    small_case.write(root, ANY_WORDS)
    server.say(speech())
    flags = "--questions", questions, "--runs", 3, "--actor", "fake", "--base-url", server.url, "--json"
    first, second = simulate(*flags, "--max-calls", 4), simulate(*flags, "--max-calls", 4)
    assert [(done.code, done.rows[0]["runs"]) for done in (first, second)] == [(1, 4), (0, 6)]
    assert len(server.requests) == 6
    assert simulate(*flags, "--max-calls", 0).code == 2


def test_a_failed_call_exits_with_1_and_is_no_baseline(simulate, server):
    server.fail(404, "No such model.")
    done = simulate("--plan", "sack", "--runs", 2, "--actor", "fake", "--base-url", server.url, "--json")
    assert (done.code, done.rows[0]["failed_runs"], done.rows[0]["pass_rate"]) == (1, 2, None)
    assert "2 × The server" in done.err
    assert "has been finished yet" in simulate("--compare-to", "last").err


def test_no_finished_run_is_played_again_after_a_kill(simulate, root, server, questions):
    small_case.write(root, ANY_WORDS)
    reached, stopped = threading.Event(), threading.Event()

    def hang_on_the_fourth(body):
        if len(server.requests) == 4:
            reached.set()
            stopped.wait(60)
        return speech()

    server.improvise(hang_on_the_fourth)
    flags = "--questions", questions, "--runs=3", "--concurrency=1", "--actor=fake", "--base-url", server.url
    command = [sys.executable, "-m", "studio", "simulate", root, "--models=off", *flags]
    with subprocess.Popen(command, cwd=ROOT) as process:
        reached.wait(60)
        process.kill()
    stopped.set()
    done = simulate(*flags, "--json")
    seeds = [request["seed"] for request in server.requests]
    assert (done.code, done.rows[0]["runs"]) == (0, 6) and "3 are played" in done.err
    assert (len(seeds), len(set(seeds)), seeds[3]) == (7, 6, seeds[4])


def test_a_project_against_itself_has_no_winner(compare, root):
    done = compare(root, "--case", "mill", "--plan", "sack", "--json")
    assert (done.code, done.rows[0]["winner"], done.rows[0]["pairs"]) == (0, None, 50)


def test_a_planted_regression_is_found_through_a_noisy_model(run, root, server, questions, tmp_path):
    """The model slips one time in ten, and half the time once its prompt has the planted line."""
    small_case.write(root, ANY_WORDS | small_case.extended(BEN, FULL_ANSWER))
    planted = small_case.extended(BEN, f"{FULL_ANSWER}\nbio: You mumble.")
    worse, rng = small_case.write(tmp_path / "worse", ANY_WORDS | planted), random.Random(1)
    server.improvise(
        lambda body: "Mm." if rng.random() < (0.5 if "mumble" in str(body) else 0.1) else speech()
    )
    flags = (
        "--suspect=ben",
        "--questions",
        questions,
        "--actor=fake",
        "--base-url",
        server.url,
        "--concurrency=1",
    )
    done = run("compare", worse, root, "--models=off", "--json", *flags)
    score = done.rows[0]["differences"]["score"]
    assert (done.code, done.rows[0]["winner"]) == (0, "b")
    assert 0 < score["low"] < (0.5 - 0.1) * (70 - 30) < score["high"]


def test_a_leak_planted_in_an_authored_line_loses(compare, root, tmp_path):
    done = compare(small_case.write(tmp_path / "leaky", LEAKING), "--plan", "sack", "--runs", 3)
    assert done.code == 0 and f"A is better: {root}." in done.out


def test_two_actors_are_compared_and_a_key_goes_only_to_its_own_server(
    compare, root, server, questions, monkeypatch
):
    small_case.write(root, ANY_WORDS | small_case.extended(BEN, FULL_ANSWER))
    monkeypatch.setenv("FAKE_KEY", "sesame")
    server.say("No.")
    with FakeServer() as second:
        second.say(speech())
        a = "--suspect=ben", "--actor=terse", "--base-url", server.url, "--key-variable=FAKE_KEY"
        done = compare(
            root, "--questions", questions, "--runs=2", *a, "--actor-b=full", "--base-url-b", second.url
        )
    assert "B is better: full." in done.out
    assert "sesame" in str(server.headers) and "sesame" not in str(second.headers)


def test_a_suspect_that_one_project_lacks_is_left_out_or_refused(compare, tmp_path, questions):
    other, flags = small_case.write(tmp_path / "other", {BEN: None}), ("--questions", questions, "--runs=2")
    done = compare(other, *flags, "--json")
    assert (done.code, done.rows[0]["pairs"]) == (0, 2) and "only one project has them: ben" in done.err
    assert compare(other, *flags, "--suspect=ben").code == 2


@pytest.mark.parametrize("given", ["last", "its file", "export.json", "output.json"])
def test_a_batch_is_set_against_a_saved_one_with_that_ones_questions(simulate, root, tmp_path, given):
    first = simulate("--plan", "sack", "--runs", 3, "--json", "--out", tmp_path / "export.json")
    (tmp_path / "output.json").write_text(first.out, encoding="utf-8")
    small_case.write(root, LEAKING)
    earlier = {"last": "last", "its file": first.rows[0]["file"]}.get(given, tmp_path / given)
    (record,) = simulate("--compare-to", earlier, "--json").rows
    assert (record["winner"], record["pairs"], record["a"]["leak_rate"], record["leak_rate"]) == (
        "a",
        3,
        0,
        0.5,
    )


def test_a_suspect_who_is_gone_since_the_saved_batch_is_left_out(simulate, root, questions):
    simulate("--questions", questions)
    (root / BEN).unlink()
    done = simulate("--compare-to", "last", "--json")
    assert (done.code, done.rows[0]["pairs"]) == (0, 1) and "no longer has them: ben" in done.err


def test_a_saved_batch_is_reported_and_exported_without_playing(simulate, tmp_path, studio_home):
    first = simulate("--plan", "sack", "--json")
    pages = [tmp_path / "new folder" / f"report.{suffix}" for suffix in ("html", "CSV", "json")]
    again = simulate("--report", "last", "--json", *(f"--out={page}" for page in pages))
    assert again.rows == first.rows and len(saved(studio_home)) == 1
    assert all("Is this flour?" in page.read_text(encoding="utf-8") for page in pages)
    assert json.loads(pages[2].read_bytes())["turns"] == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--runs 0", "from 1 to"),
        ("--concurrency 1000", "from 1 to 256"),
        ("--questions standrd", "Did you mean “standard”"),
        ("--suspect adda", "Did you mean “ada”"),
        ("--plan sack --plan sack", "Two sources"),
        ("--detective-model fake", "goes with --detective"),
        ("--compare-to nothing.json", "is not a file"),
        ("--report last --runs 2", "cannot go with --runs"),
        ("--out report.pdf", "must end in"),
        ("--out 질문.csv/report.html", "cannot be written"),
        ("--questions 질문.csv --out ./질문.csv", "holds the questions"),
    ],
)
def test_wrong_usage_exits_with_2_before_anything_is_played(
    simulate, questions, monkeypatch, studio_home, flags, message
):
    monkeypatch.chdir(questions.parent)
    done = simulate("--json", *flags.split())
    assert (done.code, done.out, saved(studio_home)) == (2, "", []) and message in done.err


def test_an_error_in_the_project_exits_with_1_and_the_rest_is_played(simulate, root, questions):
    small_case.write(root, {BEN: "name: [Ben"})
    done = simulate("--questions", questions, "--json")
    assert (done.code, done.rows[0]["runs"]) == (1, 1) and "ben.yaml:1" in done.err


@pytest.mark.parametrize("at_terminal", [True, False])
def test_progress_is_shown_from_the_first_turn(simulate, monkeypatch, at_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: at_terminal)
    shown = simulate("--suspect", "ada", "--detective", "good-cop", "--turns", 30).err.splitlines()[1:]
    turns = [int(line.split()[4]) for line in shown if line.startswith("0 of 1 played")]
    assert turns == (list(range(1, 31)) if at_terminal else [1, *range(3, 31, 3)])
