"""`solve` on the command line."""

import json

import pytest

from tests.builders import ALIBI, DEBT, small_project


@pytest.fixture
def project(tmp_path):
    def project(**keys):
        for name, file in small_project(**keys).files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(file.text, encoding="utf-8")
        return tmp_path

    return project


@pytest.fixture
def solve(run):
    return lambda root, *words: run("solve", root, "--models", "off", *words)


def test_each_plan_in_the_json_plays_as_a_file(project, solve, run, tmp_path):
    secrets = [
        {**DEBT, "unlock": {"broken": ["alibi"], "min_suspicion": 40, "max_suspicion": 44}},
        {**DEBT, "id": "calm", "unlock": {"max_suspicion": 3, "prompted_by": ["neutral_question"]}},
        {**DEBT, "id": "talk", "unlock": {"topics": ["alibi"]}},
    ]
    root = project(testimony=[ALIBI], secrets=secrets, temper={"start": 9})
    solved = solve(root, "--case", "mill", "--json")
    (report,) = solved.rows
    assert (solved.code, report["solvable"], report["proof"]["listed"]) == (0, True, False)
    assert [(s["suspect"], s["id"]) for s in report["secrets"]] == [("ada", s["id"]) for s in secrets]
    assert report["secrets"][1]["plan"]["steps"][0]["topic"] == ""
    for secret in report["secrets"]:
        assert "start" not in secret["plan"]
        (tmp_path / "plan.json").write_text(json.dumps(secret["plan"]), encoding="utf-8")
        played = run("play", root, "--plan", tmp_path / "plan.json", "--json")
        assert (played.code, played.err) == (0, "")
        assert secret["id"] in played.rows[-1]["unlocked"]


def test_an_unsolvable_case_is_a_finding_and_no_error(project, solve):
    root = project(secrets=[{**DEBT, "unlock": {"evidence": ["key"]}}])
    solved = solve(root, "--json")
    assert (solved.code, solved.rows[0]["solvable"], solved.rows[0]["secrets"][0]["plan"]) == (0, False, None)
    said = solve(root).out
    assert "cases/mill/suspects/ada.yaml:" in said
    assert said.splitlines()[-1].startswith("Unsolvable")


def test_the_text_lists_each_turn(project, solve):
    said = solve(project(testimony=[ALIBI], secrets=[{**DEBT, "unlock": {"topics": ["alibi"]}}])).out
    assert "ada.debt: 1 turn, the shortest\n  1. To ada: “Where were you last night?” → debt\n" in said


def test_at_the_budget_solvable_is_null(project, solve):
    solved = solve(project(secrets=[{**DEBT, "unlock": {"min_suspicion": 90}}]), "--budget", 1, "--json")
    assert (solved.code, solved.rows[0]["solvable"]) == (0, None)


def test_errors_in_the_project_give_1_and_the_rest_is_still_solved(project, solve):
    solved = solve(project(secrets=[DEBT], files={"cases/mill/suspects/bram.yaml": "name: ["}), "--json")
    assert solved.code == 1
    assert "bram.yaml" in solved.err
    assert solved.rows[0]["secrets"][0]["turns"] == 1


@pytest.mark.parametrize("words", [("--case", "nowhere"), ("--budget", "0"), ("--budget", "many")])
def test_wrong_usage_gives_2(project, solve, words):
    solved = solve(project(), *words)
    assert (solved.code, solved.out) == (2, "")
    assert words[1] in solved.err
