"""What holds for any playtest, however it was branched and whoever acted."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import given

from studio.playtest.files import PlaytestFile
from studio.playtest.pinning import pinned_plan
from studio.playtest.playtest import Playtest
from studio.schema.ports import no_models
from tests.builders import played
from tests.playtest.playing import actions, busy_project, perform, seeded, snapshot

CONTENT = busy_project().content("mill")


def playtest_of(done):
    playtest = Playtest()
    for action in done:
        perform(playtest, CONTENT, action)
    return playtest


@seeded
@given(actions)
def test_a_replay_with_no_edit_is_identical(done):
    playtest = playtest_of(done)
    first, turns = snapshot(playtest), [replayed.turn for replayed in playtest.branch.turns()]
    asyncio.run(playtest.replay(busy_project().content("mill"), no_models))
    assert snapshot(playtest) == first
    assert not any(
        replayed.turn and replayed.turn is turn
        for replayed, turn in zip(playtest.branch.turns(), turns, strict=True)
    )


@seeded
@given(actions)
def test_a_turn_that_was_just_played_shows_no_change_and_is_not_stale(done):
    playtest = playtest_of([action for action in done if action[0] in ("ask", "restart", "go")])
    asyncio.run(playtest.replay(busy_project().content("mill"), no_models))
    assert [
        replayed
        for replayed in playtest.branch.turns()
        if replayed.changes or replayed.prompt_changed or replayed.fault
    ] == []


@seeded
@given(actions)
def test_saving_and_loading_between_any_two_turns_changes_nothing(done):
    with tempfile.TemporaryDirectory() as root:
        file = PlaytestFile.new(Path(root), CONTENT)
        for action in done:
            playtest = Playtest(file.tree)
            asyncio.run(playtest.replay(CONTENT, no_models))
            perform(playtest, CONTENT, action)
            file.save()
            file = PlaytestFile.open(file.path) if file.path else file
        assert (file.damage, len(list(Path(root).rglob("*.jsonl"))) <= 1) == ("", True)
    loaded, straight = Playtest(file.tree), playtest_of(done)
    asyncio.run(loaded.replay(CONTENT, no_models))
    assert (loaded.tree.entries, loaded.tree.tip) == (straight.tree.entries, straight.tree.tip)
    assert snapshot(loaded) == snapshot(straight)


@seeded
@given(actions)
def test_a_pinned_playtest_passes_and_goes_the_same_way(done):
    branch = playtest_of([action for action in done if "judged" not in action]).branch
    turns = [replayed.turn for replayed in branch.turns() if replayed.turn]
    if turns:
        text = asyncio.run(pinned_plan(CONTENT, branch, "Pinned", no_models))
        content = busy_project({"cases/mill/plans/pinned.yaml": text}).content("mill")
        steps = played(content, content.plans["pinned"])
        assert [step.failures for step in steps] == [()] * len(turns)
        facts = [
            [(t.after.meter.value, t.topic, t.memories) for t in run]
            for run in (turns, [s.turn for s in steps])
        ]
        assert facts[0] == facts[1]
