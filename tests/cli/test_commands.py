"""`new`, `check`, `prompt` and `test`, and the exit codes that all commands share."""

import os
import subprocess
import sys
import unicodedata

import pytest

from tests.project.small_case import ADA, BEN, CASE, FILES, MEMORY, PLAN, extended, replaced, write


def test_new_makes_a_clean_project_and_never_overwrites(run, tmp_path):
    made = run("new", tmp_path / "새 사건", "--json")
    assert made.code == 0 and "skills/tuning.yaml" in made.rows[0]["files"]
    assert run("check", tmp_path / "새 사건") == (0, "No problems\n", "")
    again = run("new", tmp_path / "새 사건")
    assert again.code == 1 and "already has a skills folder" in again.err


def test_new_where_a_file_is_in_the_way(run, root):
    failed = run("new", root / CASE)
    assert failed.code == 1 and "Cannot create" in failed.err


def test_check_lists_problems_and_only_errors_fail(run, root):
    write(root, extended(BEN, "colour: red"))
    assert run("check", root) == (
        0,
        f"{BEN}:3: warning: “colour” has no meaning here. [unknown-key]\n1 warning\n",
        "",
    )
    write(root, {BEN: ""})
    checked = run("check", root, "--json", "--models", "off")
    message = "The file is empty. Fill it in, or delete it."
    problem = {"code": "empty-file", "severity": "warning", "file": BEN, "line": 1, "message": message}
    assert (checked.code, checked.rows) == (0, [{"problems": [problem]}])


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# Later.\n", "---\n# Later.\n"])
@pytest.mark.parametrize(
    "name",
    [
        *(f"cases/mill/{folder}/new.yaml" for folder in ("plans", "suspects", "memories", "scenes", ".")),
        *(
            "cases/new/case.yaml",
            "cases/new/plans/a.yml",
            "skills/tuning.yaml",
            "skills/emotions/nervous.yaml",
        ),
    ],
)
def test_an_empty_file_is_one_warning_and_fails_nothing(run, root, name, text):
    write(root, {name: text})
    checked, tested = run("check", root), run("test", root)
    assert (checked.code, checked.out.splitlines()[1:]) == (0, ["1 warning"])
    assert (tested.code, tested.out.splitlines()[-1]) == (0, "1 of 1 plans passed.")
    assert tested.err.splitlines() == checked.out.splitlines()[:1]


@pytest.mark.parametrize(
    ("name", "code"), [("case.yaml", "no-case-file"), ("memories/flour.yaml", "unknown-reference")]
)
def test_a_file_that_is_needed_is_still_missed_when_it_is_empty(run, root, name, code):
    write(root, {f"cases/mill/{name}": ""})
    checked = run("check", root, "--json")
    assert (checked.code, checked.rows[0]["problems"][0]["code"]) == (1, code)


def test_prompt_gives_the_layers_highest_first_and_the_messages(run, root):
    words = ("prompt", root, "--case", "mill/", "--suspect", "ada", "--state", "nervous")
    assert run(*words, "--json").rows[0]["state"] == "NERVOUS"
    [record] = run(*words, "--memory", "flour", "--json").rows
    assert record["state"] == "AGGRESSIVE"
    layers = [(layer["name"], layer["priority"]) for layer in record["layers"]]
    assert layers == [("flour", 100), ("guilty-evasion", 10), ("AGGRESSIVE", 5), ("business-partner", 1)]
    assert [message["role"] for message in record["messages"]] == ["system", "user"]
    text = run(*words, "--memory", "flour").out
    assert all(message["content"] in text for message in record["messages"])


