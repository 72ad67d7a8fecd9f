"""Bundles, the game's archetypes and JSON Schemas."""

import json
from functools import cache

import jsonschema
import pytest
import yaml

from studio.playtest.records import turn_record
from studio.project.bundles import bundle_of
from studio.project.checks import check
from studio.project.exchange.exporting import all_archetypes, bundle_export
from studio.project.exchange.json_schemas import json_schemas
from studio.project.exchange.monolithic import monolithic_text
from studio.project.kinds import SCHEMAS, Kind
from studio.project.loader import Project
from studio.schema.problems import StudioError
from studio.schema.terms import Language, State
from tests.builders import played, sent, shipped_project
from tests.project import small_case
from tests.project.exchange.outside import bring
from tests.project.small_case import ADA, CASE, MEMORY


def bundled(project, folder):
    bundle_export(project, folder / "game.json").write(folder / "project")
    return Project.open(folder / "game.json")


def seen(turn):
    """All but the lines of files, which a bundle does not have."""
    record = turn_record(turn)
    for pattern in record["validation"]["patterns"]:
        del pattern["line"]
    return record, sent(turn)


def test_every_shipped_plan_gives_the_same_turns_from_a_bundle(tmp_path):
    folder, bundle = shipped_project(), bundled(shipped_project(), tmp_path)
    assert check(bundle) == [] and bundle.case_ids == folder.case_ids
    for case in folder.case_ids:
        for plan in folder.content(case).plans:
            ours, theirs = (
                [seen(step.turn) for step in played(one.content(case), one.content(case).plans[plan])]
                for one in (folder, bundle)
            )
            assert ours == theirs != []


def test_a_bundle_types_values_by_the_schema_and_leaves_notes_behind(tmp_path):
    project = small_case.project(
        small_case.extended(ADA, 'notes: She did it.\nknows: [no, 007, "\\u2028🌊\\x7f", {ko: 예, en: 1.50}]')
        | small_case.extended(MEMORY, "  <<: {duration_turns: '2'}\ntemplate: no")
    )
    files = bundle_of(list(project.files.values()))["files"]
    assert files[ADA]["knows"] == ["no", "007", "\u2028🌊\x7f", {"ko": "예", "en": "1.50"}]
    assert files[ADA]["testimony"][0]["claims"]["from"] == "20:00" and "notes" not in files[ADA]
    assert files[MEMORY]["effects"] == {
        "duration_turns": 2,
        "suspicion_modifier": 20,
        "force_state": "AGGRESSIVE",
    }
    assert files[MEMORY]["template"] is False
    assert bundled(project, tmp_path).content("mill").suspects["ada"].knows == ("no", "007", "🌊\x7f", "1.50")


def test_a_project_with_errors_is_not_bundled(tmp_path):
    with pytest.raises(StudioError, match=f"{ADA}:2"):
        bundled(small_case.project(small_case.replaced(ADA, "business-partner", "nobody")), tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "cause"), [({"format": 2}, "newer"), ({"files": []}, "damaged"), ({"type": 1}, "neither")]
)
def test_a_newer_or_damaged_bundle_is_refused(tmp_path, change, cause):
    (tmp_path / "a.json").write_text(json.dumps(bundle_of([]) | change))
    with pytest.raises(StudioError, match=cause):
        Project.open(tmp_path / "a.json")


def test_importing_a_bundle_adds_only_what_the_project_lacks(root):
    bundle = bundle_of(
        list(small_case.project(small_case.replaced(CASE, "The Mill", "Other")).files.values())
    )
    bundle["files"] |= {name.replace("mill", "weir"): data for name, data in bundle["files"].items()}
    arrival = bring(root, bundle)
    assert set(arrival.texts) == {name.replace("mill", "weir") for name in small_case.FILES}
    assert f"in place of: {CASE}." in arrival.notes[0]
    content = Project.open(root).content("weir")
    assert [step.failures for step in played(content, content.plans["sack"])] == [(), ()]


@pytest.mark.parametrize(
    "name", ["../a.yaml", "skills/../../a.yaml", "/a.yaml", "skills/..\\a.yaml", "skills/a.py"]
)
def test_no_name_in_a_bundle_leads_out_of_the_project(root, name):
    with pytest.raises(StudioError, match="no place in a project"):
        bring(root, bundle_of([]) | {"files": {name: {"type": "tactic"}}})


def test_each_archetype_has_the_games_shape_and_loads_again():
    project = shipped_project()
    for archetype in all_archetypes(project):
        text = monolithic_text(project, archetype, Language.ENGLISH)
        data = yaml.safe_load(text)
        assert data["name"]["en"] == archetype.name != data["name"]["ko"]
        assert data["coreValues"] == list(archetype.core_values)
        assert list(data["speechPatterns"]) == list(State)
        assert {tuple(voice) for voice in data["speechPatterns"].values()} == {
            ("mindset", "tone", "patterns")
        }
        assert all(isinstance(one["isGuilty"], bool) and one["responseKo"] for one in data["fewShotExamples"])
        again = Project.from_texts({"skills/archetypes/a.yaml": text})
        back = again.skills(Language.ENGLISH).archetype("a")
        assert check(again) == []
        assert (back.definition, back.personality) == (archetype.definition, archetype.personality)
        assert (
            {one.response for one in back.few_shot_examples}
            == {one.response for one in archetype.few_shot_examples}
            != set()
        )


def test_an_archetype_in_layers_goes_out_as_one_file():
    project = Project.from_texts(
        {
            "skills/archetypes/cook-base.yaml": "definition: You cook.",
            "skills/archetypes/v.yaml": "type: archetype-voice\narchetype: cook\n"
            "speech_patterns: {nervous: {tone: Shrill}}",
        }
    )
    data = yaml.safe_load(
        monolithic_text(project, project.skills(Language.ENGLISH).archetype("cook"), Language.ENGLISH)
    )
    assert (data["definition"], data["speechPatterns"]["NERVOUS"]["tone"]) == ("You cook.", "Shrill")


@cache
def checker(kind):
    schema = json.loads(json.dumps(json_schemas()[f"{kind}.schema.json"]))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schemas_accept_a_shipped_file_of_each_kind_and_the_shorthands():
    shipped = {
        file.kind: file for file in shipped_project().files.values() if file.kind is not Kind.QUESTIONS
    }
    files = [*shipped.values(), *small_case.project().files.values()]
    for file in files:
        if file.kind in SCHEMAS:
            faults = checker(file.kind).iter_errors(yaml.load(file.text, yaml.CSafeLoader))
            assert [(file.name, fault.json_path) for fault in faults] == []
    assert checker("archetype").is_valid(
        {"coreValues": {"en": "a", "ko": ["b"]}, "speechPatterns": {"nervous": {}}}
    )


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("suspect", "name: A"),
        ("suspect", "{name: A, archetype: b, gilty: true}"),
        ("suspect", "{name: A, archetype: b, guilty: perhaps}"),
        ("suspect", "{name: A, archetype: b, testimony: [{id: a, says: {CALM: b}}]}"),
        ("memory", "effects: {force_state: ANGRY}"),
        ("memory", "effects: {duration_turns: 0}"),
        ("memory", "effects: {suspicion_modifier: lots}"),
        ("plan", "steps: [{ask: a, expect: {suspicion: [1, 2, 3]}}]"),
    ],
)
def test_the_schemas_catch_mistakes(kind, text):
    assert not checker(kind).is_valid(yaml.safe_load(text))
