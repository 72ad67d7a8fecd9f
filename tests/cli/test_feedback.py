"""`feedback`, and `evaluate replies` on a writer's marks."""

import json

import pytest

from tests.builders import ScriptedJudge, model_set, speech

RATINGS = """\
suspectId,date,believability,consistency,naturalness,engagement
ada,01/02/2025,5,5,4,5
ben,03/02/2025,2,3,2,3
"""
CONFESSES = {"case": "mill", "suspect": "ada", "state": "COOPERATIVE", "question": "Well?", "authored": True}


@pytest.fixture
def ratings(tmp_path):
    (tmp_path / "game.csv").write_text(RATINGS)
    return tmp_path / "game.csv"


@pytest.fixture
def evaluate(run, tmp_path):
    def evaluate(rows, *flags):
        (tmp_path / "marks.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return run("evaluate", "replies", tmp_path / "marks.jsonl", "--models", "off", *flags)

    return evaluate


def test_with_no_ratings_it_says_what_to_do_and_writes_nothing(run, root):
    assert "--import FILE" in run("feedback", root).out
    report = run("feedback", root, "--json").rows[0]
    assert (report["ratings"], report["satisfaction"], report["suspects"]) == (0, None, [])
    assert not (root / "feedback").exists()


def test_ratings_are_imported_and_summed_up(run, root, ratings):
    refused = run("feedback", root, "--import", ratings)
    assert (refused.code, refused.out) == (1, "")
    assert (
        "game.csv:2: “01/02/2025” may be 2025-02-01 or 2025-01-02. Say which with --date-order" in refused.err
    )

    out = run("feedback", root, "--import", ratings, "--date-order", "dmy").out
    assert out.startswith("Imported 2 ratings.\n")
    assert "Ben Orr 1 2.50* 2.00* 3.00* 2.00 3.00*" in " ".join(out.split())
    assert out.endswith("Satisfaction under 3: Ben Orr 2.50.\n")

    report = run("feedback", root, "--json", "--threshold", "4.8").rows[0]
    assert [(one["suspect"], one["satisfaction"]) for one in report["below_threshold"]] == [
        ("ben", 2.5),
        ("ada", 4.75),
    ]
    assert report["targets"] == {"satisfaction": 4, "believability": 4, "consistency": 4.2, "engagement": 4.5}
    later = run("feedback", root, "--json", "--from", "2025-02-03").rows[0]
    assert ([day["date"] for day in later["dates"]], later["earlier"]) == (["2025-02-03"], 1)


@pytest.mark.parametrize(
    "flags",
    [("--from", "01/02/2025"), ("--threshold", "nan"), ("--threshold", "60"), ("--date-order", "dmy")],
)
def test_wrong_usage_is_refused(run, root, flags):
    result = run("feedback", root, *flags)
    assert (result.code, flags[0] in result.err) == (2, True)


def test_a_mark_is_evaluated_as_its_suspect_where_the_project_is_given(evaluate, root):
    rows = [{**CONFESSES, "reply": "I pushed the door.", "good": True, "passed": True}]
    alone, own = evaluate(rows, "--json"), evaluate(rows, "--json", "--project", root)
    assert (alone.rows[0]["predictions"], alone.rows[0]["stand_ins"]) == ([True], [1])
    assert "Add --project" in alone.err
    assert (own.rows[0]["predictions"], own.rows[0]["stand_ins"], own.err) == ([False], [], "")
    assert evaluate(rows, "--project", root).out.splitlines()[-3:-1] == [
        "Only checked, now: 0.0% agreement (0 of 1), kappa 0.00. "
        "The target of 85% is not met, on few marks. Rows in dispute: 1.",
        "Only checked, when marked: 100.0% agreement (1 of 1), no kappa yet. "
        "The target of 85% is met, on few marks.",
    ]


def test_a_mark_outlives_its_suspect(evaluate, root):
    result = evaluate(
        [{**CONFESSES, "suspect": "gone", "archetype": "own", "reply": "Hm."}], "--project", root
    )
    assert result.code == 0
    assert "Row 1 is evaluated with a stand-in for its suspect. There is no suspect “gone”" in result.err


def test_judged_and_unjudged_verdicts_are_reported_apart(evaluate, monkeypatch):
    judged = model_set(judge=ScriptedJudge((10, 10, 10, 10)))
    monkeypatch.setattr("studio.cli.commands.evaluate.chosen_model_set", lambda *_: judged)
    rows = [{"reply": speech(opening="Of course"), "good": True}, {"reply": "TODO", "good": False}]
    report = evaluate(rows, "--json").rows[0]
    now = report["agreement"]["now"]
    assert (report["judged"], report["agreement"]["target"]) == ([True, False], 0.85)
    assert {name: (one["met"], one["disagreements"]) for name, one in now.items()} == {
        "judged": (False, [1]),
        "checked": (True, []),
    }
    assert "50.0%" not in evaluate(rows).out
