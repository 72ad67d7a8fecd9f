"""A rename changes a name everywhere, and nothing about how the case plays."""

import re

import pytest

from studio.project.checks import check
from studio.project.editing.drafts import Drafts
from studio.project.editing.renaming import definition_at, rename
from studio.project.loading.project import Project
from studio.project.storage.shipped import shipped_root, shipped_skills
from studio.schema.problems import StudioError
from tests.builders import played
from tests.project.small_case import ADA, BEN, CASE, FILES, MEMORY, PLAN, extended, project, replaced, write

TACTIC, EMOTION, ARCHETYPE = (
    f"skills/{name}.yaml" for name in ("tactics/sly", "emotions/icy", "archetypes/miller")
)
SHARED = "skills/memories/dust.yaml"
SACK, LOFT, ALIBI, PUSH = (
    (CASE, "evidence", 0),
    (CASE, "places", 0),
    (ADA, "testimony", 0),
    (ADA, "secrets", 0),
)

TANGLED = {
    CASE: """\ufefftitle: The Mill\r
places: [{id: loft, names: attic, inside: inn}, {id: inn, names: tavern}]\r
evidence:\r
  - {id: &bag sack, name: Torn bag, shows: {who: ada, where: loft, at: 21:00}}  # Found first.\r
  - {id: key}\r
solution: {who: ada, where: loft, proof: [ada.push, ada.alibi, *bag]}\r
""",
    ADA: """\
name: A. Finch
archetype: Miller
guilty: true
tactic: sly
emotions: icy
memories: flour, dust
testimony:
  - id: alibi
    asked: Where were you?
    says: I was out all evening.
    claims: {where: inn, from: 20:00, to: 23:00}
    lie: true
    broken_by: key, sack
    when_broken: {sack: I stepped out., key: Very well.}
secrets:
  - {id: push, says: I did it., replaces: alibi, unlock: {any: [{broken: alibi, prompted_by: [sack]}]}}
""",
    TACTIC: "name: sly\ntype: tactic\n",
    EMOTION: "name: icy\ntype: emotion\nstate: NERVOUS\n",
    ARCHETYPE: "name: The grinder\ntype: archetype\n",
    "skills/archetypes/voice.yaml": "type: archetype-voice\narchetype: miller\n",
    SHARED: "triggers: {evidence_ids: key}\n",
    PLAN: """\
suspect: ben
steps:
  - {suspect: ada, ask: Where were you?, topic: alibi, expect: {layers: [sly, COOPERATIVE, miller]}}
  - {ask: And the meal?, present: sack, expect: {unlocked: push, contradiction: true}}
""",
    MEMORY: "name: flour\ntriggers: {keywords: meal}\n",
}


def renamed(loaded, place, new):
    return loaded.edited(rename(loaded, definition_at(loaded, place[0], place[1:]), new))


def failures(loaded):
    plans = [(case, plan) for case in map(loaded.content, loaded.case_ids) for plan in case.plans.values()]
    return [str(failure) for case, plan in plans for step in played(case, plan) for failure in step.failures]


@pytest.mark.parametrize("new", ["21", "새 이름"])
@pytest.mark.parametrize(
    "place",
    [
        SACK,
        (CASE, "evidence", 1),
        LOFT,
        ALIBI,
        PUSH,
        *((name,) for name in (ADA, MEMORY, SHARED, TACTIC, EMOTION, ARCHETYPE, CASE)),
    ],
)
def test_every_reference_follows_and_one_undo_restores_every_byte(tmp_path, place, new):
    drafts = Drafts(write(tmp_path, TANGLED))
    before, defined = dict(drafts.saved), definition_at(drafts.project, place[0], place[1:])
    codes = [problem.code for problem in check(drafts.project)]
    texts = rename(drafts.project, defined, new)
    drafts.change("Rename", texts)
    assert not any(re.search(rf"\b{defined.name}\b", file.text) for file in drafts.project.files.values())
    assert sorted(problem.code for problem in check(drafts.project)) == sorted(codes)
    assert failures(drafts.project) == []
    drafts.undo(next(iter(texts)))
    assert {name: file.text for name, file in drafts.project.files.items()} == before


