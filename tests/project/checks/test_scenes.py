"""A scene's problems are located, and its names can be changed."""

import pytest

from studio.game.crowd.loading import UncastableScene, layout_for
from studio.project.checks import check
from studio.project.editing.creating import new_file
from studio.project.editing.renaming import definition_at, rename
from studio.project.kinds import FileKind
from tests.builders import small_project
from tests.game.crowd.crowds import PADLOCK, SACK, SCENE_FILE, crowd_of, scene_project

PROFILE = "skills/crowd-profiles/shy.yaml"
SHY = {"says": ["Oh.", "Ah."], "alibis": ["By {{PLACE}}.", "At {{PLACE}}."], "nearby": "See {{THING}}."}


def only_problem(project):
    (problem,) = check(project)
    return problem, project.files[problem.source.file].text.split("\n")[problem.source.line - 1]


@pytest.mark.parametrize(
    ("keys", "code", "line", "cause"),
    [
        ({"props": []}, "no-props", "props:", "nothing to inspect"),
        ({"shares": {"helpful": 20, "gossip": "70%"}}, "shares", "shares:", "add up to 90%"),
        ({"shares": {"helpful": 0.5, "gossip": 0.6}}, "shares", "shares:", "add up to 110%"),
        ({"shares": {"helpful": 50, "gosip": 50}}, "unknown-reference", "gosip", "Did you mean “gossip”?"),
        ({"shares": {"helpful": "half"}}, "wrong-value", "half", "number"),
        ({"talk": []}, "too-few-lines", "talk:", "25 people share the 0 different lines"),
        ({"actors": crowd_of(1001)}, "too-large", "actors:", "limit is 1,000"),
        ({"actors": [*crowd_of(3), {"id": "well"}]}, "duplicate-id", "id: well", "is also the id"),
        ({"props": [{**PADLOCK, "rules_out": "barm"}, SACK]}, "unknown-reference", "barm", "“barn”?"),
    ],
)
def test_an_error_is_located_and_stops_the_casting(keys, code, line, cause):
    project = scene_project(**keys)
    problem, text = only_problem(project)
    assert (problem.code, problem.source.file, problem.is_error) == (code, SCENE_FILE, True)
    assert line in text and cause in problem.message
    content = project.content("mill")
    if "fair" in content.scenes:
        with pytest.raises(UncastableScene, match=f"{problem.source}"):
            layout_for(content, content.scenes["fair"])


def test_thirds_add_up():
    assert check(scene_project(shares=dict.fromkeys(("helpful", "gossip", "evasive"), 33.3))) == []


def test_too_few_lines_are_reported_where_they_would_be_written():
    project = scene_project(files={PROFILE: SHY}, shares={"evasive": 80, "shy": 20})
    lines = project.files[PROFILE].text.split("\n")
    found = {lines[p.source.line - 1].partition(":")[0]: p.message for p in check(project)}
    assert {(p.code, p.source.file) for p in check(project)} == {("few-lines", PROFILE)}
    assert "6 people share the 2 different lines under “alibis” of shy" in found["alibis"]


def test_renaming_a_vignette_or_a_profile_is_followed_in_the_scene():
    project = scene_project(files={PROFILE: SHY}, shares={"evasive": 80, "shy": 20})
    project = project.edited(rename(project, definition_at(project, SCENE_FILE, ("vignettes", 3)), "shed"))
    project = project.edited(rename(project, definition_at(project, PROFILE), "meek"))
    scene = project.content("mill").scenes["fair"]
    assert (scene.props[0].rules_out, list(scene.shares)) == (("shed",), ["evasive", "meek"])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_new_scene_and_a_new_profile_lack_only_the_profiles_guidelines(language):
    project = small_project(language=language, guilty=True)
    for kind in (FileKind.SCENE, FileKind.PROFILE):
        project = project.edited(new_file(project, kind, "Market day", project.content("mill"), {}))
    content = project.content("mill")
    assert [(problem.code, problem.source.path) for problem in check(project)] == [
        ("unwritten", ("guidelines",))
    ]
    assert layout_for(content, content.scenes["market-day"]).scene.title == "Market day"
    assert "market-day" in content.skills.profiles