def test_names_may_be_typed_as_macos_stores_them(run, root):
    name = unicodedata.normalize("NFD", "김 집사")
    write(root, {f"cases/mill/suspects/{name}.yaml": FILES[BEN]})
    assert run("prompt", root, "--suspect", name).code == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("prompt --suspect adda", "no suspect “adda”. Did you mean “ada”?"),
        ("prompt --suspect ada --case inn", "no case “inn”"),
        ("prompt --suspect ada --memory flower", "Did you mean “flour”?"),
        ("prompt --suspect ada --state cross", "no state “cross”"),
        ("prompt", "--suspect"),
        ("play --plan sock", "Did you mean “sack”?"),
        ("play --plan sack --actor tiny", "add --base-url"),
        ("play --plan sack --actor tiny --base-url nowhere", "must start with http://"),
        ("play --plan sack --key-variable KEY", "goes with --base-url"),
        ("test --case inn", "no case “inn”"),
        ("check --models all", "--models"),
    ],
)
def test_wrong_usage_exits_2(run, root, words, cause):
    command, *options = words.split()
    refused = run(command, root, *options, "--json")
    assert (refused.code, refused.out) == (2, "")
    assert cause in refused.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chek", "."], "Did you mean “check”?"),
        (["--models", "off", "check", "."], "put “check” first"),
        (["check", "nowhere"], "is not a folder"),
        (["check", "."], "has no skills or cases folder"),
    ],
)
def test_a_wrong_command_or_folder_exits_2(run, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    refused = run(*words)
    assert refused.code == 2 and cause in refused.err


def test_one_of_several_cases_must_be_named(run, root):
    write(root, {"cases/inn/case.yaml": "title: Inn"})
    refused = run("prompt", root, "--suspect", "ada")
    assert refused.code == 2 and "inn, mill" in refused.err


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (ADA, "prompt --suspect ada"),
        (MEMORY, "prompt --suspect ada --memory flour"),
        (CASE, "prompt --suspect ada"),
        (PLAN, "play --plan sack"),
        (PLAN, "play --plan sack.yaml"),
    ],
)
@pytest.mark.parametrize("stored", [b"a: [", b"\xff"])
def test_naming_a_broken_file_is_an_error_and_not_wrong_usage(run, root, broken, words, stored):
    (root / broken).write_bytes(stored)
    command, *options = words.split()
    failed = run(command, root, *options)
    assert (failed.code, failed.out) == (1, "")
    assert failed.err.count(f"{broken}:1: error") == 1 and "has errors" in failed.err


def test_an_unknown_name_in_a_file_is_not_wrong_usage(run, root):
    write(root, {"skills/tuning.yaml": "settings: {default: {location: moon}}"})
    assert run("prompt", root, "--suspect", "ada").code == 1


def test_a_name_too_long_for_a_file_gives_no_traceback(run):
    failed = run("check", "x" * 5000)
    assert failed.code in (1, 2) and failed.err.startswith("sleuth-studio: xxx")


@pytest.mark.parametrize("words", ["prompt --suspect ada", "play --plan sack", "test"])
def test_a_project_with_errors_still_does_what_is_whole(run, root, words):
    command, *options = words.split()
    clean = run(command, root, *options, "--json")
    write(root, {"skills/broken.yaml": "["})
    hurt = run(command, root, *options, "--json")
    assert (clean.code, clean.err, hurt.code, hurt.rows) == (0, "", 1, clean.rows)
    assert hurt.err.startswith("skills/broken.yaml:1: error")


def test_test_reports_each_plan(run, root):
    assert run("test", root) == (0, f"ok   {PLAN}\n1 of 1 plans passed.\n", "")
    write(root, replaced(PLAN, "39", "40"))
    failed = run("test", root)
    assert failed.code == 1 and f"{PLAN}:8: Turn 2 with ada: expected suspicion 40, got 39." in failed.out


@pytest.mark.parametrize(
    "changes", [{PLAN: "steps: ["}, {CASE: ""}, {ADA: ""}, extended(PLAN, "  - {present: key}")]
)
def test_a_plan_that_cannot_be_played_has_failed(run, root, changes):
    tested = run("test", write(root, changes), "--case", "mill", "--json")
    [record] = tested.rows
    assert (tested.code, record["passed"], record["failed"], record["plans"][0]["plan"]) == (1, 0, 1, "sack")


def test_a_misspelt_expectation_does_not_pass_in_silence(run, root):
    tested = run("test", write(root, replaced(PLAN, "expect:", "expects:")))
    assert tested.code == 0 and "Did you mean “expect”?" in tested.err


def test_a_real_process_speaks_utf8_whatever_the_locale(root):
    words = [sys.executable, "-m", "studio", "play", root, "--suspect", "ben", "--json", "--models", "off"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(words, input="\ufeffCafé?\r\n".encode(), capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert '"question": "Café?"' in done.stdout.decode()
