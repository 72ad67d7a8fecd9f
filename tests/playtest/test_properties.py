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
from tests.playtest.playing import busy_project, deeds, do, in_full, seeded

CONTENT = busy_project().content("mill")


def playtest_of(done):
    playtest = Playtest()
    for deed in done:
        do(playtest, CONTENT, deed)
    return playtest


@seeded
@given(deeds)
def test_a_replay_with_no_edit_is_identical(done):
    playtest = playtest_of(done)
    first, turns = in_full(playtest), [row.turn for row in playtest.line.rows()]
    asyncio.run(playtest.follow(busy_project().content("mill"), no_models))
    assert in_full(playtest) == first
    assert not any(
        row.turn and row.turn is turn for row, turn in zip(playtest.line.rows(), turns, strict=True)
    )


@seeded
@given(deeds)
def test_a_turn_that_was_just_played_shows_no_change_and_is_not_stale(done):
    playtest = playtest_of([deed for deed in done if deed[0] in ("ask", "restart", "go")])
    asyncio.run(playtest.follow(busy_project().content("mill"), no_models))
    assert [row for row in playtest.line.rows() if row.changes or row.prompt_changed or row.fault] == []


@seeded
@given(deeds)
def test_saving_and_loading_between_any_two_turns_changes_nothing(done):
    with tempfile.TemporaryDirectory() as root:
        file = PlaytestFile.new(Path(root), CONTENT)
        for deed in done:
            playtest = Playtest(file.tree)
            asyncio.run(playtest.follow(CONTENT, no_models))
            do(playtest, CONTENT, deed)
            file.save()
            file = PlaytestFile.open(file.path) if file.path else file
        assert (file.damage, len(list(Path(root).rglob("*.jsonl"))) <= 1) == ("", True)
    loaded, straight = Playtest(file.tree), playtest_of(done)
    asyncio.run(loaded.follow(CONTENT, no_models))
    assert (loaded.tree.entries, loaded.tree.tip) == (straight.tree.entries, straight.tree.tip)
    assert in_full(loaded) == in_full(straight)


@seeded
@given(deeds)
def test_a_pinned_playtest_passes_and_goes_the_same_way(done):
    line = playtest_of([deed for deed in done if "judged" not in deed]).line
    turns = [row.turn for row in line.rows() if row.turn]
    if turns:
        text = asyncio.run(pinned_plan(CONTENT, line, "Pinned", no_models))
        content = busy_project({"cases/mill/plans/pinned.yaml": text}).content("mill")
        steps = played(content, content.plans["pinned"])
        assert [step.failures for step in steps] == [()] * len(turns)
        facts = [
            [(t.after.meter.value, t.topic, t.memories) for t in run]
            for run in (turns, [s.turn for s in steps])
        ]
        assert facts[0] == facts[1]
