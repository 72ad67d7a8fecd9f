"""`crowd` on the command line."""

from collections import Counter

import pytest

from tests.builders import ROOT
from tests.game.crowd.crowds import SCENE_FILE, crowd_of, scene_project


@pytest.fixture
def project(tmp_path):
    def project(**keys):
        for name, file in scene_project(**keys).files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(file.text, encoding="utf-8")
        return tmp_path

    return project


def test_it_casts_the_shipped_scene(run):
    result = run("crowd", ROOT, "--seed", 7, "--json")
    (cast,) = result.rows
    assert (result.code, result.err) == (0, "")
    assert Counter(actor["profile"] for actor in cast["actors"] if not actor["killer"]) == {
        "helpful": 5,
        "evasive": 10,
        "nervous": 3,
        "gossip": 6,
    }
    assert len({actor["id"] for actor in cast["actors"]}) == 25
    assert len(cast["tells"]) in (2, 3)


def test_the_text_names_the_killer_and_the_tells_of_the_json(run, project):
    (cast,) = run("crowd", project(), "--seed", -3, "--json").rows
    text = run("crowd", project(), "--seed", -3).out
    assert f"The killer is {next(actor['name'] for actor in cast['actors'] if actor['killer'])}," in text
    assert all(tell["text"] in text for tell in cast["tells"])


def test_an_unfair_scene_exits_1(run, project):
    result = run("crowd", project(actors=crowd_of(3)), "--fairness", 30, "--json")
    assert (result.code, result.rows[0]["fairness"]["fair"], result.rows[0]["fairness"]["seeds"]) == (
        1,
        False,
        30,
    )


def test_a_scene_that_cannot_be_cast_names_the_line(run, project):
    result = run("crowd", project(props=[]), "--json")
    assert (result.code, result.out) == (1, "")
    assert f"cannot be cast. {SCENE_FILE}:" in result.err


def test_no_scene_and_an_unknown_one_are_told_apart(run, root, project):
    none = run("crowd", root)
    unknown = run("crowd", project(), "--scene", "fare")
    assert (none.code, unknown.code) == (1, 2)
    assert "no crowd scene" in none.err and "Did you mean “fair”?" in unknown.err
