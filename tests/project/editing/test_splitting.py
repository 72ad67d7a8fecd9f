"""An archetype that is split into layers gives the prompts that it gave before."""

import pytest

from studio.analysis.preview.inspection import archetype_prompt
from studio.project.checks import check
from studio.project.editing.splitting import split_archetype
from studio.project.storage.shipped import shipped_skills
from studio.schema.problems import StudioError
from studio.schema.terms import State
from tests.builders import played
from tests.project.small_case import BEN, PLAN, project, replaced

VOICE = "speechPatterns:\n  NERVOUS: {tone: Hoarse.}  # Flour.\n"
BUTLER = "skills/archetypes/loyal-butler.yaml"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (BUTLER, shipped_skills()[f"shipped:{BUTLER}"]),
        (
            "skills/archetypes/miller.yml",
            f"\ufeffname: Miller\n{VOICE}definition: Dusty.".replace("\n", "\r\n"),
        ),
        ("skills/archetypes/legacy/miller.yaml", f"name: Miller\n{VOICE}"),
        ("skills/archetypes/base/miller-base.yaml", f"name: Miller\n{VOICE}"),
        ("skills/archetypes/miller.yaml", f"definition: Dusty.\n{VOICE}"),
        ("skills/archetypes/miller.yaml", VOICE),
        ("skills/miller.yaml", f"name: Miller\n{VOICE}"),
    ],
    ids=["shipped", "windows", "legacy", "base", "unnamed", "voice only", "loose"],
)
def test_the_prompts_are_the_same_and_the_original_is_kept(name, text):
    before = project({name: text, **({} if name == BUTLER else replaced(BEN, "loyal-butler", "miller"))})
    texts = split_archetype(before, name)
    after = before.edited(texts)
    assert [problem.code for problem in check(after)] == [problem.code for problem in check(before)]
    assert after.content("mill").skills.archetype(before.files[name].stem).file == next(iter(texts))
    for state in State:
        assert archetype_prompt(after, next(iter(texts)), state) == archetype_prompt(before, name, state)
    assert [kept for file, kept in texts.items() if "/legacy/" in file] == [text]


def test_a_plan_that_expects_the_layer_still_passes():
    plan = "suspect: ben\nsteps: {ask: Well?, expect: {layers: [innocent-detail, COOPERATIVE, loyal-butler]}}"
    before = project({BUTLER: VOICE, PLAN: plan})
    for loaded in (before, before.edited(split_archetype(before, BUTLER))):
        content = loaded.content("mill")
        assert [step.failures for step in played(content, content.plans["sack"])] == [()]


@pytest.mark.parametrize(
    ("name", "reason"),
    [(BEN, "own archetypes"), (f"shipped:{BUTLER}", "own archetypes"), (BUTLER, "nothing to split")],
)
def test_what_cannot_be_split_is_refused(name, reason):
    with pytest.raises(StudioError, match=reason):
        split_archetype(project({BUTLER: "name: Butler\n"}), name)