def test_the_sample_still_plays_with_one_thing_of_each_kind_renamed():
    loaded, case = Project.open(shipped_root()), "cases/lantern-house"
    richard = f"{case}/suspects/richard.yaml"
    places = [
        (f"{case}/case.yaml", "evidence", 0),
        (f"{case}/case.yaml", "places", 0),
        (richard, "testimony", 1),
        (richard, "secrets", 0),
        (richard,),
        (f"{case}/memories/bloody-knife-trauma.yaml",),
        ("skills/memories/relationship/victim-was-sibling.yaml",),
        ("skills/tactics/guilty-evasion.yaml",),
        ("skills/archetypes/business-partner.yaml",),
        (f"{case}/case.yaml",),
    ]
    for number, place in enumerate(places):
        loaded = renamed(loaded, place, f"renamed-{number}")
    assert (check(loaded), failures(loaded)) == ([], [])


def test_giving_a_duplicated_entry_its_own_id_leaves_the_references_with_the_original():
    loaded = project(replaced(CASE, "  - id: key", "  - id: sack"))
    after = renamed(loaded, (CASE, "evidence", 1), "key")
    assert {name: file.text for name, file in after.files.items()} == FILES


def test_a_name_that_means_both_a_topic_and_evidence_keeps_both_meanings():
    loaded = project({ADA: FILES[ADA].replace("alibi", "sack").replace("direct_accusation", "sack")})
    for place in (SACK, ALIBI):
        (secret,) = renamed(loaded, place, "bag").content("mill").suspect("ada").secrets
        assert secret.unlock.prompted_by == ("sack", "bag")


def test_a_shared_memory_keeps_the_evidence_of_another_case():
    loaded = project(
        {SHARED: "triggers: {evidence_ids: [sack]}", "cases/inn/case.yaml": "evidence: {id: sack}"}
    )
    assert renamed(loaded, SACK, "bag").files[SHARED].text == "triggers: {evidence_ids: [sack, bag]}"


def test_evidence_that_is_named_like_its_key_is_not_taken_for_the_key():
    loaded = project({**replaced(CASE, "id: key", "id: present"), PLAN: "steps: {present: 'sack, present'}"})
    after = renamed(loaded, (CASE, "evidence", 1), "gift")
    assert after.files[PLAN].text == "steps: {present: 'sack, gift'}"


COPIED = "skills/tactics/guilty-evasion.yaml"


@pytest.mark.parametrize(
    ("changes", "place", "new", "reason"),
    [
        ({}, SACK, "key", "already"),
        ({}, SACK, "a, b", "comma"),
        ({}, SACK, "*", "means something else"),
        ({}, (ADA,), "Ben", "already"),
        (TANGLED, (MEMORY,), "dust", "already"),
        (TANGLED, (SHARED,), "flour", "already"),
        (TANGLED, (ARCHETYPE,), "butler", "already"),
        (TANGLED, (TACTIC,), "guilty-evasion", "already"),
        (TANGLED, (EMOTION,), "Nervous", "means something else"),
        ({}, (MEMORY,), "flour-template", "means something else"),
        ({COPIED: shipped_skills()[f"shipped:{COPIED}"]}, (COPIED,), "sly", "tuning"),
        (extended(ADA, "role: nobody"), SACK, "bag", "ada.yaml has errors"),
        (extended(ADA, "role: nobody"), ALIBI, "story", "ada.yaml has errors"),
        (extended(MEMORY, "priority: high"), (MEMORY,), "meal", "flour.yaml has errors"),
    ],
)
def test_a_rename_that_would_change_the_meaning_is_refused(changes, place, new, reason):
    with pytest.raises(StudioError, match=reason):
        renamed(project(changes), place, new)


def test_a_copy_of_a_shipped_tactic_can_get_its_name_back():
    loaded = Project.open(shipped_root())
    back = renamed(renamed(loaded, (COPIED,), "sly"), ("skills/tactics/sly.yaml",), "guilty-evasion")
    assert all(back.files[name].text == file.text for name, file in loaded.files.items())


def test_a_file_with_errors_can_be_renamed_if_nothing_would_be_left_behind():
    loaded = project(extended(BEN, "role: nobody\ntestimony: {id: weather}"))
    assert "id: rain" in renamed(loaded, (BEN, "testimony"), "rain").files[BEN].text


def test_a_case_does_not_move_without_a_file_that_cannot_be_read(tmp_path):
    (write(tmp_path) / BEN).write_bytes(b"\xff")
    with pytest.raises(StudioError, match=r"ben\.yaml"):
        renamed(Project.open(tmp_path), (CASE,), "barn")
