"""`evaluate talks`, and a chat model as the reader."""

import json

import pytest

from tests.builders import ROOT
from tests.fake_server import FakeServer

ALIBI = {"question": "Where were you last night?", "kind": "new", "topics": ["alibi"]}
FOLLOW_UP = {"question": "Who else was there?", "kind": "follow_up", "topics": ["alibi"]}
MISLABELLED = {"question": "Tell me about the knife.", "kind": "unwritten", "topics": []}


def talk(*turns, **keys):
    return {"case": "lantern-house", "suspect": "eleanor", "turns": turns, **keys}


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running


@pytest.fixture
def evaluate(run, tmp_path):
    def evaluate(rows, *flags):
        path = tmp_path / "talks.jsonl"
        path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        return run("evaluate", "talks", path, "--models", "off", *flags)

    return evaluate


def test_each_line_is_read_after_the_ones_before_it_and_scored(evaluate):
    ran = evaluate([talk(ALIBI, FOLLOW_UP, MISLABELLED, {"question": "Bye."})], "--project", ROOT, "--json")
    report = json.loads(ran.out)
    assert (ran.code, report["predictions"]) == (0, [["alibi", "alibi", "knife", None]])
    assert report["scores"]["en"] == {
        "lines": 3,
        "answerable": 2,
        "answered": 1,
        "follow_ups": 1,
        "follow_ups_answered": 1,
        "wrong": 1 / 3,
        "wrong_grants": 0,
        "false_contradictions": 0,
    }


def test_the_lines_that_differ_from_their_labels_are_listed(evaluate):
    said = evaluate([talk(ALIBI, MISLABELLED)], "--project", ROOT).out
    assert "Row 1, line 2: new question: knife, labelled none" in said and "line 1" not in said


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (talk(ALIBI, suspect="nobody"), "nobody"),
        (talk(ALIBI, case="nowhere"), "nowhere"),
        (talk(ALIBI, case=""), "Give its “case”"),
        (talk({**ALIBI, "topics": ["alibbi"]}), "alibbi"),
        (talk(ALIBI, {"question": " "}), "number 2, “question”"),
    ],
)
def test_a_row_that_cannot_be_played_is_named_with_its_cause(evaluate, row, cause):
    ran = evaluate([row], "--project", ROOT)
    assert (ran.code, cause in ran.err) == (1, True)


def test_talks_need_their_project(evaluate):
    assert evaluate([talk(ALIBI)]).code == 2


def test_a_chat_model_reads_a_line_in_one_call_that_admits_only_the_topics(evaluate, server):
    server.say(json.dumps({"type": "neutral_question", "topic": "knife", "follow_up": False}))
    ran = evaluate(
        [talk(FOLLOW_UP)], "--project", ROOT, "--json", "--reader", "big", "--base-url", server.url
    )
    [request] = server.requests
    allowed = request["response_format"]["json_schema"]["schema"]["properties"]["topic"]["anyOf"]
    assert (json.loads(ran.out)["predictions"], "alibi" in allowed[0]["enum"]) == ([["knife"]], True)


def test_a_chat_model_that_names_no_real_topic_leaves_the_local_reading(evaluate, server):
    for _ in range(2):
        server.say(json.dumps({"type": "neutral_question", "topic": "made up", "follow_up": False}))
    line = {"question": "where were u last nite"}
    ran = evaluate([talk(line)], "--project", ROOT, "--json", "--reader", "big", "--base-url", server.url)
    assert (ran.code, json.loads(ran.out)["predictions"]) == (1, [["alibi"]])
    assert "the local reading stands" in ran.err
