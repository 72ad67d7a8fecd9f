"""`--actor builtin`."""

import pytest

from studio.backends.local.catalog import BUILTIN

SMALL = "builtin-small"


def test_it_is_not_fetched_unasked(run, root, tiny_builtin, hub):
    ran = run("play", root, "--plan", "sack", "--actor", SMALL, models="cached")
    assert (ran.code, ran.out, hub.asked) == (1, "", [])
    assert "--models download (20 MB" in ran.err


def test_once_fetched_it_plays_every_turn(run, root, tiny_builtin, hub):
    ran = run("play", root, "--plan", "sack", "--json", "--actor", SMALL, models="download")
    assert [row["attempts"][0]["origin"] for row in ran.rows] == ["model", "model"]
    assert {call["model"] for row in ran.rows for call in row["cost"]["calls"]} == {BUILTIN[SMALL].title}


@pytest.mark.parametrize("name", BUILTIN)
def test_it_cannot_judge(run, root, name):
    ran = run("play", root, "--plan", "sack", "--judge", name)
    assert (ran.code, "too small to judge" in ran.err) == (2, True)


def test_a_korean_case_is_refused_before_anything_is_fetched(run, root, hub):
    (case,) = root.glob("cases/*/case.yaml")
    case.write_text(f"language: ko\n{case.read_text(encoding='utf-8')}", encoding="utf-8")
    ran = run("play", root, "--plan", "sack", "--actor", "builtin", models="download")
    assert (ran.code, "only English" in ran.err, hub.asked) == (2, True, [])
